"""What an earlier release stored opens whole. docs/storage.md describes the samples."""

import csv
import json
import shutil
from contextlib import closing
from functools import partial

import pytest

from streets_qt.cli import main
from streets_qt.coach.grades import read_rows
from streets_qt.coach.grading import grade_game
from streets_qt.coach.verdicts import Verdicts
from streets_qt.engine.record import Aid, Proof, Proofs
from streets_qt.engine.scoring import points
from streets_qt.engine.skill import Mistake, MistakeKind, Skill
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.engine.variations import branch_of
from streets_qt.solver import Verdict
from streets_qt.storage import tables
from streets_qt.storage.backups import list_backups
from streets_qt.storage.database import database_path, reading
from streets_qt.storage.errors import StorageError
from streets_qt.storage.history import EVERY_KIND, Mark, Selection, put_mark
from streets_qt.storage.saved_games import find_review, load_record, put_review, resume
from streets_qt.storage.scores import balance
from streets_qt.storage.skills import newest_ungraded, put_skill, skill_figures
from streets_qt.storage.store import Store
from streets_qt.storage.tables import MIGRATIONS
from streets_qt.storage.variations import kept_lines
from tests.mishaps import alter, contents, forge
from tests.records import SAMPLES, entries_in, keep, lost, play, started, unpack_sample, won

NEW_SCALE = 10
each_format = pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))


def assert_stats_are_those_of_the_sample(data_dir, version, capsys):
    """A later release may have more variants, and more keys and columns.

    An accuracy on the old scale is never printed, nor a count of games that have been graded on it.
    """
    assert main(["stats", "--data-dir", str(data_dir), "--csv"]) == 0
    rows = csv.DictReader(capsys.readouterr().out.splitlines())
    earlier = csv.DictReader((data_dir.parent / "stats.csv").read_text("utf-8").splitlines())
    for row, old in zip(rows, earlier, strict=True):
        outdated = {"accuracy": ""} if version < NEW_SCALE else {}
        assert list(row)[: len(old)] == list(old) and (old | outdated).items() <= row.items()
    assert main(["stats", "--data-dir", str(data_dir), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    for name, figures in json.loads((data_dir.parent / "stats.json").read_text()).items():
        of_skill = {key: None for key in figures if "accuracy" in key} | {"graded": 0}
        assert (figures | (of_skill if version < NEW_SCALE else {})).items() <= printed[
            name
        ].items()


@each_format
def test_stats_prints_what_its_release_did_before_and_after_an_upgrade(
    store, tmp_path, capsys, damage, version
):
    data_dir = unpack_sample(version, tmp_path)
    before = contents(data_dir)
    assert_stats_are_those_of_the_sample(data_dir, version, capsys)
    assert contents(data_dir) == before
    store.open()
    assert_stats_are_those_of_the_sample(data_dir, version, capsys)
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
def test_grades_and_kept_lines_of_format_10_are_read(store, data_dir, tmp_path, how):
    if how == "opened":
        unpack_sample(10, tmp_path)
    else:
        store.restore(database_path(unpack_sample(10, tmp_path / "sample")))
    store.open()
    records = [store.read(lambda db, e=e: load_record(db, e.id)) for e in entries_in(data_dir)]
    reviews = {record: store.read(lambda db, r=record: find_review(db, r.id)) for record in records}
    reports = [next(grade_game(r.line, read_rows(text))) for r, text in reviews.items() if text]
    assert sum(report.is_complete for report in reports) == 3
    assert any(each.grade.is_bad and each.better for r in reports for each in r.judgements)
    kept = [(r, line) for r in records for line in store.read(partial(kept_lines, game_id=r.id))]
    assert sorted(branch_of(r.line, line).line.is_bookmark for r, line in kept) == [False, True]
    assert store.read(partial(skill_figures, selection=Selection(kinds=EVERY_KIND))).principles


@pytest.mark.parametrize("version", [8, 9])
@pytest.mark.parametrize("how", ["opened", "restored"])
def test_games_with_grades_on_the_old_scale_are_graded_again_and_lose_nothing_else(
    store, tmp_path, how, version
):
    old = database_path(unpack_sample(version, tmp_path / "sample"))
    if how == "opened":
        unpack_sample(version, tmp_path)
    else:
        store.restore(old)
    for table in "marks", "retries", "puzzles", "mistakes":
        [(count,)] = alter(old, f"SELECT count(*) FROM {table}")
        assert len(store.read(partial(tables.read, table=table))) == count > 0
    figures = partial(skill_figures, selection=Selection(kinds=EVERY_KIND))
    before, again = store.read(figures), []
    assert (before.accuracies, before.graded) == ([], 0)
    while game_id := store.read(newest_ungraded):
        store.write(partial(put_skill, game_id=game_id, skill=Skill(40.0)))
        again.append((game_id,))
    assert set(again) >= set(alter(old, "SELECT id FROM skills"))
    after = store.read(figures)
    assert (after.accuracies, after.mistakes) == ([40] * len(again), {})
    assert after.same_deals == before.same_deals and before.same_deals.deals


def test_games_from_before_scores_have_none_and_one_in_progress_gets_its_own(store, tmp_path):
    data_dir = unpack_sample(7, tmp_path)
    going_on = next(each for each in store.read(resume).games if each.would_count_as_loss)
    assert {(each.points, each.dollars) for each in entries_in(data_dir)} == {(None, None)}
    assert store.read(partial(balance, variant=going_on.variant.name)) == 0
    [entry] = store.save([going_on.given_up()])
    dollars = 5 * going_on.game.position.cards_home - 52 * going_on.variant.decks
    assert (entry.points, entry.dollars) == (points(going_on.game), dollars)
    assert store.read(partial(balance, variant=entry.variant)) == dollars


@pytest.mark.parametrize("how", ["opened", "restored"])
def test_scores_of_format_8_are_those_of_their_moves(store, data_dir, tmp_path, how):
    if how == "opened":
        unpack_sample(8, tmp_path)
    else:
        store.restore(database_path(unpack_sample(8, tmp_path / "sample")))
    scored = [each for each in entries_in(data_dir) if each.points is not None]
    assert {"klondike", "vegas-klondike"} <= {each.variant for each in scored}
    for entry in scored:
        record = store.read(partial(load_record, game_id=entry.id))
        assert (entry.points, entry.dollars) == (record.points, record.dollars)


def keep_as_format_6(data_dir, *records):
    """Each game has been graded, marked and retried."""
    with closing(Store(data_dir, None)) as store:
        store.save(records)
        for game_id in (record.id for record in records):
            mistake = Mistake(0, MistakeKind.DRAW, 0.5, "a position", "d")
            skill = Skill(50.0, False, is_deal_lost=True, mistakes=(mistake,))
            store.write(partial(put_skill, game_id=game_id, skill=skill))
            store.write(partial(put_review, game_id=game_id, text="{}"))
            store.write(partial(put_mark, game_id=game_id, mark=Mark(True, "a note")))
            store.write(
                partial(tables.write, table="retries", key={"id": game_id, "at": 0}, due="")
            )
    path = database_path(data_dir)
    for column in "day", "points", "dollars":
        forge(path, f"ALTER TABLE games DROP COLUMN {column}")
    forge(path, "ALTER TABLE skills DROP COLUMN is_outdated")
    for statement in (
        "DROP TABLE variations",
        "DROP INDEX mistakes_by_kind",
        "ALTER TABLE mistakes DROP COLUMN principle",
        "CREATE INDEX mistakes_by_kind ON mistakes (id, kind, loss)",
    ):
        forge(path, statement)
    alter(path, "PRAGMA user_version = 6")
    return path


@pytest.mark.parametrize("how", ["opened", "restored"])
def test_a_loss_that_a_faulty_shortcut_proved_is_dropped_with_the_grades_that_rest_on_it(
    store, data_dir, tmp_path, damage, how
):
    refilled, endless = {"spaces": "automatic"}, {"passes": "unlimited"}
    at_fault = house_rules({"decks": 1, "runs": "all", "take_back": True} | refilled | endless)
    proofs = Proofs(Proof(0, "d w-f"), Proof(1, "a position"))
    others = [house_rules(refilled), house_rules(endless), "octagon"]
    _, *sound = records = [lost(rules, proofs=proofs) for rules in (at_fault, *others)]
    if how == "opened":
        keep_as_format_6(data_dir, *records)
    else:
        store.restore(keep_as_format_6(tmp_path / "earlier", *records))
    kept = [store.read(partial(load_record, game_id=record.id)).proofs for record in records]
    assert kept == [Proofs(proofs.win, None), proofs, proofs, proofs]
    assert not damage
    for table in "games", "marks", "retries", "skills", "mistakes":
        ids = {row["id"] for row in store.read(partial(tables.read, table=table))}
        is_players_own = table in ("games", "marks", "retries")
        assert ids == {record.id for record in (records if is_players_own else sound)}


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
