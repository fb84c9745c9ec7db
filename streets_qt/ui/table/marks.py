"""A move that is pointed out on the table."""

from dataclasses import dataclass
from enum import Enum, auto

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import Move


class MarkStyle(Enum):
    HINT = auto()
    PLAYED = auto()


@dataclass(frozen=True, slots=True)
class Mark:
    """An action in the position on the table, and the cards that it would keep down."""

    action: Move
    held: frozenset[Card] = frozenset()
    style: MarkStyle = MarkStyle.HINT
