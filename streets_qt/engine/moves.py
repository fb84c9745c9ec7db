"""Piles, moves between them, and how a move is written."""

import re
from dataclasses import dataclass, field
from enum import Enum
from typing import Final, NamedTuple

from streets_qt.engine.cards import MOST_DECKS, Face, find_face


class Zone(Enum):
    STOCK = "stock"
    WASTE = "waste"
    COLUMN = "column"
    FOUNDATION = "foundation"


class Pile(NamedTuple):
    """A place on the table. Columns count from 0. So do foundations, a suit's side by side."""

    zone: Zone
    slot: int = 0


STOCK: Final = Pile(Zone.STOCK)
WASTE: Final = Pile(Zone.WASTE)
FOUNDATIONS: Final = tuple(Pile(Zone.FOUNDATION, slot) for slot in range(4 * MOST_DECKS))
HOME: Final = Pile(Zone.FOUNDATION, -1)
"""It stands for whichever foundation fits, since a move's text does not say which."""


def column(slot: int) -> Pile:
    return Pile(Zone.COLUMN, slot)


@dataclass(frozen=True, slots=True)
class Move:
    """A move. Make one with `Move.parse("3-7")`, and write one with `str()`.

    `face` names the card of a take-back. `foundation` picks a slot where several would do;
    only the eye can tell, so it plays no part in comparisons.
    """

    source: Pile
    target: Pile
    count: int = 1
    face: Face | None = None
    foundation: int | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

    def __str__(self) -> str:
        if self.source == STOCK:
            return "d"
        source = self.face or ("w" if self.source == WASTE else self.source.slot + 1)
        target = "f" if self.target == HOME else self.target.slot + 1
        return f"{source}-{target}" + (f"x{self.count}" if self.count > 1 else "")

    @staticmethod
    def parse(text: str) -> "Move":
        """Read `d`, `3-7`, `w-f`, `7S-4` or `3-7x4`. Raises ValueError for anything else."""
        if text.lower() == "d":
            return DRAW
        match = _MOVE.fullmatch(text.lower())
        if match is None or (match["card"] and not find_face(match["card"])):
            raise ValueError(f"not a move: {text!r}")
        target = column(int(match["to"]) - 1) if match["to"] else HOME
        count = int(match["count"] or 1)
        if match["card"]:
            return Move(HOME, target, count, find_face(match["card"]))
        return Move(column(int(match["from"]) - 1) if match["from"] else WASTE, target, count)


DRAW: Final = Move(STOCK, WASTE)

_NUMBER: Final = "[1-9][0-9]?"
_MOVE: Final = re.compile(
    rf"(?:w|(?P<from>{_NUMBER})|(?P<card>\w\w?\D))-(?:f|(?P<to>{_NUMBER}))(?:x(?P<count>{_NUMBER}))?"
)


Line = tuple[Move, ...]
