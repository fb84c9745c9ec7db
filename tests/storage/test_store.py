import shutil
from datetime import date
from pathlib import Path

import pytest

from streets_qt.engine.record import Aid
from streets_qt.storage import backups, database
from streets_qt.storage.database import MIGRATIONS, database_path
from streets_qt.storage.errors import StorageError, Trouble, named_errors
from streets_qt.storage.saved_games import load_record, resume
from tests.mishaps import alter, contents, locked, no_room, read_only, wreck_table
from tests.records import entries_in, figures_in, keep, lost, started, won

SAMPLES = Path(__file__).parent / "samples"


def trouble_saving(store):
    with pytest.raises(StorageError) as raised:
        store.save([won()])
    return raised.value.trouble


def test_every_format_has_a_sample():
    names = {f"format-{version + 1}.sqlite3" for version in range(len(MIGRATIONS))}
    assert {path.name for path in SAMPLES.iterdir()} == names


@pytest.mark.parametrize("how", ["opened", "restored"])
def test_format_1_opens_whole(store, data_dir, how):
    """PySolFC 426."""
    data_dir.mkdir()
    if how == "opened":
        shutil.copy(SAMPLES / "format-1.sqlite3", database_path(data_dir))
    else:
        store.restore(SAMPLES / "format-1.sqlite3")
    resumed = store.read(resume)
    records = [store.read(lambda db, e=e: load_record(db, e.id)) for e in entries_in(data_dir)]
    assert [(r.variant.name, r.deal, r.kind.value, r.outcome.value, r.moves) for r in records] == [
        ("streets", "100000000000000000000", "winnable", "lost", 1),
        ("streets", "100000000000000000000", "replayed", "lost", 1),
        ("emperor", "2", "daily", "won", 2),
        ("maria", None, "typed", "unfinished", 1),
        ("forty-and-eight", "3", "any", "unfinished", 74),
    ]
    win, going_on = records[2], resumed.games["forty-and-eight"]
    assert (win.aids, win.seconds, win.game.cursor) == (set(Aid), 61.5, 1)
    assert (going_on.game.position.pass_number, going_on.game.can_redo) == (2, True)
    assert resumed.side.game.position.unknown


def test_a_migration_that_fails_midway_changes_nothing(store, data_dir, monkeypatch):
    path = keep(data_dir, won())
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", (*MIGRATIONS, ("DELETE FROM games", "FAIL")))
        trouble_saving(store)
    assert alter(path, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    assert figures_in(data_dir).won == 1


def test_reading_an_older_format_migrates_only_a_copy(store, data_dir, monkeypatch):
    path = keep(data_dir, won())
    before = contents(data_dir)
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, ("UPDATE games SET moves = 9",)))
    assert (entries_in(data_dir)[0].moves, contents(data_dir)) == (9, before)
    store.open()
    assert alter(path, "SELECT moves FROM games") == [(9,)]


def test_data_from_a_newer_release_is_left_untouched(store, data_dir, damage):
    alter(keep(data_dir, won()), "PRAGMA user_version = 99")
    before = contents(data_dir)
    assert trouble_saving(store) is Trouble.NEWER
    assert (contents(data_dir), damage) == (before, [])


@pytest.mark.parametrize("name", ["My Games", "ゲーム игры ألعاب", "a#b%20c'd [1] {x}"])
def test_odd_paths_work_for_data_and_backups(tmp_path, store, name):
    keep(tmp_path / name, won())
    backup = store.back_up(tmp_path / f"{name}.sqlite3")
    assert store.restore(database_path(tmp_path / name)).added == 1
    assert not store.restore(backup).was_damaged
    assert {path.name for path in tmp_path.iterdir()} == {name, backup.name, "data"}


@pytest.mark.parametrize("what", ["folder", "file", "both"])
def test_read_only_data_can_be_read_and_is_written_again_once_it_may_be(store, data_dir, what):
    record = started()
    path = keep(data_dir, record)
    with read_only(*{"folder": [data_dir], "file": [path], "both": [data_dir, path]}[what]):
        assert trouble_saving(store) is Trouble.READ_ONLY
        assert store.read(resume).last.id == record.id
        assert list(data_dir.iterdir()) == [path]
    store.save([won("maria")])
    assert figures_in(data_dir).won == 1


def test_a_locked_database_is_named_and_is_written_again_afterwards(store, data_dir):
    store.open()
    with locked(data_dir):
        assert trouble_saving(store) is Trouble.LOCKED
    store.save([won()])
    assert figures_in(data_dir).won == 1


def test_saving_starts_afresh_if_the_data_directory_is_deleted_during_play(store, data_dir):
    store.save([lost()])
    shutil.rmtree(data_dir)
    store.save([won()])
    assert figures_in(data_dir).results == bytes([1])


def test_games_resume_at_a_launch_with_no_room(store, data_dir):
    record = started()
    keep(data_dir, record)
    with no_room():
        assert store.read(resume).last.id == record.id


def test_running_out_of_room_damages_nothing(store, data_dir, damage):
    store.save([won()])
    with no_room():
        trouble_saving(store)
        trouble_saving(store)
    store.save([lost()])
    assert (figures_in(data_dir).results, damage) == (bytes([1, 0]), [])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_named():
    full = Path("/dev/full")
    with pytest.raises(StorageError, match="The disk is full"), named_errors(full):
        full.write_text("a game")


@pytest.mark.parametrize("junk", [b"", b"not a database" * 99])
def test_a_ruined_database_is_set_aside_and_the_backup_offered(store, data_dir, damage, junk):
    store.save([won(), lost()])
    store.back_up_if_due()
    store.close()
    database_path(data_dir).write_bytes(junk)
    store.save([won()])
    [found] = damage
    assert (found.set_aside.read_bytes(), found.rescued, found.games_in_backup) == (junk, 0, 2)
    store.restore(found.backup.path)
    assert figures_in(data_dir).played == 3


def test_readable_games_are_rescued_from_a_damaged_database(store, data_dir, damage):
    record = started()
    wreck_table(keep(data_dir, won(), lost(), record), "games_by_deal")
    assert store.read(resume).last.id == record.id
    assert (damage[0].rescued, damage[0].backup, figures_in(data_dir).played) == (3, None, 2)


def test_damage_met_during_play_loses_neither_the_turn_nor_the_history(
    store, data_dir, damage, monkeypatch
):
    monkeypatch.setattr(database, "_CHECKED_ON_OPENING", 0)
    wreck_table(keep(data_dir, won()), "games_by_deal")
    store.open()
    assert damage == []
    store.save([lost()])
    assert (len(damage), figures_in(data_dir).results) == (1, bytes([1, 0]))


def test_a_second_damaged_database_does_not_replace_the_first(store, data_dir, damage):
    data_dir.mkdir()
    for junk in b"first" * 99, b"second" * 99:
        database_path(data_dir).write_bytes(junk)
        store.open()
        store.close()
    assert [found.set_aside.read_bytes()[:5] for found in damage] == [b"first", b"secon"]


@pytest.fixture
def play_on_day(store, monkeypatch):
    def play_on_day(day):
        today = type("date", (date,), {"today": staticmethod(lambda: date(2030, 1, day))})
        monkeypatch.setattr(backups, "date", today)
        store.save([won()])
        store.back_up_if_due()

    return play_on_day


def test_the_last_seven_days_of_play_keep_a_backup_whatever_the_clock_does(play_on_day, data_dir):
    for day in 20, 21, 22, 23, 24, 25, 26, 27, 3, 3:
        play_on_day(day)
    kept = [(backup.day.day, backups.games_in(backup)) for backup in backups.list_backups(data_dir)]
    assert kept == [(22, 3), (23, 4), (24, 5), (25, 6), (26, 7), (27, 8), (3, 10)]


def test_the_newest_sound_backup_is_offered_and_kept(play_on_day, store, data_dir, damage):
    for day in 1, 2, 3:
        play_on_day(day)
    store.close()
    wreck_table(backups.list_backups(data_dir)[-1].path, "lines")
    database_path(data_dir).write_bytes(b"junk" * 99)
    for day in range(4, 14):
        play_on_day(day)
    assert backups.games_in(damage[0].backup) == 2
