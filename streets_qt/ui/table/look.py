"""The player's choices about how the table looks and moves."""

from dataclasses import dataclass, field
from enum import StrEnum

from streets_qt.ui.art.deck import ASPECT, Deck
from streets_qt.ui.art.felts import Felt
from streets_qt.ui.table.grid import Arrangement


class Speed(StrEnum):
    NONE = "none"
    FAST = "fast"
    NORMAL = "normal"
    SLOW = "slow"

    @property
    def pace(self) -> float:
        """How many times its normal length an animation takes."""
        return {Speed.NONE: 0.0, Speed.FAST: 0.55, Speed.NORMAL: 1.0, Speed.SLOW: 2.0}[self]


@dataclass(frozen=True, slots=True)
class Look:
    deck: Deck = field(default_factory=Deck)
    felt: Felt = Felt.GREEN
    left_handed: bool = False
    waste_top_only: bool = False
    speed: Speed = Speed.NORMAL

    @property
    def arrangement(self) -> Arrangement:
        """The part of the look that decides where cards lie."""
        return Arrangement(
            ASPECT,
            self.deck.column_strip,
            self.deck.waste_strip,
            self.deck.waste_row_strip,
            self.left_handed,
            self.waste_top_only,
        )
