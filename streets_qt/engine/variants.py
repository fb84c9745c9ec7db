"""A game's rules as a value of each option, and the games of `resources/variants.json`."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from importlib import resources
from types import MappingProxyType
from typing import Any, Final

from streets_qt.engine.cards import ACE, ALL_CARDS, FACES, KING, Card, Suit
from streets_qt.engine.options import (
    ALL_COVERED,
    ALTERNATE,
    DEALT,
    OPTIONS,
    Building,
    Layout,
    Runs,
    Spaces,
    Words,
    Written,
    words_for_steps,
    words_without_stock,
)
from streets_qt.translation import translate


class AutoLift(Enum):
    """It says which cards go to the foundations by themselves."""

    ALL = "all"
    SAFE = "safe"
    OFF = "off"


class Scoring(Enum):
    """It says which score the player is shown. `engine/scoring.py` works out both."""

    NONE = "none"
    STANDARD = "standard"
    VEGAS = "vegas"


class RulesError(ValueError):
    """The options make no game. The message names those that clash, and `reason` does not."""

    def __init__(self, reason: str, *clashing: str) -> None:
        super().__init__(f"{', '.join(clashing)}: {reason}" if clashing else reason)
        self.reason = reason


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
    layout: Layout = Layout.ROWS
    draw: int = 1
    auto_lift: AutoLift = AutoLift.SAFE
    scoring: Scoring = Scoring.NONE
    also_called: tuple[str, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        if self.stock_size < (self.base == DEALT):  # A dealt base has a card on it in the stock.
            why = translate("Rules", "there are too few cards for that deal")
            raise RulesError(why, "decks", "columns", "depth", *["layout"] * self.is_in_steps)
        if self.face_down >= self.depth and not self.is_in_steps:
            why = translate("Rules", "the last card of each column must be face up")
            raise RulesError(why, "face_down", "depth")
        if self.bases_out and self.base == DEALT:
            why = translate("Rules", "the foundations cannot be started before their rank is dealt")
            raise RulesError(why, "bases_out", "base")
        if self.take_back and self.foundation_building is Building.OTHER_COLOUR:
            why = translate("Rules", "cards cannot come back from foundations of mixed colours")
            raise RulesError(why, "take_back", "foundation_building")

    @property
    def cards(self) -> tuple[Card, ...]:
        return ALL_CARDS[: self.decks * len(FACES)]

    @property
    def stock_size(self) -> int:
        """Count the cards that the deal leaves in the stock."""
        bases = len(Suit) * self.decks if self.bases_out else int(self.base == DEALT)
        return len(self.cards) - sum(self.depths) - bases

    @property
    def depths(self) -> tuple[int, ...]:
        """Count the cards that the deal gives each column."""
        return tuple(self.depth + self.is_in_steps * slot for slot in range(self.columns))

    @property
    def is_in_steps(self) -> bool:
        return self.layout is Layout.STEPS

    @property
    def hides_cards(self) -> bool:
        """Say whether the deal lays any card of a column face down."""
        return bool(self.face_down_rows(max(self.depths)))

    @property
    def face_down_step(self) -> int:
        """Say how many rows apart the face-down cards of a column lie."""
        return 2 if self.face_down == ALTERNATE else 1

    def face_down_rows(self, depth: int) -> range:
        """List the rows, from 0, that are dealt face down in a column of that many cards."""
        most = depth if self.face_down in (ALTERNATE, ALL_COVERED) else self.face_down
        return range(self.face_down_step - 1, min(most, depth - 1), self.face_down_step)

    @property
    def options(self) -> dict[str, Written]:
        return {
            name: next(text for text, held in option.values.items() if held == getattr(self, name))
            for name, option in OPTIONS.items()
        }

    @property
    def differences(self) -> dict[str, Written]:
        """Give the options that are not those of Forty Thieves."""
        return {name: text for name, text in self.options.items() if not self._is_default(name)}

    def words(self, option: str) -> Words:
        """Say what an option means beside the others: `STREETS.words("building").rule`."""
        value = getattr(self, option)
        return (
            (words_for_steps(option, value) if self.is_in_steps else None)
            or (None if self.stock_size else words_without_stock(option, value))
            or OPTIONS[option].words(value)
        )

    def uses_only(self, *options: str) -> bool:
        """Say whether each rule but these is as in Forty Thieves. The deal's shape is no rule.

        A safe lift or a pruning rule names the options that its argument covers. So it stands
        aside for an option that is added later, until someone has argued that one too.
        """
        covered = (*options, "columns", "depth", "face_down", "bases_out", "layout")
        return all(self._is_default(option) for option in OPTIONS if option not in covered)

    def builds(self, card: Card, onto: Card) -> bool:
        """Say whether `card` may be laid on `onto` in a column."""
        above = card.rank % KING + 1 if self.wrap else card.rank + 1
        return onto.rank == above and self.building.allows(card.suit, onto.suit)

    def _is_default(self, option: str) -> bool:
        return bool(getattr(self, option) == self.__dataclass_fields__[option].default)


def _listed(name: str, row: dict[str, Any]) -> Variant:
    title, others = row.pop("title"), tuple(row.pop("also_called", ()))
    auto_lift = AutoLift(row.pop("auto_lift", AutoLift.SAFE))
    scoring = Scoring(row.pop("scoring", Scoring.NONE))
    options: dict[str, Any] = {option: OPTIONS[option].values[text] for option, text in row.items()}
    return Variant(name, title, **options, auto_lift=auto_lift, scoring=scoring, also_called=others)


_ROWS: Final = json.loads((resources.files("streets_qt.resources") / "variants.json").read_bytes())

VARIANTS: Final[Mapping[str, Variant]] = MappingProxyType(
    {name: _listed(name, row) for name, row in _ROWS.items()}
)
STREETS: Final = VARIANTS["streets"]
FORTY_THIEVES: Final = VARIANTS["forty-thieves"]
KLONDIKE: Final = VARIANTS["klondike"]
BEST_KNOWN: Final = (STREETS, FORTY_THIEVES, KLONDIKE, VARIANTS["klondike-by-threes"])
"""The first launch offers these, and they head each list of variants."""


def find_variant(text: str) -> Variant | None:
    """Find the variant that `forty-thieves`, `Rank & File` or another of its names stands for."""
    typed = _letters(text)
    named = (
        each for each in VARIANTS.values() if typed in map(_letters, (each.name, *each.also_called))
    )
    return VARIANTS.get(text) or next(named, None)


def _letters(name: str) -> str:
    """Drop what people type in many ways, so that `8x8` and `klondike draw 3` are found."""
    return re.sub("[-()]", "", as_name(name))


def as_name(text: str) -> str:
    plain = re.sub("['’.]", "", text.lower()).replace("&", " and ")
    return "-".join(re.findall(r"[^\s_-]+", plain))
