from streets_qt.engine.variations import KeptLine
from streets_qt.storage.store import Store
from streets_qt.storage.variations import drop_line, keep_line, kept_lines
from tests.records import lost
from tests.tables import moves

VARIATION, BOOKMARK = KeptLine(moves("d w-3")), KeptLine((), is_bookmark=True)


def keep(store, record, *lines):
    store.save([record])
    for line in lines:
        store.write(lambda db, each=line: keep_line(db, record.id, each))


def kept(store, record):
    return set(store.read(lambda db: kept_lines(db, record.id)))


def test_a_line_is_kept_once_with_its_game_until_it_is_dropped(store):
    record, other = lost(), lost()
    keep(store, record, VARIATION, BOOKMARK, VARIATION)
    store.write(lambda db: keep_line(db, other.id, VARIATION))
    assert (kept(store, record), kept(store, other)) == ({VARIATION, BOOKMARK}, set())
    store.write(lambda db: drop_line(db, record.id, VARIATION))
    assert kept(store, record) == {BOOKMARK}


def test_a_restore_keeps_the_lines_of_both_files(store, tmp_path):
    record, elsewhere = lost(), Store(tmp_path / "elsewhere", print)
    keep(store, record, VARIATION)
    keep(elsewhere, record, BOOKMARK)
    elsewhere.back_up(backup := tmp_path / "backup.sqlite3")
    elsewhere.close()
    store.restore(backup)
    assert kept(store, record) == {VARIATION, BOOKMARK}
