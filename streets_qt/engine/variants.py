"""The ten games, as rows of data."""

import re
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from enum import Enum
from types import MappingProxyType
from typing import Final

from streets_qt.engine.cards import ALL_CARDS, Card, Suit

MOST_COLUMNS: Final = 16
MOST_DEPTH: Final = 9
MOST_PASSES: Final = 9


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
    """The rules of one game. `depth` cards are dealt to each column, `face_down` of them hidden.

    Raises ValueError, naming the option, for values that make no game or that cannot be played.
    """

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

    def __post_init__(self) -> None:
        if not (isinstance(self.name, str) and re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", self.name)):
            raise ValueError(f"name must be lower-case words joined by hyphens, not {self.name!r}")
        if not (isinstance(self.title, str) and self.title.strip()):
            raise ValueError(f"title must be some text, not {self.title!r}")
        self._check_type("building", Building)
        self._check_type("runs_move_whole", bool)
        self._check_type("takes_back", bool)
        self._check_type("auto_lift", AutoLift)
        self._check_count("columns", 1, MOST_COLUMNS)
        self._check_count("depth", 1, MOST_DEPTH)
        self._check_count("face_down", 0, self.depth - 1)
        self._check_count("passes", 1, MOST_PASSES)
        if (dealt := self.columns * self.depth) > len(ALL_CARDS):
            raise ValueError(f"columns and depth deal {dealt} cards, of only {len(ALL_CARDS)}")

    def _check_type(self, option: str, kind: type) -> None:
        if not isinstance(value := getattr(self, option), kind):
            raise ValueError(f"{option} must be a {kind.__name__}, not {value!r}")

    def _check_count(self, option: str, least: int, most: int) -> None:
        if type(value := getattr(self, option)) is not int or not least <= value <= most:
            raise ValueError(f"{option} must be a number from {least} to {most}, not {value!r}")

    def uses_only(self, *options: str) -> bool:
        """Whether each optional rule but these has its default.

        A safe lift or a pruning rule names the options that its argument covers. So it stands
        aside for an option that is added later, until someone has argued that one too.
        """
        return all(
            getattr(self, option.name) == option.default
            for option in fields(self)
            if option.default is not MISSING and option.name not in (*options, "auto_lift")
        )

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
