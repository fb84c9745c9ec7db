"""The settings that govern looks and sounds."""

from enum import Enum
from typing import Final

from streets_qt.model.settings import Key, Settings
from streets_qt.ui.art.deck import Back, Deck
from streets_qt.ui.art.felts import Felt
from streets_qt.ui.table.look import Look, Speed


class Scheme(Enum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


FELT: Final = Key("look/table", Felt.GREEN)
BACK: Final = Key("look/back", Back.LATTICE)
LARGE_INDEX: Final = Key("look/large-index", False)
FOUR_COLOURS: Final = Key("look/four-colours", False)
HIGH_CONTRAST: Final = Key("look/high-contrast", False)
LEFT_HANDED: Final = Key("look/left-handed", False)
WASTE_TOP_ONLY: Final = Key("look/waste-top-only", False)
SPEED: Final = Key("look/animation", Speed.NORMAL)
SCHEME: Final = Key("look/scheme", Scheme.SYSTEM)
SOUND: Final = Key("window/sound", False)
LANGUAGE: Final = Key("window/language", "")
"""A language's code, or empty to follow the system."""


def chosen_deck(settings: Settings) -> Deck:
    return Deck(
        large_index=settings.get(LARGE_INDEX),
        four_colours=settings.get(FOUR_COLOURS),
        high_contrast=settings.get(HIGH_CONTRAST),
        back=settings.get(BACK),
    )


def chosen_look(settings: Settings) -> Look:
    return Look(
        deck=chosen_deck(settings),
        felt=settings.get(FELT),
        left_handed=settings.get(LEFT_HANDED),
        waste_top_only=settings.get(WASTE_TOP_ONLY),
        speed=settings.get(SPEED),
    )
