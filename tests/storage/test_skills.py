"""Grades, marks and practice: counted, exported, restored and erased with their games."""

import csv
from contextlib import closing
from datetime import UTC, date, datetime

import pytest

from streets_qt.engine import STREETS, Observation, deal, write_position
from streets_qt.engine.record import Aid, Kind
from streets_qt.engine.skill import Mistake, MistakeKind, Principle, Skill
from streets_qt.storage.database import database_path
from streets_qt.storage.history import Mark, Selection, find_listed, put_mark
from streets_qt.storage.practice import (
    PuzzleResult,
    due_mistakes,
    note_puzzle,
    note_retry,
    puzzle_results,
)
from streets_qt.storage.saved_games import find_review, put_review
from streets_qt.storage.skills import Tally, newest_ungraded, put_skill, skill_figures
from streets_qt.storage.store import Store
from tests.mishaps import alter, removes_an_open_file
from tests.records import lost, started, won

SEEN = write_position(Observation(deal(STREETS, 1)).position)
TODAY, NOW = date(2030, 1, 1), datetime(2030, 1, 1, tzinfo=UTC)


def mistake(at, loss, principle=Principle.WASTE, played="d"):
    return Mistake(at, MistakeKind.DRAW, loss, SEEN, played, principle)


def add(store, record, skill=None, mark=None):
    store.save([record])
    if skill:
        store.write(lambda db: put_skill(db, record.id, skill))
    if mark:
        store.write(lambda db: put_mark(db, record.id, mark))
    return record


def figures(store, **selection):
    return store.read(lambda db: skill_figures(db, Selection(**selection)))


def due(store, principle=None, today=TODAY):
    return store.read(lambda db: due_mistakes(db, None, principle, today))


def test_the_newest_finished_game_is_graded_first(store):
    older, newer, _ = add(store, won()), add(store, lost()), add(store, started())
    for record in (newer, older):
        assert store.read(newest_ungraded) == record.id
        add(store, record, Skill())
    assert store.read(newest_ungraded) is None


def test_filters_choose_unaided_games_grades_of_deal_and_favourites(store):
    add(store, won(aids=frozenset({Aid.HINT})), Skill(10.0))
    add(store, lost(kind=Kind.WINNABLE, difficulty="hard"), Skill(20.0))
    add(store, lost(kind=Kind.WINNABLE, difficulty="easy"), Skill(30.0), Mark(is_favourite=True))
    add(store, lost("maria"), Skill(40.0), Mark(note="only a note"))
    assert figures(store, variant="streets").accuracies == [10, 20, 30]
    assert figures(store, only_unaided=True).accuracies == [20, 30, 40]
    assert figures(store, difficulty="hard").accuracies == [20]
    assert figures(store, only_favourites=True).accuracies == [30]


def test_the_principle_that_cost_most_comes_first(store):
    costly, unexplained = mistake(1, 0.75, Principle.HOME), mistake(4, 0.9, None)
    mistakes = costly, mistake(2, 0.25), mistake(3, 0.125), unexplained
    add(store, lost(), Skill(1.0, mistakes=mistakes))
    assert list(figures(store).principles.items()) == [
        (Principle.HOME, Tally(1, 0.75)),
        (Principle.WASTE, Tally(2, 0.375)),
    ]
    assert figures(store).mistakes == {MistakeKind.DRAW: 4}
    assert (len(due(store)), len(due(store, Principle.WASTE))) == (4, 2)


def test_missed_retries_come_first_on_a_later_day_and_the_rest_by_their_loss(store):
    broken = mistake(4, 0.9, played="w-f")
    add(store, lost(), Skill(mistakes=(mistake(1, 0.1), mistake(2, 0.3), mistake(3, 0.2), broken)))
    worst, middle, least = due(store)
    assert [worst.at, middle.at, least.at] == [2, 3, 1]
    store.write(lambda db: note_retry(db, worst, True, TODAY))
    store.write(lambda db: note_retry(db, least, False, TODAY))
    assert (due(store), due(store, Principle.HOME)) == ([middle], [])
    assert [each.at for each in due(store, today=date(2030, 1, 2))] == [1, 3]


def test_the_first_try_at_a_puzzle_stands(store):
    for result in PuzzleResult("a", False, False), PuzzleResult("a", True, True):
        store.write(lambda db, r=result: note_puzzle(db, r, NOW))
    assert store.read(puzzle_results) == [PuzzleResult("a", False, True)]


def test_a_reset_keeps_the_puzzles_and_a_restore_brings_back_the_rest(store, tmp_path):
    mark = Mark(True, "so close")
    record = add(
        store, lost(), Skill(61.5, True, mistakes=(mistake(1, 0.1), mistake(2, 0.2))), mark
    )
    store.write(lambda db: note_retry(db, due_mistakes(db, None, None, TODAY)[0], True, TODAY))
    store.write(lambda db: note_puzzle(db, PuzzleResult("a", True, True), NOW))
    before, backup = figures(store), store.reset("streets")
    assert (figures(store).graded, due(store), len(store.read(puzzle_results))) == (0, [], 1)
    other = Store(tmp_path / "other", report=None)
    for each in store, other, other:
        each.restore(backup)
        assert (figures(each), [retry.at for retry in due(each)]) == (before, [1])
        assert each.read(lambda db: find_listed(db, [record.id]))[record.id].mark == mark
        assert len(each.read(puzzle_results)) == 1
    other.close()


@pytest.mark.parametrize(
    ("note", "cell"),
    [
        ('kings, "early"\nagain', 'kings, "early" again'),
        ("Glück ♥'); DROP TABLE games", "Glück ♥'); DROP TABLE games"),
        *((text, f"'{text}") for text in ("=1+1", "+A1", "-3", "@SUM(A1)", "007", "Mar 3", "TRUE")),
        ("\t=1+1", "'=1+1"),
        ("a;=1+1", "a;'=1+1"),
    ],
)
def test_a_note_stays_text_in_a_spreadsheet(store, tmp_path, note, cell):
    add(store, lost(), Skill(61.54, False, True), Mark(True, note))
    store.export(Selection(), tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(newline="", encoding="utf-8") as file:
        [row] = csv.DictReader(file)
    assert list(row.values())[16:21] == ["yes", "no", "61.5", "yes", cell]


def mark_of(store, record):
    return store.read(lambda db: find_listed(db, [record.id]))[record.id].mark


@pytest.mark.parametrize(
    ("theirs", "ours", "both"),
    [
        (Mark(note="so close"), Mark(True), Mark(True, "so close")),
        (Mark(True, "so close"), Mark(note="so"), Mark(True, "so close")),
        (Mark(note="so close"), Mark(note="kings first"), Mark(note="kings first / so close")),
    ],
)
def test_a_restore_keeps_the_notes_and_stars_of_both_files(store, tmp_path, theirs, ours, both):
    record = add(store, lost(), mark=theirs)
    backup = store.back_up(tmp_path / "backup")
    add(store, record, mark=ours)
    for _ in range(2):
        store.restore(backup)
        assert mark_of(store, record) == both


@removes_an_open_file
def test_an_older_copy_put_in_place_undoes_no_note_retry_or_puzzle(store, data_dir, tmp_path):
    record = add(store, lost(), Skill(mistakes=(mistake(1, 0.1),)), Mark(True))
    [retry] = due(store)
    store.write(lambda db: note_retry(db, retry, False, TODAY))
    store.write(lambda db: note_puzzle(db, PuzzleResult("a", False, False), NOW))
    older = store.back_up(tmp_path / "older")
    add(store, record, mark=Mark(True, "so close"))
    store.write(lambda db: note_retry(db, retry, True, TODAY))
    store.write(lambda db: note_puzzle(db, PuzzleResult("a", False, True), NOW))
    older.replace(database_path(data_dir))
    assert mark_of(store, record) == Mark(True, "so close")
    assert due(store, today=date(2030, 2, 1)) == []
    assert store.read(puzzle_results) == [PuzzleResult("a", False, True)]


def test_a_note_outlasts_its_damaged_game_until_a_backup_brings_that_back(
    store, data_dir, tmp_path
):
    record = add(store, lost())
    backup = store.back_up(tmp_path / "backup")
    add(store, record, mark=Mark(True, "so close"))
    store.close()
    alter(database_path(data_dir), "UPDATE games SET moves = 99")
    store.restore(backup)
    assert mark_of(store, record) == Mark(True, "so close")


def test_a_restore_brings_the_review_of_a_game_that_is_here_already(store, tmp_path):
    record = add(store, lost())
    with closing(Store(tmp_path / "other", report=None)) as other:
        add(other, record)
        other.write(lambda db: put_review(db, record.id, "{}"))
    store.restore(database_path(tmp_path / "other"))
    assert store.read(lambda db: find_review(db, record.id)) == "{}"
