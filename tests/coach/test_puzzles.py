from collections import Counter

import pytest

from streets_qt.coach.puzzles import FIRST_RATING, all_puzzles, nearest_with_puzzles, player_rating
from streets_qt.engine import VARIANTS
from streets_qt.solver import Budget, Verdict
from streets_qt.solver.solving import Method, solve_by

each_variant = pytest.mark.parametrize("variant", ["streets", "forty-thieves"])


@each_variant
def test_there_are_many_of_several_themes_and_ratings(variant):
    puzzles = [puzzle for puzzle in all_puzzles() if puzzle.variant == variant]
    assert len({each.id for each in puzzles}) == len({each.text for each in puzzles}) >= 150
    assert len(Counter(each.theme for each in puzzles)) >= 4
    ratings = sorted(each.rating for each in puzzles)
    assert ratings[15] < FIRST_RATING < ratings[-15]


@each_variant
def test_each_is_won_by_its_line_and_proven_lost_after_its_trap(variant):
    for puzzle in (each for each in all_puzzles() if each.variant == variant):
        position = puzzle.position
        assert position.variant.name == variant and not position.unknown, puzzle.id
        assert position.after_line(puzzle.moves).is_won, puzzle.id
        after = position.after_line(puzzle.trap)
        analysis = solve_by(Method.SEARCH, after, Budget(nodes=100_000), None)
        assert analysis.verdict is Verdict.LOST, puzzle.id


def test_a_variant_without_puzzles_gets_those_of_one_that_builds_alike():
    names = ("forty-thieves", "josephine", "maria", "indian")
    nearest = [nearest_with_puzzles(VARIANTS[name]).name for name in names]
    assert nearest == ["forty-thieves", "forty-thieves", "streets", "streets"]


def test_the_rating_settles_where_the_player_solves_half():
    assert player_rating([]) == FIRST_RATING
    assert abs(player_rating([(1700, n % 2 == 0) for n in range(200)]) - 1700) < 25
    assert player_rating([(600, True)]) < player_rating([(1800, True)])
