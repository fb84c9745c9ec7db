"""The soft shadow that a card casts on what lies beneath it."""

from typing import Final, NamedTuple

from PySide6.QtGui import QColor, QPainter

from streets_qt.ui.art.drawing import CARD, CARD_RADIUS, grown

MARGIN: Final = 16
"""How far past the card a shadow may reach, in card units."""

_LAYERS: Final = 14


class Shadow(NamedTuple):
    """`drop` and `blur` are in card units, and `darkness` is the alpha of each layer."""

    drop: float
    blur: float
    darkness: int

    def paint(self, painter: QPainter) -> None:
        """Lay faint cards on one another, crowded near the card's edge and sparse far from it."""
        painter.setBrush(QColor(0, 0, 0, self.darkness))
        for layer in range(_LAYERS):
            spread = self.blur * (1.4 * ((layer + 1) / _LAYERS) ** 1.6 - 0.4)
            radius = CARD_RADIUS + self.blur / 4 + spread
            painter.drawRoundedRect(grown(CARD, spread).translated(0, self.drop), radius, radius)


RESTING: Final = Shadow(drop=0.7, blur=3, darkness=5)
LIFTED: Final = Shadow(drop=5.5, blur=10, darkness=8)
