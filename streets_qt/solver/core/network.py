"""A small neural network that says what a quick player will make of a place to stop."""

from collections.abc import Sequence
from typing import Final

try:
    import cython
except ImportError:
    from streets_qt.solver.core import without_cython as cython

if not cython.compiled:
    from math import exp

from streets_qt.solver.core import codes
from streets_qt.solver.core.containers import blank
from streets_qt.solver.core.features import Features

_MOST_LOG_ODDS: Final = 12.0


class Network:
    """Each group's rows are added up and clipped, and the groups of a kind are added together. A
    hidden layer turns those three sums and the cost into `chance`, of a win, and `home`, the share
    of all cards that will get home.

    The rules and the position's context give every bias, and the weights of the two outputs.
    `rules` is their part of that. The other arguments are as in `solver.fair.networks.Layers`.
    """

    def __init__(
        self,
        features: Features,
        table: Sequence[int],
        contexts: Sequence[int],
        hidden: Sequence[int],
        cost_weights: Sequence[int],
        rules: Sequence[int],
    ) -> None:
        self.features = features
        self.chance = self.home = 0.0
        self._table = table
        self._contexts = contexts
        self._hidden = hidden
        self._cost_weights = cost_weights
        self._rules = rules
        self._context = blank(codes.CONTEXT_WIDTH)
        self._group = blank(codes.UNITS)
        self._sums = blank(codes.SUMS)

    def evaluate(self) -> None:
        self.features.refresh()
        self._find_context()
        for unit in range(codes.SUMS):
            self._sums[unit] = 0
        for group in range(self.features.groups):
            self._add_group(group)
        for_chance = for_home = 0
        for unit in range(codes.UNITS):
            hidden = max(self._hidden_unit(unit), 0)
            for_chance += hidden * self._context[codes.CHANCE_WEIGHTS * codes.UNITS + unit]
            for_home += hidden * self._context[codes.HOME_WEIGHTS * codes.UNITS + unit]
        self.chance = _share(for_chance)
        left = self.features.board.cards - self.features.board.cards_home
        self.home = 1 - (1 - _share(for_home)) * left / self.features.board.cards

    def _find_context(self) -> None:
        for unit in range(codes.CONTEXT_WIDTH):
            self._context[unit] = self._rules[unit]
        for index in range(codes.CONTEXT_ROWS):
            at = self.features.rows[index] * codes.CONTEXT_WIDTH
            for unit in range(codes.CONTEXT_WIDTH):
                self._context[unit] += self._contexts[at + unit]

    def _add_group(self, group: int) -> None:
        """Four rows are added at a time, since each pass must wait for the one before."""
        first = self.features.kinds[group] * codes.UNITS
        index, end = self.features.ends[group], self.features.ends[group + 1]
        for unit in range(codes.UNITS):
            self._group[unit] = self._context[first + unit]
        while index < end:
            a, b = self._start(index, end), self._start(index + 1, end)
            c, d = self._start(index + 2, end), self._start(index + 3, end)
            for unit in range(codes.UNITS):
                pair = self._table[a + unit] + self._table[b + unit]
                self._group[unit] += pair + self._table[c + unit] + self._table[d + unit]
            index += 4
        for unit in range(codes.UNITS):
            clipped = min(max(self._group[unit], 0), codes.MOST_OF_A_GROUP)
            self._sums[first + unit] += clipped

    def _start(self, index: int, end: int) -> int:
        """Gives where a row starts in the table. Past the group's end it is the blank first one."""
        return self.features.rows[index] * codes.UNITS if index < end else 0

    def _hidden_unit(self, unit: int) -> int:
        total = 0
        at = unit * codes.SUMS
        for index in range(codes.SUMS):
            total += self._hidden[at + index] * self._sums[index]
        bias = self._context[codes.HIDDEN_BIAS * codes.UNITS + unit]
        bias += self._cost_weights[unit] * self.features.cost >> codes.COST_BITS
        return (total >> codes.WEIGHT_BITS + codes.SUM_BITS) + bias


def _share(output: int) -> float:
    log_odds = output / (1 << 2 * codes.WEIGHT_BITS)
    return 1 / (1 + exp(-min(max(log_odds, -_MOST_LOG_ODDS), _MOST_LOG_ODDS)))
