"""The options that make a game of this family, and the games of `resources/variants.json`."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from importlib import resources
from types import MappingProxyType
from typing import Any, Final

from streets_qt.engine.cards import (
    ACE,
    ALL_CARDS,
    FACES,
    KING,
    MOST_DECKS,
    RANK_LETTERS,
    Card,
    Suit,
)
from streets_qt.translation import translate

MOST_COLUMNS: Final = 16
MOST_DEPTH: Final = 9
MOST_PASSES: Final = 9

ALTERNATE: Final = -1
"""For `face_down`: the second row, the fourth, and so on."""
UNLIMITED: Final = 10**9
"""For `passes`."""
DEALT: Final = 0
"""For `base`: the rank of a card that the deal turns up."""


class Building(Enum):
    """Which suits a card may be built on."""

    SAME_SUIT = "same-suit"
    OTHER_COLOUR = "other-colour"
    OTHER_SUIT = "other-suit"
    ANY_SUIT = "any-suit"

    def allows(self, suit: Suit, onto: Suit) -> bool:
        if self is Building.SAME_SUIT:
            return suit == onto
        if self is Building.OTHER_COLOUR:
            return suit.is_red != onto.is_red
        return self is Building.ANY_SUIT or suit != onto


class Runs(Enum):
    """Which runs move whole."""

    NONE = "none"
    ALL = "all"
    SAME_SUIT = "same-suit"

    def joins(self, card: Card, onto: Card) -> bool:
        """Whether a card that builds on another moves with it."""
        return self is Runs.ALL or (self is Runs.SAME_SUIT and card.suit == onto.suit)


class Spaces(Enum):
    """What may fill an empty column. An automatic one is filled at once, from the waste."""

    ANY = "any"
    KINGS = "kings"
    WASTE = "waste"
    AUTOMATIC = "automatic"


class AutoLift(Enum):
    """Which cards go to the foundations by themselves."""

    ALL = "all"
    SAFE = "safe"
    OFF = "off"


Written = int | str | bool
"""An option's value as files and text have it."""


def _counts(least: int, most: int) -> dict[Written, object]:
    return {count: count for count in range(least, most + 1)}


def _members(*members: Enum) -> dict[Written, object]:
    return {member.value: member for member in members}


_SWITCH: Final[dict[Written, object]] = {False: False, True: True}

OPTIONS: Final[Mapping[str, Mapping[Written, object]]] = {
    "decks": _counts(1, MOST_DECKS),
    "columns": _counts(1, MOST_COLUMNS),
    "depth": _counts(1, MOST_DEPTH),
    "face_down": _counts(0, MOST_DEPTH - 1) | {"alternate": ALTERNATE},
    "building": _members(*Building),
    "wrap": _SWITCH,
    "runs": _members(*Runs),
    "spaces": _members(*Spaces),
    "passes": _counts(1, MOST_PASSES) | {"unlimited": UNLIMITED},
    "base": {**{letter: rank for rank, letter in enumerate(RANK_LETTERS, ACE)}, "dealt": DEALT},
    "bases_out": _SWITCH,
    "foundation_building": _members(Building.SAME_SUIT, Building.OTHER_COLOUR),
    "take_back": _SWITCH,
}
"""Each option's values: as they are written, and as a `Variant` holds them."""


class RulesError(ValueError):
    """The options make no game. The message names the one at fault.

    So does `option`, where each value is allowed but they do not go together.
    """

    def __init__(self, message: str, option: str = "") -> None:
        super().__init__(message)
        self.option = option


@dataclass(frozen=True, slots=True)
class Variant:
    """The rules of one game. docs/variants.md says what each option means.

    The defaults are Forty Thieves. Raises RulesError for options that do not go together.
    """

    name: str
    title: str = field(compare=False)
    decks: int = 2
    columns: int = 10
    depth: int = 4
    face_down: int = 0
    building: Building = Building.SAME_SUIT
    wrap: bool = False
    runs: Runs = Runs.NONE
    spaces: Spaces = Spaces.ANY
    passes: int = 1
    base: int = ACE
    bases_out: bool = False
    foundation_building: Building = Building.SAME_SUIT
    take_back: bool = False
    auto_lift: AutoLift = AutoLift.SAFE
    also_called: tuple[str, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        needed = self.columns * self.depth + self.bases_dealt + (self.base == DEALT)
        if needed > len(self.cards):
            text = translate("Rules", "columns and depth need {needed} cards, of only {cards}")
            raise RulesError(text.format(needed=needed, cards=len(self.cards)), "depth")
        if self.face_down >= self.depth:
            raise RulesError(translate("Rules", "face_down must be less than depth"), "face_down")
        if self.bases_out and self.base == DEALT:
            text = translate("Rules", "bases_out does not go with a base that is dealt")
            raise RulesError(text, "bases_out")
        if self.take_back and self.foundation_building is Building.OTHER_COLOUR:
            text = translate("Rules", "take_back does not go with foundation_building other-colour")
            raise RulesError(text, "take_back")

    @property
    def cards(self) -> tuple[Card, ...]:
        return ALL_CARDS[: self.decks * len(FACES)]

    @property
    def bases_dealt(self) -> int:
        """How many cards start on the foundations."""
        return len(Suit) * self.decks if self.bases_out else int(self.base == DEALT)

    @property
    def face_down_rows(self) -> range:
        """Counted from 0."""
        return range(1, self.depth - 1, 2) if self.face_down == ALTERNATE else range(self.face_down)

    @property
    def options(self) -> dict[str, Written]:
        return {
            option: next(text for text, value in values.items() if value == getattr(self, option))
            for option, values in OPTIONS.items()
        }

    @property
    def differences(self) -> dict[str, Written]:
        """The options that are not those of Forty Thieves."""
        return {name: text for name, text in self.options.items() if not self._is_default(name)}

    def uses_only(self, *options: str) -> bool:
        """Whether each rule but these is as in Forty Thieves. The deal's shape is no rule.

        A safe lift or a pruning rule names the options that its argument covers. So it stands
        aside for an option that is added later, until someone has argued that one too.
        """
        covered = (*options, "columns", "depth", "face_down", "bases_out")
        return all(self._is_default(option) for option in OPTIONS if option not in covered)

    def builds(self, card: Card, onto: Card) -> bool:
        """Whether `card` may be laid on `onto` in a column."""
        above = card.rank % KING + 1 if self.wrap else card.rank + 1
        return onto.rank == above and self.building.allows(card.suit, onto.suit)

    def _is_default(self, option: str) -> bool:
        return bool(getattr(self, option) == self.__dataclass_fields__[option].default)


def _listed(name: str, row: dict[str, Any]) -> Variant:
    title, others = row.pop("title"), tuple(row.pop("also_called", ()))
    auto_lift = AutoLift(row.pop("auto_lift", AutoLift.SAFE))
    options: dict[str, Any] = {option: OPTIONS[option][text] for option, text in row.items()}
    return Variant(name, title, **options, auto_lift=auto_lift, also_called=others)


_ROWS: Final = json.loads((resources.files("streets_qt.resources") / "variants.json").read_bytes())

VARIANTS: Final[Mapping[str, Variant]] = MappingProxyType(
    {name: _listed(name, row) for name, row in _ROWS.items()}
)
STREETS: Final = VARIANTS["streets"]
FORTY_THIEVES: Final = VARIANTS["forty-thieves"]


def find_variant(text: str) -> Variant | None:
    """The variant that `forty-thieves`, `Rank & File` or another of its names stands for."""
    name = as_name(text)
    named = (each for each in VARIANTS.values() if name in map(as_name, each.also_called))
    return VARIANTS.get(name) or next(named, None)


def as_name(text: str) -> str:
    plain = re.sub("['’.]", "", text.lower()).replace("&", " and ")
    return "-".join(re.findall(r"[^\s_-]+", plain))
