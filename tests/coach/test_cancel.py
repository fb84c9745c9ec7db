"""A job that is cancelled at any moment ends quietly, and hands on nothing half made."""

from functools import cache

import pytest

from streets_qt.coach.grading import grade_game, judge
from streets_qt.coach.hints import advise
from streets_qt.coach.mistakes import mistakes_of
from streets_qt.coach.time_limits import Budgets
from streets_qt.coach.turning_point import (
    Hindsight,
    find_last_win,
    find_turning_point,
    hindsight_within,
)
from streets_qt.coach.verdicts import Searcher, Verdicts
from streets_qt.engine import VARIANTS, Observation, deal
from streets_qt.engine.text.games import game_of
from streets_qt.solver import Budget, Cancel, fair_plan
from streets_qt.solver.fair.chance import assess
from streets_qt.solver.fair.plans import fair_game
from tests.coach.games import DRAW_TRAP, LIFT_TRAP
from tests.solver.weak_player import weak_game
from tests.tables import case, moves

NODES = 3000


class Tripwire(Cancel):
    """It is set from the look with that number on."""

    def __init__(self, trips_at):
        super().__init__()
        self.looks, self._trips_at = 0, trips_at

    def is_set(self):
        self.looks += 1
        return self.looks > self._trips_at


def cancelled_runs(job, runs=8):
    """Gives what a job answers in full, and when it is cancelled at looks all through it."""
    whole = job(counter := Tripwire(10**9))
    looks = range(0, counter.looks, 1 + counter.looks // runs)
    return whole, [job(Tripwire(look)) for look in looks]


@cache
def game_in(variant):
    return weak_game(variant, 2).at(8).without_redo()


NAMES = ("congress", "streets", "forty-thieves", "emperor", "fortunes-favor", "unlimited")
each_variant = pytest.mark.parametrize(
    "variant", [case(VARIANTS[name], is_slow=name != "congress") for name in NAMES]
)


@each_variant
def test_cancelled_judgement_or_chance_is_still_a_sound_one(variant):
    start = deal(variant, 2)
    for line in ("d", *map(str, start.legal_moves()[:2])):
        _, answers = cancelled_runs(
            lambda cancel, line=line: judge(
                Observation(start), moves(line), nodes=NODES, cancel=cancel
            ),
            runs=25,
        )
        assert all(0 <= each.loss <= each.chance < 1 for each in answers)
    _, answers = cancelled_runs(
        lambda cancel: assess(Observation(start), nodes=NODES, cancel=cancel)
    )
    assert all(0 < plan.chance < 1 for each in answers for plan in each.plans)


@each_variant
def test_cancelled_grading_gives_only_grades_that_the_whole_would(variant):
    def grade(cancel):
        return list(grade_game(game_in(variant), nodes=NODES, cancel=cancel))[-1].judgements

    whole, answers = cancelled_runs(grade)
    assert all(each == whole[: len(each)] != whole for each in answers)


@each_variant
def test_cancelled_fair_game_gives_only_plans_that_the_whole_would(variant):
    def play(cancel):
        plans = fair_game(deal(variant, 2), nodes=NODES, cancel=cancel)
        return [plan for _, plan in zip(range(4), plans, strict=False)]

    whole, answers = cancelled_runs(play)
    assert all(each == whole[: len(each)] != whole for each in answers)


@each_variant
def test_cancelled_hint_is_still_legal(variant):
    start = deal(variant, 2)
    _, plans = cancelled_runs(lambda cancel: fair_plan(Observation(start), cancel=cancel), runs=3)
    _, advice = cancelled_runs(lambda cancel: advise(start, Budget(nodes=NODES), cancel), runs=3)
    for plan in (*plans, *(each.hint.plan for each in advice)):
        assert start.after_line(plan) != start


@pytest.mark.parametrize(
    ("start", "line"),
    [pytest.param(DRAW_TRAP, "d d d d d d", marks=pytest.mark.slow), (LIFT_TRAP, "1-f 1-f")],
)
def test_cancelled_look_back_says_nothing_that_the_whole_would_not(start, line):
    game, budgets = game_of(start, moves(line)), Budgets(nodes_a_second=NODES)
    *_, report = grade_game(game, nodes=NODES)
    whole, answers = cancelled_runs(lambda cancel: list(mistakes_of(report, NODES, cancel)))
    assert whole and all(each == whole[: len(each)] for each in answers)
    blank = Hindsight(Verdicts.of(game))
    for look_back in (
        lambda cancel: list(find_turning_point(Searcher(budgets, cancel), blank))[-1],
        lambda cancel: Hindsight(find_last_win(Searcher(budgets, cancel), blank.verdicts)),
        lambda cancel: hindsight_within(game, 600, cancel),
    ):
        whole, answers = cancelled_runs(look_back, runs=4)
        for each in answers:
            assert each.verdicts.last_win <= whole.verdicts.last_win < each.verdicts.first_loss
