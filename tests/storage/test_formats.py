"""What an earlier release stored opens whole. docs/storage.md describes the samples."""

import csv
import json
import shutil

import pytest

from streets_qt.cli import main
from streets_qt.coach.grading import grade_game
from streets_qt.coach.verdicts import Verdicts
from streets_qt.engine.record import Aid
from streets_qt.solver import Verdict
from streets_qt.storage import tables
from streets_qt.storage.backups import list_backups
from streets_qt.storage.database import database_path, reading
from streets_qt.storage.errors import StorageError
from streets_qt.storage.saved_games import find_review, load_record, resume
from streets_qt.storage.tables import MIGRATIONS
from tests.mishaps import alter, contents
from tests.records import SAMPLES, entries_in, keep, play, started, unpack_sample, won

each_format = pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))


def assert_stats_are_those_of_the_sample(data_dir, capsys):
    """A later release may have more variants, and more keys and columns."""
    assert main(["stats", "--data-dir", str(data_dir), "--csv"]) == 0
    rows = csv.reader(capsys.readouterr().out.splitlines())
    earlier = csv.reader((data_dir.parent / "stats.csv").read_text("utf-8").splitlines())
    assert all(row[: len(old)] == old for row, old in zip(rows, earlier, strict=True))
    assert main(["stats", "--data-dir", str(data_dir), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    for name, figures in json.loads((data_dir.parent / "stats.json").read_text()).items():
        assert figures.items() <= printed[name].items()


@each_format
def test_stats_prints_what_its_release_did_before_and_after_an_upgrade(
    store, tmp_path, capsys, damage, version
):
    data_dir = unpack_sample(version, tmp_path)
    before = contents(data_dir)
    assert_stats_are_those_of_the_sample(data_dir, capsys)
    assert contents(data_dir) == before
    store.open()
    assert_stats_are_those_of_the_sample(data_dir, capsys)
    assert ([path.name for path in data_dir.glob("games*")], damage) == (["games.sqlite3"], [])
    with reading(database_path(data_dir)) as db:
        assert all(load_record(db, e.id).moves == e.moves for e in entries_in(data_dir))


@each_format
def test_backups_of_each_format_restore_whole(store, data_dir, tmp_path, version):
    backup = list_backups(unpack_sample(version, tmp_path / "sample"))[-1].path
    merged = store.restore(backup)
    [(games,)] = alter(backup, "SELECT count(started_at) FROM games")
    assert (merged.added, merged.was_damaged) == (games, False)
    assert all(store.read(lambda db, e=e: load_record(db, e.id)) for e in entries_in(data_dir))


@pytest.mark.parametrize("how", ["opened", "restored"])
def test_format_1_opens_whole(store, data_dir, how):
    data_dir.mkdir()
    if how == "opened":
        shutil.copy(SAMPLES / "format-1.sqlite3", database_path(data_dir))
    else:
        store.restore(SAMPLES / "format-1.sqlite3")
    by_variant = {record.variant.name: record for record in store.read(resume).games}
    records = [store.read(lambda db, e=e: load_record(db, e.id)) for e in entries_in(data_dir)]
    assert [(r.variant.name, r.deal, r.kind.value, r.outcome.value, r.moves) for r in records] == [
        ("streets", "100000000000000000000", "winnable", "lost", 1),
        ("streets", "100000000000000000000", "replayed", "lost", 1),
        ("emperor", "2", "daily", "won", 2),
        ("maria", None, "typed", "unfinished", 1),
        ("forty-and-eight", "3", "any", "unfinished", 74),
    ]
    win, going_on = records[2], by_variant["forty-and-eight"]
    aids = set(Aid) - {Aid.CHANCE, Aid.TUTOR}
    assert (win.aids, win.seconds, win.game.cursor) == (aids, 61.5, 1)
    assert (going_on.game.position.pass_number, going_on.game.can_redo) == (2, True)
    assert by_variant["maria"].game.position.unknown


def test_proofs_of_format_3_are_read(store, tmp_path):
    unpack_sample(3, tmp_path)
    known = [Verdicts.of(r.game).with_proofs(r.proofs) for r in store.read(resume).games]
    verdicts = {each.game.variant.name: each.at_cursor for each in known}
    assert (verdicts["forty-thieves"], verdicts["limited"]) == (Verdict.LOST, Verdict.WINNABLE)


@pytest.mark.parametrize("how", ["opened", "restored"])
def test_grades_of_format_4_are_read(store, data_dir, tmp_path, how):
    if how == "opened":
        unpack_sample(4, tmp_path)
    else:
        store.restore(database_path(unpack_sample(4, tmp_path / "sample")))
    store.open()
    records = [store.read(lambda db, e=e: load_record(db, e.id)) for e in entries_in(data_dir)]
    reviews = {record: store.read(lambda db, r=record: find_review(db, r.id)) for record in records}
    [report] = [next(grade_game(each.line, text)) for each, text in reviews.items() if text]
    assert report.is_complete
    assert any(judgement.grade.is_bad and judgement.better for judgement in report.judgements)


def test_a_game_that_format_1_kept_waiting_is_open(store, data_dir):
    data_dir.mkdir()
    path = shutil.copy(SAMPLES / "format-1.sqlite3", database_path(data_dir))
    alter(path, "DELETE FROM seats WHERE seat = 'forty-and-eight'")
    assert store.read(resume).games[0].variant.name == "forty-and-eight"


def test_a_migration_that_fails_midway_changes_nothing(store, data_dir, monkeypatch):
    keep(data_dir, won())
    before = contents(data_dir)
    step = ("DELETE FROM lines", "UPDATE games SET moves = NULL")
    monkeypatch.setattr(tables, "MIGRATIONS", (*MIGRATIONS, step))
    with pytest.raises(StorageError):
        store.open()
    assert contents(data_dir) == before


def test_a_new_column_and_a_new_table_get_their_checksums_unasked(
    store, data_dir, damage, monkeypatch
):
    record = started()
    path = keep(data_dir, record)
    step = (
        "ALTER TABLE games ADD COLUMN first_loss INTEGER",
        "CREATE TABLE notes (id TEXT NOT NULL UNIQUE, note TEXT, checksum INTEGER)",
    )
    monkeypatch.setattr(tables, "MIGRATIONS", (*MIGRATIONS, step))
    key = {"id": record.id}
    store.write(lambda db: tables.write(db, "games", key, first_loss=3))
    store.write(lambda db: tables.write(db, "notes", key, note="close"))
    store.save([play(record, "d")])
    store.read(tables.check)
    assert (alter(path, "SELECT moves, first_loss FROM games"), damage) == ([(2, 3)], [])
    alter(path, "UPDATE notes SET note = 'clove'")
    store.read(tables.check)
    assert (len(damage), alter(path, "SELECT first_loss FROM games")) == (1, [(3,)])
