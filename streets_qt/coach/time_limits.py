"""How long the coach may think."""

import os
from dataclasses import dataclass
from typing import Final, NamedTuple

from streets_qt.solver import Budget, build
from streets_qt.solver.fair.plans import FAIR_NODES

_INTERPRETED_SLOWNESS: Final = 8


class TimeLimit(NamedTuple):
    """One search: its time for the compiled solver, and whether it may use spare cores."""

    seconds: float
    spare_cores: bool = False


QUICK: Final = TimeLimit(0.12)
SHORT: Final = TimeLimit(0.4)
NORMAL: Final = TimeLimit(1.0)
LONG: Final = TimeLimit(3.0, spare_cores=True)
PROOF: Final = TimeLimit(10.0)
"""This is long enough to prove most lost deals."""
UNASKED: Final = TimeLimit(30.0)
LONGER: Final = TimeLimit(60.0)


@dataclass(frozen=True, slots=True)
class Budgets:
    """Turns a time limit into a budget by the clock.

    With `nodes_a_second` it is by nodes, on one thread, so that every run is the same. `seed` does
    that for the search for winnable deals.
    """

    nodes_a_second: int | None = None
    seed: int | None = None
    most_threads: int = 4
    fair_nodes: int = FAIR_NODES

    @property
    def is_slow(self) -> bool:
        """Whether the clock is timing the interpreted solver, which also holds the GIL."""
        return self.nodes_a_second is None and not build.IS_COMPILED

    def budget(self, limit: TimeLimit) -> Budget:
        if self.nodes_a_second is not None:
            return Budget(nodes=max(1, round(limit.seconds * self.nodes_a_second)))
        return Budget(seconds=limit.seconds * (_INTERPRETED_SLOWNESS if self.is_slow else 1))

    @property
    def spare_threads(self) -> int:
        """Work that the player waits for has so many, which leave one core to the window."""
        if self.nodes_a_second is None and not self.is_slow:
            return max(1, min((os.cpu_count() or 1) - 1, self.most_threads))
        return 1

    def threads(self, limit: TimeLimit) -> int:
        return self.spare_threads if limit.spare_cores else 1
