"""A small neural network that gives the odds of a fair win from a place to stop."""

from collections.abc import Sequence
from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.containers import blank
from streets_qt.solver.core.features import Features

_SUITS: Final = 0
_COLUMNS: Final = 1
_REST: Final = 2


class Network:
    """Each group's rows are added up and clipped. The groups of a kind are then added together,
    and a hidden layer makes of those three sums a correction to the evaluation's cost.

    The arguments are as in `solver.fair.networks.Layers`. It must be on a blind board.
    """

    def __init__(
        self,
        features: Features,
        table: Sequence[int],
        hidden: Sequence[int],
        hidden_bias: Sequence[int],
        output: Sequence[int],
        usual_cost: Sequence[int],
    ) -> None:
        self.features = features
        self._table = table
        self._hidden = hidden
        self._hidden_bias = hidden_bias
        self._output = output
        self._usual_cost = usual_cost
        self._group = blank(codes.UNITS)
        self._sums = blank(codes.SUMS)

    def log_odds(self) -> int:
        """Gives the log odds of a win from the board, in parts of `codes.ODDS_UNIT`."""
        self.features.refresh()
        for unit in range(codes.SUMS):
            self._sums[unit] = 0
        first = 0
        for group in range(self.features.groups):
            kind = _SUITS if group < self.features.board.suits else _COLUMNS
            if group == self.features.groups - 1:
                kind = _REST
            self._add_group(kind, first, self.features.ends[group])
            first = self.features.ends[group]
        total = 0
        for unit in range(codes.UNITS):
            total += self._output[unit] * max(self._hidden_unit(unit), 0)
        stock = self.features.board.height[codes.STOCK]
        usual = self._usual_cost[min(stock, codes.USUAL_COSTS - 1)]
        slope = self._output[codes.UNITS] * (usual - self.features.cost) >> codes.COST_BITS
        return (total >> codes.WEIGHT_BITS) + slope + self._output[codes.UNITS + 1] << 1

    def _add_group(self, kind: int, first: int, end: int) -> None:
        for unit in range(codes.UNITS):
            self._group[unit] = 0
        for index in range(first, end):
            at = self.features.rows[index] * codes.UNITS
            for unit in range(codes.UNITS):
                self._group[unit] += self._table[at + unit]
        for unit in range(codes.UNITS):
            clipped = min(max(self._group[unit], 0), codes.MOST_OF_A_GROUP)
            self._sums[kind * codes.UNITS + unit] += clipped

    def _hidden_unit(self, unit: int) -> int:
        total = 0
        at = unit * codes.SUMS
        for index in range(codes.SUMS):
            total += self._hidden[at + index] * self._sums[index]
        return (total >> codes.WEIGHT_BITS) + self._hidden_bias[unit]
