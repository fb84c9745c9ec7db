import random
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from streets_qt.engine.record import Aid, Kind, Outcome, Proof, Proofs
from streets_qt.storage.database import database_path
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.restore import LARGEST_BACKUP
from streets_qt.storage.rows import LONGEST_LINE
from streets_qt.storage.saved_games import Resumed, load_record, resume
from streets_qt.storage.skills import newest_ungraded
from streets_qt.storage.store import Store
from tests.mishaps import alter, forge, make_newer
from tests.records import dealt, entries_in, figures_in, keep, lost, nearly_won, play, started, won


@pytest.fixture
def backup_of(tmp_path):
    def backup_of(*records):
        with closing(Store(tmp_path / "elsewhere", None)) as other:
            other.save(records)
            return other.back_up(tmp_path / "backup.sqlite3")

    return backup_of


def refusal(store, path):
    with pytest.raises(StorageError) as raised:
        store.restore(path)
    assert raised.value.path == path
    return raised.value.trouble


def test_backup_on_a_windows_share_is_restored(store, backup_of):
    backup = backup_of(won())
    shared = Path(rf"\\localhost\{backup.drive[:1]}$", *backup.parts[1:])
    if not (backup.drive and shared.exists()):
        pytest.skip("the drive is not shared")
    assert store.restore(shared).added == 1


def test_restoring_twice_doubles_nothing_and_removes_nothing(store, data_dir, backup_of):
    backup = backup_of(won(), lost(), started("maria"))
    store.save([won()])
    first, after_first = store.restore(backup), entries_in(data_dir)
    second = store.restore(backup)
    assert (first.added, second.added, second.known) == (3, 0, 3)
    assert entries_in(data_dir) == after_first
    assert figures_in(data_dir).played == 3


def test_an_older_copy_of_a_game_never_replaces_a_later_one(store, data_dir, backup_of):
    finishing, going_on = nearly_won(), started("maria")
    backup = backup_of(finishing, going_on)
    store.save([play(finishing, "d"), play(going_on.timed(5), "d")])
    assert store.restore(backup).added == 0
    assert [entry.moves for entry in entries_in(data_dir)] == [2, 2]


def test_a_game_finished_elsewhere_ends_here_too(store, data_dir, backup_of):
    record = started()
    store.save([record])
    assert store.restore(backup_of(record.given_up())).changed_open_games
    assert [entry.outcome for entry in entries_in(data_dir)] == [Outcome.LOST]


def test_restored_games_are_open_behind_ours(store, backup_of):
    ours, first, second = started(), started(), started("maria")
    store.save([ours])
    store.restore(backup_of(first, second))
    assert [record.id for record in store.read(resume).games] == [first.id, second.id, ours.id]


def test_a_deal_played_again_after_a_reset_counts_only_once_restored(store, data_dir):
    store.save([lost(number=7)])
    backup = store.reset("streets")
    store.save([won(number=7)])
    store.restore(backup)
    assert [entry.kind for entry in entries_in(data_dir)] == [Kind.ANY, Kind.REPLAYED]
    assert figures_in(data_dir).results == bytes([0])


@pytest.mark.parametrize("theirs", [lost, started])
def test_a_deal_played_on_two_computers_counts_once(store, data_dir, backup_of, theirs):
    other, ours = theirs(number=7), nearly_won(number=7)
    store.save([ours])
    store.restore(backup_of(other))
    store.save([other.given_up(), play(ours, "d")])
    assert (len(entries_in(data_dir)), figures_in(data_dir).results) == (2, bytes([0]))


def test_an_aid_on_a_dropped_deal_comes_with_a_backup(store, tmp_path):
    seen = dealt(number=7).aided(Aid.HINT)
    store.restore(keep(tmp_path / "elsewhere", seen))
    assert store.save([won(number=7)])[0].aids == {Aid.HINT}


def test_games_of_an_unknown_variant_are_restored_and_kept_but_not_shown(
    store, data_dir, damage, backup_of
):
    backup = backup_of(lost(), started())
    forge(backup, "UPDATE games SET variant = 'thieves-2030'")
    merged = store.restore(backup)
    assert (merged.added, merged.was_damaged, damage) == (2, False, [])
    assert (store.read(resume), entries_in(data_dir)) == (Resumed(), [])
    assert store.read(newest_ungraded) is None
    for table in "games", "lines":
        query = f"SELECT * FROM {table} ORDER BY id"
        assert alter(database_path(data_dir), query) == alter(backup, query)


def test_a_backup_mends_a_damaged_game(store, data_dir, backup_of):
    record = won()
    forge(keep(data_dir, record), "UPDATE lines SET line = x'00'")
    assert store.restore(backup_of(record)).added == 1
    assert store.read(lambda db: load_record(db, record.id)).line.position.is_won


def test_one_damaged_game_in_a_backup_stops_no_other(store, backup_of):
    damaged = won()
    backup = backup_of(won(), damaged, lost())
    alter(backup, "UPDATE games SET variant = 'spider' WHERE id = ?", damaged.id)
    merged = store.restore(backup)
    assert (merged.added, merged.was_damaged) == (2, True)


def test_a_backup_cut_short_gives_the_games_that_it_still_has(store, backup_of):
    backup = backup_of(*(lost() for _ in range(80)))
    backup.write_bytes(backup.read_bytes()[:-4096])
    merged = store.restore(backup)
    assert merged.was_damaged and merged.added > 40


def test_reset_erases_one_variant_and_its_backup_brings_it_back(store, data_dir):
    going_on = started()
    store.save([won(), lost(), won("maria"), going_on])
    before = entries_in(data_dir)
    backup = store.reset("streets")
    assert entries_in(data_dir) == before[2:]
    store.restore(backup)
    assert entries_in(data_dir) == before


def test_a_win_still_on_the_table_does_not_return_after_a_reset(store, data_dir):
    record = won()
    store.save([record])
    store.reset("streets")
    store.save([record.moved_to(0)])
    assert entries_in(data_dir) == []


def test_no_reset_happens_without_its_backup(store, data_dir):
    store.save([won()])
    (data_dir / "backups").write_text("a file in the way")
    with pytest.raises(StorageError):
        store.reset("streets")
    assert figures_in(data_dir).won == 1


@pytest.mark.parametrize("data", [b"", b"id,variant,deal\n1,streets,1\n", bytes(5000), b"PK\3\4"])
def test_a_file_of_another_kind_is_named_as_such(store, tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    assert refusal(store, tmp_path / "file") is Trouble.NOT_A_BACKUP


def test_a_folder_a_missing_file_and_another_programs_database_are_refused(store, tmp_path):
    alter(tmp_path / "other.db", "CREATE TABLE games (id)")
    assert refusal(store, tmp_path / "other.db") is Trouble.NOT_A_BACKUP
    assert refusal(store, tmp_path) is Trouble.NOT_A_BACKUP
    assert refusal(store, tmp_path / "missing") is Trouble.UNREACHABLE


def test_a_file_past_the_size_limit_is_refused_unread(store, tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(LARGEST_BACKUP + 1)
    assert refusal(store, tmp_path / "large") is Trouble.TOO_LARGE


def test_a_backup_from_a_newer_release_is_refused(store, backup_of):
    backup = backup_of(won())
    make_newer(backup)
    assert refusal(store, backup) is Trouble.NEWER


def test_a_backup_whose_tables_were_altered_is_named_as_damaged(store, backup_of):
    backup = backup_of(won())
    alter(backup, "ALTER TABLE games RENAME TO real")
    alter(backup, "CREATE VIEW games AS SELECT * FROM real")
    assert refusal(store, backup) is Trouble.DAMAGED


def test_moves_that_unpack_past_their_limit_are_not_read(store, backup_of):
    backup = backup_of(record := lost())
    forge(backup, "UPDATE lines SET line = ?", zlib.compress(b"[]\n" + b" " * LONGEST_LINE))
    store.restore(backup)
    with pytest.raises(StorageError) as raised:
        store.read(lambda db: load_record(db, record.id))
    assert "too long" in raised.value.detail


def _mangled(data, rng):
    """Flipped bytes, often in the header or the schema; pages swapped or zeroed; or cut short."""
    data, start = bytearray(data), rng.randrange(0, len(data), 4096)
    kind = rng.randrange(5)
    if kind == 0:
        return data[: rng.randrange(len(data))]
    if kind == 1:
        other = rng.randrange(0, len(data), 4096)
        data[start : start + 4096] = rng.choice([data[other : other + 4096], bytes(4096)])
        return data
    for _ in range(rng.choice([1, 3, 40])):
        spot = rng.choice([rng.randrange(110), start + rng.randrange(24), rng.randrange(len(data))])
        data[spot if kind == 2 else rng.randrange(len(data))] = rng.randrange(256)
    return data


def fuzz(store, data_dir, backup, rounds, seed):
    """Gives how many of the mangled copies were refused."""
    rng, sound, refused = random.Random(seed), backup.read_bytes(), 0
    database = keep(data_dir, won())
    ours = database.read_bytes()
    for _ in range(rounds):
        backup.write_bytes(_mangled(sound, rng))
        files = set(backup.parent.iterdir())
        try:
            store.restore(backup)
        except StorageError as error:
            assert error.path == backup
            refused += 1
        assert set(backup.parent.iterdir()) == files
        store.read(resume)
        assert figures_in(data_dir).won >= 1
        store.close()
        database.write_bytes(ours)
    return refused


def test_any_mangled_backup_gives_a_result_or_a_named_error(store, data_dir, damage, backup_of):
    backup = backup_of(*(make() for make in (won, lost) * 8), started("maria"))
    assert 0 < fuzz(store, data_dir, backup, rounds=60, seed=1) < 60
    assert damage == []


def test_proofs_come_with_their_game(store, backup_of):
    record = lost(proofs=Proofs(Proof(0, "d w-f"), Proof(1, "a position")))
    store.restore(backup_of(record))
    assert store.read(lambda db: load_record(db, record.id)).proofs == record.proofs
