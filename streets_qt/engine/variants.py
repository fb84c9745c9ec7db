"""The ten games, as rows of data."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from types import MappingProxyType
from typing import Final

from streets_qt.engine.cards import Card, Suit


class Building(Enum):
    """Which suits a card may be built on."""

    SAME_SUIT = "same-suit"
    OTHER_COLOUR = "other-colour"
    OTHER_SUIT = "other-suit"

    def allows(self, suit: Suit, onto: Suit) -> bool:
        if self is Building.SAME_SUIT:
            return suit == onto
        if self is Building.OTHER_COLOUR:
            return suit.is_red != onto.is_red
        return suit != onto


class AutoLift(Enum):
    """Which cards go to the foundations by themselves."""

    ALL = "all"
    SAFE = "safe"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Variant:
    """The rules of one game. `depth` cards are dealt to each column, `face_down` of them hidden."""

    name: str
    title: str
    columns: int
    depth: int
    building: Building
    face_down: int = 0
    runs_move_whole: bool = False
    passes: int = 1
    takes_back: bool = False
    auto_lift: AutoLift = AutoLift.SAFE

    def builds(self, card: Card, onto: Card) -> bool:
        """Whether `card` may be laid on `onto` in a column."""
        return card.rank + 1 == onto.rank and self.building.allows(card.suit, onto.suit)


_SUIT, _COLOUR = Building.SAME_SUIT, Building.OTHER_COLOUR

STREETS: Final = Variant(
    "streets", "Streets", 10, 4, _COLOUR, takes_back=True, auto_lift=AutoLift.ALL
)
FORTY_THIEVES: Final = Variant("forty-thieves", "Forty Thieves", 10, 4, _SUIT)

_ROWS: Final = (
    STREETS,
    FORTY_THIEVES,
    Variant("josephine", "Josephine", 10, 4, _SUIT, runs_move_whole=True),
    Variant("limited", "Limited", 12, 3, _SUIT),
    Variant("maria", "Maria", 9, 4, _COLOUR),
    Variant("number-ten", "Number Ten", 10, 4, _COLOUR, face_down=2, runs_move_whole=True),
    Variant("rank-and-file", "Rank and File", 10, 4, _COLOUR, face_down=3, runs_move_whole=True),
    Variant("emperor", "Emperor", 10, 4, _COLOUR, face_down=3, takes_back=True),
    Variant("indian", "Indian", 10, 3, Building.OTHER_SUIT, face_down=1),
    Variant("forty-and-eight", "Forty and Eight", 8, 4, _SUIT, passes=2),
)

VARIANTS: Final[Mapping[str, Variant]] = MappingProxyType({row.name: row for row in _ROWS})


def find_variant(text: str) -> Variant | None:
    """The variant that `forty-thieves`, `Forty Thieves` or `Rank & File` names, if any."""
    return VARIANTS.get("-".join(re.findall(r"[^\s_-]+", text.lower().replace("&", " and "))))
