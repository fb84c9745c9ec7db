import os
import shutil
from datetime import date
from functools import partial
from pathlib import Path

import pytest

from streets_qt.storage import backups, tables
from streets_qt.storage import store as store_module
from streets_qt.storage.database import database_path
from streets_qt.storage.errors import StorageError, Trouble, named_errors
from streets_qt.storage.history import ALL_COUNTED
from streets_qt.storage.saved_games import resume
from streets_qt.storage.skills import skill_figures
from streets_qt.storage.store import Replaced
from tests.mishaps import (
    alter,
    contents,
    locked,
    no_room,
    read_only,
    removes_an_open_file,
    wreck_table,
)
from tests.records import entries_in, figures_in, keep, lost, play, started, won


def trouble_saving(store):
    with pytest.raises(StorageError) as raised:
        store.save([won()])
    return raised.value.trouble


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
        assert store.read(resume).games[-1].id == record.id
        assert list(data_dir.iterdir()) == [path]
    store.save([won("maria")])
    assert figures_in(data_dir).won == 1


def test_a_locked_database_is_named_and_is_written_again_afterwards(store, data_dir):
    store.open()
    with locked(data_dir):
        assert trouble_saving(store) is Trouble.LOCKED
    store.save([won()])
    assert figures_in(data_dir).won == 1


def delete_folder(data_dir, copy):
    shutil.rmtree(data_dir)


def delete_file(data_dir, copy):
    database_path(data_dir).unlink()


def replace_folder(data_dir, copy):
    shutil.rmtree(data_dir)
    copy.rename(data_dir)


def write_over(data_dir, copy):
    shutil.copyfile(database_path(copy), database_path(data_dir))


REMOVALS = [
    pytest.param(mishap, marks=removes_an_open_file)
    for mishap in (delete_folder, delete_file, replace_folder)
]


@pytest.mark.parametrize("mishap", [*REMOVALS, write_over])
def test_nothing_played_is_lost_when_the_data_is_deleted_or_an_older_copy_put_back(
    store, data_dir, damage, tmp_path, mishap
):
    keep(data_dir, lost())
    store.save([record := started("maria")])
    copy = shutil.copytree(data_dir, tmp_path / "copy")
    store.save([won(), record := play(record, "d")])
    mishap(data_dir, copy)
    store.save([lost(), record := play(record, "d")])
    store.close()
    assert figures_in(data_dir).results == bytes([0, 1, 0])
    assert [type(found) for found in damage] == [Replaced]
    assert store.read(resume).games[-1].moves == record.moves == 3


@removes_an_open_file
def test_a_file_from_elsewhere_in_place_of_ours_is_merged_with_it(store, data_dir, tmp_path):
    keep(data_dir, lost())
    store.open()
    keep(tmp_path / "elsewhere", won(), won()).replace(database_path(data_dir))
    store.open()
    assert (figures_in(data_dir).won, figures_in(data_dir).lost) == (2, 1)


@removes_an_open_file
def test_a_deleted_history_is_held_until_there_is_room_to_put_it_back(store, data_dir):
    keep(data_dir, lost())
    store.open()
    shutil.rmtree(data_dir)
    with no_room():
        trouble_saving(store)
    assert store.holds_only_copy
    store.open()
    assert (figures_in(data_dir).lost, store.holds_only_copy) == (1, False)


def test_touching_the_file_is_no_news(store, data_dir, damage):
    store.save([won()])
    os.utime(database_path(data_dir), (0, 0))
    store.save([won()])
    assert damage == []


def test_saves_have_a_journal_on_disk_and_are_fully_synced(store):
    def pragma(name):
        return store.read(lambda db: db.execute(f"PRAGMA {name}").fetchall()[0][0])

    assert list(map(pragma, ("journal_mode", "synchronous", "fullfsync"))) == ["delete", 3, 1]


@pytest.mark.skipif(os.name != "posix", reason="only POSIX syncs a folder")
def test_a_backup_is_synced_and_then_its_folder(store, tmp_path, monkeypatch):
    store.open()
    synced, target = [], tmp_path / "backup"
    monkeypatch.setattr(
        os, "fsync", lambda fd: synced.append((os.fstat(fd).st_ino, target.exists()))
    )
    store.back_up(target)
    assert synced == [(target.stat().st_ino, False), (tmp_path.stat().st_ino, True)]


def test_each_reset_keeps_its_own_backup_whatever_the_variant_is_called(store):
    assert store.reset("thieves-40") != store.reset("thieves-40")


def test_games_resume_at_a_launch_with_no_room(store, data_dir):
    record = started()
    keep(data_dir, record)
    with no_room():
        assert store.read(resume).games[-1].id == record.id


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


@pytest.mark.parametrize("junk", [b"", b"S", b"not a database" * 99])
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
    assert store.read(resume).games[-1].id == record.id
    assert (damage[0].rescued, damage[0].backup, figures_in(data_dir).played) == (3, None, 2)


def test_damage_met_during_play_loses_neither_the_turn_nor_the_history(
    store, data_dir, damage, monkeypatch
):
    monkeypatch.setattr(store_module, "_CHECKED_ON_OPENING", 0)
    wreck_table(keep(data_dir, won()), "games_by_deal")
    store.open()
    assert damage == []
    store.save([lost()])
    assert (len(damage), figures_in(data_dir).results) == (1, bytes([1, 0]))


@pytest.mark.parametrize("statement", ["UPDATE games SET moves = 7", "DELETE FROM lines"])
def test_a_large_database_is_checked_after_it_opens_even_if_other_work_keeps_coming(
    store, data_dir, damage, monkeypatch, statement
):
    monkeypatch.setattr(store_module, "_CHECKED_ON_OPENING", 0)
    monkeypatch.setattr(store_module, "_STEPS_BETWEEN_LOOKS", 1)
    alter(keep(data_dir, won()), statement)
    store.open()
    assert damage == []
    while store.check_more(is_wanted=lambda: True):
        store.save([lost()])
    assert len(damage) == 1 and figures_in(data_dir).lost > 3


@pytest.mark.parametrize(
    ("sound", "spoilt", "rescued"),
    [
        (b"TABLE marks", b"TABLE markz", 3),
        (b"SQLite format", b"SQLitE format", 0),
        (b"undos", b"\xffndos", 0),
    ],
)
def test_a_damaged_header_or_schema_gives_what_sqlite_reads_and_the_backup_has_the_rest(
    store, data_dir, damage, sound, spoilt, rescued
):
    path = keep(data_dir, won(), lost(), started())
    before = entries_in(data_dir)
    store.back_up_if_due()
    store.close()
    path.write_bytes(path.read_bytes().replace(sound, spoilt, 1))
    store.open()
    assert (damage[0].rescued, len(entries_in(data_dir))) == (rescued, rescued)
    store.restore(damage[0].backup.path)
    assert entries_in(data_dir) == before


def test_a_damaged_version_number_does_not_pass_for_a_newer_release(store, data_dir, damage):
    alter(keep(data_dir, won()), "PRAGMA user_version = 66")
    store.open()
    assert damage[0].rescued == 1


def test_a_damaged_file_stays_in_place_while_there_is_no_room_to_rescue_it(store, data_dir):
    wreck_table(keep(data_dir, won()), "games_by_deal")
    before = contents(data_dir)
    with no_room():
        trouble_saving(store)
    assert contents(data_dir) == before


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


def test_rescued_games_outlast_a_kill_just_after_the_damaged_file_has_moved(
    store, data_dir, monkeypatch
):
    def move_and_die(*args):
        set_aside(*args)
        raise SystemExit

    alter(keep(data_dir, won(), lost()), "UPDATE games SET moves = 99 WHERE outcome = 'lost'")
    set_aside = backups.set_aside
    monkeypatch.setattr(backups, "set_aside", move_and_die)
    with pytest.raises(SystemExit):
        store.open()
    keep(data_dir, lost())
    assert figures_in(data_dir).results == bytes([1, 0])


def test_a_row_that_has_its_checksum_but_makes_no_sense_sets_no_file_aside(store, data_dir, damage):
    """A rescue would keep the row, so each further question would fill the disk with a copy."""
    store.save([game := lost()])
    row = {"kind": "no such kind", "loss": 0.5, "position": "", "played": ""}
    store.write(lambda db: tables.write(db, "mistakes", {"id": game.id, "at": 1}, **row))
    with pytest.raises(StorageError, match="is damaged"):
        store.read(partial(skill_figures, selection=ALL_COUNTED))
    store.save([won()])
    assert (damage, list(data_dir.iterdir())) == ([], [database_path(data_dir)])
    assert figures_in(data_dir).played == 2
