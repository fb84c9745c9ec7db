"""What the solver answers."""

from dataclasses import dataclass
from enum import Enum

from streets_qt.engine.moves import Move


class Verdict(Enum):
    """WINNABLE has a replayed line, and LOST a proof. Anything else is UNKNOWN."""

    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Analysis:
    """What a search found. `moves` wins under the bare rules, and is empty unless WINNABLE."""

    verdict: Verdict
    moves: tuple[Move, ...]
    nodes: int
    seconds: float
