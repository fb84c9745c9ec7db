from collections import Counter
from dataclasses import replace

import pytest

from streets_qt.coach.attempts import Result, check_at_a_glance, check_closely
from streets_qt.coach.puzzles import (
    FIRST_RATING,
    Problem,
    all_lessons,
    all_puzzles,
    nearest_with_puzzles,
    puzzle_ratings,
    rating_history,
    retired_endings,
)
from streets_qt.engine import VARIANTS, write_position
from streets_qt.engine.actions import action_ends
from streets_qt.engine.moves import DRAW
from streets_qt.engine.observation import unseen_cards, until_unseen
from streets_qt.engine.skill import Principle
from streets_qt.solver import Budget, Cancel, Verdict
from streets_qt.solver.solving import Method, solve_by
from tests.coach.test_reasons import FULL_COLUMNS
from tests.tables import moves, table

each_variant = pytest.mark.parametrize("variant", ["streets", "forty-thieves", "klondike"])


def puzzles_of(variant):
    return [puzzle for puzzle in all_puzzles() if puzzle.variant == variant]


@each_variant
def test_there_are_a_hundred_of_several_principles(variant):
    principles = Counter(each.principle for each in puzzles_of(variant))
    assert principles.total() >= 100 and len(principles) >= 4


@each_variant
def test_they_are_of_several_positions_and_ratings(variant):
    puzzles = puzzles_of(variant)
    assert len({p.id for p in puzzles}) == len({p.text for p in puzzles}) == len(puzzles)
    ratings = sorted(each.rating for each in puzzles)
    assert ratings[10] < FIRST_RATING < ratings[-10]


@each_variant
def test_each_is_won_by_its_line_and_proven_lost_after_its_trap(variant):
    for puzzle in puzzles_of(variant):
        position = puzzle.position
        assert position.variant.name == variant and not position.unknown, puzzle.id
        assert position.after_line(puzzle.moves).is_won, puzzle.id
        after = position.after_line(puzzle.trap)
        analysis = solve_by(Method.SEARCH, after, Budget(nodes=100_000), None)
        assert analysis.verdict is Verdict.LOST, puzzle.id


def test_each_solution_is_the_first_few_moves_of_the_win_and_needs_no_new_card():
    for puzzle in all_puzzles():
        position, solution = puzzle.position, puzzle.solution
        assert puzzle.moves[: len(solution)] == solution == until_unseen(position, solution)
        assert 3 <= len(list(action_ends(position, solution))) <= len(solution) <= 8, puzzle.id
        assert DRAW not in solution, puzzle.id


def test_no_new_puzzle_takes_the_id_of_a_retired_one():
    assert len(puzzle_ratings()) == len(all_puzzles()) + len(retired_endings())
    assert (len(retired_endings()), puzzle_ratings()["streets-1"]) == (300, 1570)


def test_each_principle_has_a_lesson_of_three_positions():
    assert Counter(each.principle for each in all_lessons()) == dict.fromkeys(Principle, 3)


def test_every_solution_is_accepted_move_by_move_and_ends_when_it_is_made():
    for problem in (*all_lessons(), *all_puzzles()[::7]):
        ends = [0, *action_ends(problem.position, problem.solution)]
        results = [check_at_a_glance(problem, problem.solution[:end]).result for end in ends]
        assert results == [Result.ON_THE_WAY] * (len(ends) - 1) + [Result.SOLVED], problem.text


@pytest.mark.slow
def test_a_trap_is_wrong_by_its_end_and_is_answered_in_words():
    for problem in (*all_lessons(), *all_puzzles()[::5]):
        check = check_closely(problem, problem.trap, 20_000, Cancel())
        assert check.result is Result.WRONG and check.text, problem.text
        problem.position.after_line(problem.trap + check.line)


def test_the_solution_is_accepted_in_any_order_and_by_any_empty_column():
    position = table(f"{FULL_COLUMNS} / foundations: AC / 2: 3C 2C 9S / 3: / 4: KS AS")
    solution, trap = moves("2-1 2-f 4-f"), moves("4-f d")
    problem = Problem("streets", write_position(position), Principle.HOME, solution, trap)
    assert check_at_a_glance(problem, moves("4-f")).line == moves("2-3 2-f")
    assert check_at_a_glance(problem, moves("4-f 2-3 2-f")).result is Result.SOLVED
    assert check_at_a_glance(problem, moves("4-1 2-3 1-f 2-f")).result is Result.SOLVED
    assert check_at_a_glance(problem, moves("2-3 2-f 2-f 4-f")) is None
    assert check_at_a_glance(replace(problem, solution=solution[:2]), moves("d")) is None


def test_a_variant_without_puzzles_gets_those_of_the_most_like_one():
    names = ("josephine", "maria", "indian", "klondike-by-threes", "vegas-klondike")
    nearest = [nearest_with_puzzles(VARIANTS[name]).name for name in names]
    assert nearest == ["forty-thieves", "streets", "streets", "klondike", "klondike"]


def test_the_rating_settles_where_the_player_solves_half():
    assert rating_history([("no such puzzle", True)]) == [FIRST_RATING]
    assert abs(rating_history(("streets-1", n % 2 == 0) for n in range(200))[-1] - 1570) < 25
    easy, hard = (pick(puzzle_ratings(), key=puzzle_ratings().get) for pick in (min, max))
    assert rating_history([(easy, True)])[-1] < rating_history([(hard, True)])[-1]


def test_a_plan_that_costs_nothing_but_misses_the_principle_neither_solves_nor_fails():
    position = table("1: 9S / 2: TD / 3: (KC) 8D", "klondike")
    text, solution, trap = write_position(position), moves("3-1"), moves("1-2")
    problem = Problem("klondike", text, Principle.TURN_UP, solution, trap)
    assert check_closely(problem, moves("d"), 1000, Cancel()).result is Result.BESIDE_THE_POINT


def test_with_every_card_seen_a_losing_move_is_answered_with_the_line_to_its_end():
    puzzle = next(each for each in all_puzzles() if not unseen_cards(each.position))
    check = check_closely(puzzle, puzzle.trap, 100_000, Cancel())
    assert check.result is Result.WRONG and check.text.startswith("No win is left")
    assert not puzzle.position.after_line(puzzle.trap + check.line).is_won
    further = puzzle.moves[: len(puzzle.solution) + 1]
    assert check_closely(puzzle, further, 100_000, Cancel()).result is not Result.WRONG
