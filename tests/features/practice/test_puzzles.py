"""The puzzles and the lessons, through the window."""

from datetime import UTC, datetime
from functools import partial

import pytest
from PySide6.QtWidgets import QTreeWidget, QWidget

from streets_qt.coach.puzzles import FIRST_RATING, all_puzzles, retired_endings
from streets_qt.engine import FORTY_THIEVES, write_position
from streets_qt.engine.actions import actions
from streets_qt.engine.skill import Principle
from streets_qt.engine.variants import KLONDIKE
from streets_qt.features.practice.puzzles import WAITING
from streets_qt.storage.practice import PuzzleResult, note_puzzle
from streets_qt.ui.table_settings import WASTE_TOP_ONLY
from tests.features.coach_steps import marks
from tests.features.practice.test_practice import act, begin, said


def make(player, line):
    """Play a line from the start, until it is over or is answered as wrong."""
    for _, action in actions(player.model.position, line):
        if said(player).point != "That goes wrong.":
            act(player, action)


def listed(player):
    listing = player.dialog.findChild(QTreeWidget)
    rows = map(listing.topLevelItem, range(listing.topLevelItemCount()))
    return [[row.text(column) for column in range(4)] for row in rows]


def test_a_puzzle_shows_all_that_its_player_is_taken_to_know(player):
    player.settings.set(WASTE_TOP_ONLY, True)
    puzzles = begin(player, "puzzles")
    layout = player.table.table_scene.layout
    assert len({layout.places[card].box for card in layout.position.waste}) > 1
    puzzles.open(next(each for each in all_puzzles() if each.position.pass_number > 1), None)
    player.settle()
    assert player.window.findChild(QWidget, "seen-stock").isVisible()


def test_a_puzzle_ends_when_its_point_is_made_and_raises_the_rating_for_good(player):
    puzzles = begin(player, "puzzles")
    first = puzzles.problem
    make(player, first.solution)
    assert said(player).point == "Solved." and " The solution " in said(player).text
    assert not player.model.position.is_won
    rating = puzzles.rating
    assert said(player).heading.endswith(f"you {rating} (+{rating - FIRST_RATING})")
    player.relaunch()
    puzzles = begin(player, "puzzles")
    assert (puzzles.rating, puzzles.problem != first) == (rating, True)


def test_the_trap_is_answered_and_hints_then_solve_it_without_raising_the_rating(player):
    player.model.switch_variant(FORTY_THIEVES)
    puzzles = begin(player, "puzzles")
    assert player.fact("variant") == "Forty Thieves"
    make(player, puzzles.problem.trap)
    assert said(player).point == "That goes wrong." and said(player).text
    rating = puzzles.rating
    for _ in actions(puzzles.problem.position, puzzles.problem.solution):
        player.press("H")
        player.press("Return")
    assert said(player).point == "Solved." and puzzles.rating == rating < FIRST_RATING


def test_a_wrong_move_is_answered_with_a_line_that_can_be_shown(player):
    player.model.switch_variant(KLONDIKE)
    puzzles = begin(player, "puzzles")
    for puzzle in (each for each in puzzles.on_offer if len(each.trap) == 1):
        puzzles.open(puzzle, None)
        player.settle()
        act(player, puzzle.trap[0])
        if "Show Why" in player.buttons():
            break
    assert said(player).text.startswith("The best that is left is: ") and marks(player)
    player.push("Show Why")
    assert player.coach_says.startswith("The plan, move 1 of ")
    player.press("Esc")
    player.push("Try Again")
    assert player.table.position == puzzles.problem.position


def test_any_puzzle_can_be_opened_from_the_list_with_the_tried_ones_first(player):
    puzzles = begin(player, "puzzles")
    first = puzzles.problem
    make(player, first.solution)
    player.push("Next Puzzle")
    player.push("All Puzzles")
    rows = listed(player)
    assert (len(rows), rows[0][3], rows[1][2:]) == (100, "Solved at once", ["", "New"])
    player.press("Return")
    assert (puzzles.problem, player.table.position) == (first, first.position)
    player.push("All Puzzles")
    player.select("variant", "Klondike")
    player.select("principle", "Turn up")
    player.push("Open")
    player.push("Next Puzzle")
    assert (puzzles.problem.variant, puzzles.problem.principle) == ("klondike", Principle.TURN_UP)


def test_a_retired_puzzle_keeps_its_result_and_opens_as_a_side_game(player):
    result = PuzzleResult("streets-1", True, True)
    player.app.archive.write(partial(note_puzzle, result=result, now=datetime.now(UTC)))
    assert begin(player, "puzzles").rating > FIRST_RATING
    player.push("All Puzzles")
    assert listed(player)[0][::3] == ["1", "Solved at once"]
    player.push("Open")
    assert player.model.is_side_game
    assert write_position(player.model.game.opening) == retired_endings()["streets-1"].text


@pytest.mark.parametrize("way_out", ["Back to My Game", "quit"])
def test_a_puzzle_that_is_left_half_played_waits(player, way_out):
    begin(player, "puzzles")
    player.push("Next Puzzle")
    puzzle = player.practice.exercise.problem
    act(player, next(actions(puzzle.position, puzzle.solution))[1])
    left = player.model.game
    player.relaunch() if way_out == "quit" else player.push(way_out)
    assert not player.model.is_practising
    assert (begin(player, "puzzles").problem, player.model.game) == (puzzle, left)


@pytest.mark.parametrize("stored", ["nonsense", "gone any d", "{id} any 99-f", "{id} other"])
def test_a_waiting_puzzle_that_makes_no_sense_gives_way_to_a_new_one(player, stored):
    player.settings.set(WAITING, stored.format(id=all_puzzles()[0].id))
    puzzles = begin(player, "puzzles")
    assert (puzzles.problem.variant, player.model.game.cursor) == ("streets", 0)


def test_a_lesson_states_its_principle_is_unrated_and_leads_on_to_puzzles(player):
    lesson = begin(player, "lesson-empty-column")
    for number, problem in enumerate(lesson.positions, 1):
        assert (said(player).heading, said(player).point) == (
            f"Lesson, {number} of 3",
            "Keep a column empty.",
        )
        make(player, problem.solution)
        assert said(player).point == "Solved."
        player.push("Next Position" if number < 3 else "Puzzles")
    player.app.archive.wait()
    puzzles = player.practice.exercise
    assert (puzzles.problem.principle, puzzles.results) == (Principle.EMPTY_COLUMN, {})
