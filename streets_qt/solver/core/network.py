"""How promising a position is, by a small network over its facts."""

from collections.abc import Sequence
from typing import Final

from streets_qt.solver.core import features as facts
from streets_qt.solver.core.features import Features
from streets_qt.solver.core.memory import blank

_UNITS: Final = 32


class Network:
    """Sums a row of weights for each fact, clips the sums at zero, and weighs them by stage.

    `weights` holds, for each pass, a row for each fact, then a row for each stage, in 512ths. A
    value is the log-odds of a win, in 1024ths.
    """

    def __init__(self, features: Features, weights: Sequence[int]) -> None:
        self.features = features
        self._weights = weights
        self._sums = blank(_UNITS)

    def value(self) -> int:
        self.features.describe()
        first = (self.features.board.pass_number - 1) * (facts.ROWS + facts.STAGES)
        for unit in range(32):
            self._sums[unit] = 0
        for index in range(self.features.count):
            row = (first + self.features.row[index]) * 32
            for unit in range(32):
                self._sums[unit] += self._weights[row + unit]
        row = (first + facts.ROWS + self.features.stage) * 32
        total = self._sums[0] * 512
        for unit in range(32):
            total += max(self._sums[unit], 0) * self._weights[row + unit]
        return total >> 8
