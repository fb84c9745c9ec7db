"""The player's choices about how the table looks and moves, and the settings that hold them."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from streets_qt.model.settings import Key, Settings
from streets_qt.ui.art.deck import Back, Deck
from streets_qt.ui.art.deck_pictures import DECKS_FOLDER, DeckPictures, saved_pictures
from streets_qt.ui.art.felts import Felt


class Speed(StrEnum):
    NONE = "none"
    FAST = "fast"
    NORMAL = "normal"
    SLOW = "slow"

    @property
    def pace(self) -> float:
        """An animation takes this many times its normal length."""
        return {Speed.NONE: 0.0, Speed.FAST: 0.55, Speed.NORMAL: 1.0, Speed.SLOW: 2.0}[self]


@dataclass(frozen=True, slots=True)
class Look:
    deck: Deck = field(default_factory=Deck)
    felt: Felt = Felt.GREEN
    left_handed: bool = False
    waste_top_only: bool = False
    speed: Speed = Speed.NORMAL


FELT: Final = Key("look/table", Felt.GREEN)
DECK: Final = Key("look/deck", "")
"""The name of a file of `DeckPictures`, or nothing for the built-in deck."""
BACK: Final = Key("look/back", Back.LATTICE)
LARGE_INDEX: Final = Key("look/large-index", False)
FOUR_COLOURS: Final = Key("look/four-colours", False)
HIGH_CONTRAST: Final = Key("look/high-contrast", False)
LEFT_HANDED: Final = Key("look/left-handed", False)
WASTE_TOP_ONLY: Final = Key("look/waste-top-only", False)
SPEED: Final = Key("look/animation", Speed.NORMAL)
TWO_CLICKS: Final = Key("play/two-clicks", False)
SPEAK_BY_DESCRIPTION: Final = Key("play/speak-by-description", False)


def chosen_pictures(settings: Settings) -> DeckPictures | None:
    name = settings.get(DECK)
    return saved_pictures(settings.data_dir / DECKS_FOLDER / name) if name else None


def chosen_look(settings: Settings) -> Look:
    deck = Deck(
        large_index=settings.get(LARGE_INDEX),
        four_colours=settings.get(FOUR_COLOURS),
        high_contrast=settings.get(HIGH_CONTRAST),
        back=settings.get(BACK),
        pictures=chosen_pictures(settings),
    )
    return Look(
        deck=deck,
        felt=settings.get(FELT),
        left_handed=settings.get(LEFT_HANDED),
        waste_top_only=settings.get(WASTE_TOP_ONLY),
        speed=settings.get(SPEED),
    )
