"""The player's choice of deck, and the measures that a table needs to lay it out."""

from dataclasses import dataclass
from enum import Enum
from typing import Final

from PySide6.QtGui import QColor

from streets_qt.engine.cards import Suit
from streets_qt.translation import translate
from streets_qt.ui.art.deck_pictures import DeckPictures

ASPECT: Final = 1.4
"""A built-in card's height over its width."""

CORNER: Final = 0.07
"""The radius of a card's corner over its width."""

# In the order of `Suit`. Streets builds on the other colour, so with four colours the black suits
# stay cool and dark, and the red suits warm and light.
_TWO_INKS: Final = ("#17181f", "#17181f", "#cf1a2b", "#cf1a2b")
_FOUR_INKS: Final = ("#0b35a8", "#17181f", "#ea2236", "#d96200")
_STARK_INKS: Final = ("#000000", "#000000", "#d4000f", "#d4000f")


class Back(Enum):
    """The designs for the back of the cards. Each value names a file in `resources/backs`."""

    LATTICE = "lattice"
    SUNBURST = "sunburst"
    SCALES = "scales"
    PAVING = "paving"
    STARS = "stars"

    @property
    def title(self) -> str:
        return {
            Back.LATTICE: translate("Back", "Lattice"),
            Back.SUNBURST: translate("Back", "Sunburst"),
            Back.SCALES: translate("Back", "Scales"),
            Back.PAVING: translate("Back", "Paving"),
            Back.STARS: translate("Back", "Stars"),
        }[self]


@dataclass(frozen=True, slots=True)
class Deck:
    """How the cards look.

    The rank stands in the top left corner. Its suit stands both beneath it and in the top right
    corner, so a card can be read from a strip along its left edge or along its top. Another deck's
    `pictures` take the place of all the faces and of the back.
    """

    large_index: bool = False
    four_colours: bool = False
    high_contrast: bool = False
    back: Back = Back.LATTICE
    pictures: DeckPictures | None = None

    @property
    def aspect(self) -> float:
        """This is a card's height over its width."""
        return self.pictures.aspect if self.pictures else ASPECT

    @property
    def fans_to_the_left(self) -> bool:
        """A row of cards must leave their indices in sight."""
        return bool(self.pictures and self.pictures.has_index_only_at_right)

    @property
    def _has_large_index(self) -> bool:
        return self.large_index and not self.pictures

    @property
    def column_strip(self) -> float:
        """This share of a card's height holds its rank and suit, side by side."""
        return 0.21 if self.large_index or self.pictures else 0.15

    @property
    def waste_strip(self) -> float:
        """This share of a card's width holds its rank and suit, one above the other."""
        return 0.32 if self._has_large_index else 0.22

    @property
    def waste_row_strip(self) -> float:
        """The rank and the suit beneath it reach down this share of a card's height."""
        return 0.38 if self._has_large_index else 0.26

    def ink(self, suit: Suit) -> QColor:
        if self.four_colours:
            return QColor(_FOUR_INKS[suit])
        return QColor((_STARK_INKS if self.high_contrast else _TWO_INKS)[suit])
