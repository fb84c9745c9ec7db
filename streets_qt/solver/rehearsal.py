"""Choosing among plans by trying each on the same shuffles of the unseen cards."""

import random
from collections.abc import Sequence
from math import sqrt
from typing import Final

from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.budget import Meter
from streets_qt.solver.core.player import Player
from streets_qt.solver.searches import one_step_search
from streets_qt.solver.weights import load_weights

_PATIENCE: Final = 20
_DRAWS: Final = 20
"""The quick player's patience, and how far it plays on."""

_TO_THE_END: Final = 1000
_SHUFFLES_A_ROUND: Final = 8
_MOST_SHUFFLES: Final = 128

_TRUST: Final = 0.4
"""How much a plan's own score counts, beside the cost that it leads to."""

_DOUBT: Final = 1.5
_TOO_LITTLE_TO_MATTER: Final = 8
"""A plan is dropped once so many standard errors would put it no further ahead than this."""


class Plan:
    """Moves that stop short of the next unseen card, and their cost on each shuffle so far."""

    def __init__(self, moves: Sequence[int], score: int) -> None:
        self.moves = moves
        self.score = score
        self.costs: list[float] = []

    def might_beat(self, other: "Plan") -> bool:
        gains = [theirs - ours for ours, theirs in zip(self.costs, other.costs, strict=True)]
        mean = sum(gains) / len(gains)
        error = sqrt(sum((gain - mean) * (gain - mean) for gain in gains)) / (len(gains) - 1)
        return mean + _DOUBT * error > _TOO_LITTLE_TO_MATTER


def best_plan(seen: Position, plans: Sequence[Plan], meter: Meter) -> Plan:
    """Race the plans until one is left or the meter stops. `seen` is an observation's position."""
    rehearsal = _Rehearsal(seen)
    while len(plans) > 1 and len(plans[0].costs) < _MOST_SHUFFLES:
        shuffles = 0
        while shuffles < _SHUFFLES_A_ROUND and rehearsal.try_each(plans, meter):
            shuffles += 1
        if len(plans[0].costs) < _SHUFFLES_A_ROUND:
            break
        leader, *others = sorted(plans, key=lambda plan: sum(plan.costs))
        plans = [leader, *(plan for plan in others if plan.might_beat(leader))]
        if shuffles < _SHUFFLES_A_ROUND:
            break
    return plans[0]


class _Rehearsal:
    def __init__(self, seen: Position) -> None:
        self._seen = seen
        weights = load_weights(seen.variant, blind=True)
        self._player = Player(one_step_search(seen, weights, _PATIENCE))
        self._draws = _DRAWS if len(seen.stock) > _DRAWS or seen.variant.passes > 1 else _TO_THE_END
        self._piles = packing.faces(seen)
        self._unseen = packing.unknown_slots(seen)
        self._dice = random.Random(repr(self._piles))

    def try_each(self, plans: Sequence[Plan], meter: Meter) -> bool:
        """Add each plan's cost on one more shuffle, unless the meter stops first."""
        self._shuffle()
        costs = []
        for plan in plans:
            if not meter.allowance(1):
                return False
            before = self._player.positions
            costs.append(self._cost(plan))
            meter.spend(self._player.positions - before)
        for plan, cost in zip(plans, costs, strict=True):
            plan.costs.append(cost + _TRUST * plan.score)
        return True

    def _shuffle(self) -> None:
        faces = [self._piles[pile][index] for pile, index in self._unseen]
        faces.sort(key=lambda _: self._dice.random())  # Only `random` is alike in every Python.
        for (pile, index), face in zip(self._unseen, faces, strict=True):
            self._piles[pile][index] = face

    def _cost(self, plan: Plan) -> int:
        board, evaluation = self._player.board, self._player.search.evaluation
        packing.load(board, self._seen, self._piles)
        board.follow(plan.moves)
        self._player.play(self._draws)
        evaluation.forget()
        return evaluation.cost()
