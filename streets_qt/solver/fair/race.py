"""Choosing among plans: all get rollouts on the same shuffles, and those that lag drop out."""

from collections.abc import Container, Sequence
from statistics import fmean
from typing import Final

from streets_qt.solver.budget import Meter
from streets_qt.solver.fair.rollouts import Candidate, Rollouts, standard_error

_SERIES: Final = 1
"""A race has its own shuffles, since they flatter the plan that they choose."""
_SHUFFLES_A_ROUND: Final = 8
_MOST_SHUFFLES: Final = 256

_PRICE_OF_A_MOVE: Final = 0.0006
"""The share of its value that a plan may give up to save one single move."""

_PRIOR_SHUFFLES: Final = 3
"""A plan's prior counts for so many shuffles."""

_DOUBT: Final = 1.5
_TOO_LITTLE_TO_MATTER: Final = 0.001
"""A plan is dropped once so many standard errors would put it no further ahead than this."""


class _Runner:
    """`values` has a plan's result on each shuffle so far, less the price of the moves."""

    def __init__(self, plan: Candidate, rollouts: Rollouts) -> None:
        self.plan = plan
        self.values: list[float] = []
        self._trials = rollouts.trials(plan, _SERIES)

    def run(self, meter: Meter) -> None:
        outcome, effort, nodes = next(self._trials)
        self.values.append(outcome.value * (1 - _PRICE_OF_A_MOVE * (self.plan.effort + effort)))
        meter.spend(nodes)


class Race:
    """Runs only as far as it is asked to. It ends when one plan is left, or the meter stops."""

    def __init__(self, plans: Sequence[Candidate], rollouts: Rollouts, meter: Meter) -> None:
        self._runners = [_Runner(plan, rollouts) for plan in plans]
        self._meter = meter
        self._leaders = [(0, plans[0])]
        self._start = meter.nodes

    @property
    def winner(self) -> Candidate:
        while self._run_a_round():
            pass
        return self._runners[0].plan

    def leader_after(self, nodes: int) -> Candidate:
        """Gives the plan that led after the round in which the race passed so many nodes."""
        while self._leaders[-1][0] < nodes and self._run_a_round():
            pass
        later = (plan for spent, plan in self._leaders if spent >= nodes)
        return next(later, self._runners[0].plan)

    def is_won_by(self, keys: Container[int]) -> bool:
        """Tells whether the winner has one of these keys, which is known once all are out."""
        while any(runner.plan.key in keys for runner in self._runners):
            if not self._run_a_round():
                return self._runners[0].plan.key in keys
        return False

    def _run_a_round(self) -> bool:
        runners, meter = self._runners, self._meter
        if len(runners) == 1 or len(runners[0].values) >= _MOST_SHUFFLES or not meter.allowance(1):
            return False
        for _ in range(_SHUFFLES_A_ROUND):
            for runner in runners:
                runner.run(meter)
            if not meter.allowance(1):
                break
        self._runners = _still_in_the_race(runners)
        self._leaders.append((meter.nodes - self._start, self._runners[0].plan))
        return True


def _still_in_the_race(runners: Sequence[_Runner]) -> list[_Runner]:
    """Gives the leader, and then each plan that might yet beat it."""
    value, shuffles = fmean(runners[0].values), len(runners[0].values)
    slope = value * (1 - value)  # Of the value, by its log odds.
    weight = slope * _PRIOR_SHUFFLES / shuffles
    scores = {runner: fmean(runner.values) + weight * runner.plan.prior for runner in runners}
    leader = max(runners, key=scores.__getitem__)

    def might_beat_it(runner: _Runner) -> bool:
        gains = [ours - theirs for ours, theirs in zip(runner.values, leader.values, strict=True)]
        hope = scores[runner] + _DOUBT * standard_error(gains) - scores[leader]
        return runner is not leader and hope > _TOO_LITTLE_TO_MATTER

    return [leader, *filter(might_beat_it, runners)]
