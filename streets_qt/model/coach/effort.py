"""How long the coach may think."""

import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, NamedTuple

if TYPE_CHECKING:
    from streets_qt.solver import Budget

_INTERPRETED_PATIENCE: Final = 8
_MOST_THREADS: Final = 4


class Look(NamedTuple):
    """One search: its time for the compiled solver, and whether it may use spare cores."""

    seconds: float
    spare_cores: bool = False


GLANCE: Final = Look(0.12)
SHORT_LOOK: Final = Look(0.4)
LOOK: Final = Look(1.0)
HARD_LOOK: Final = Look(3.0, spare_cores=True)


@dataclass(frozen=True, slots=True)
class Effort:
    """Turns a look into a budget: by the clock, or by nodes so that every run is the same."""

    nodes_a_second: int | None = None
    seed: int | None = None

    @staticmethod
    def of_nodes(nodes_a_second: int) -> "Effort":
        """So many nodes stand for a second, on one thread, and the dealer is seeded."""
        return Effort(nodes_a_second, seed=1)

    @property
    def is_slow(self) -> bool:
        """Whether the clock is timing the interpreted solver, which also holds the GIL."""
        from streets_qt.solver.build import IS_COMPILED

        return self.nodes_a_second is None and not IS_COMPILED

    def budget(self, look: Look) -> "Budget":
        from streets_qt.solver import Budget

        if self.nodes_a_second is not None:
            return Budget(nodes=max(1, round(look.seconds * self.nodes_a_second)))
        return Budget(seconds=look.seconds * (_INTERPRETED_PATIENCE if self.is_slow else 1))

    def threads(self, look: Look) -> int:
        """One core is left to the window."""
        if look.spare_cores and self.nodes_a_second is None and not self.is_slow:
            return max(1, min((os.cpu_count() or 1) - 1, _MOST_THREADS))
        return 1
