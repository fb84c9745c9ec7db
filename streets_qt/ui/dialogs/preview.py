"""A corner of the table, painted as the settings now have it."""

from typing import Final

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from streets_qt.engine.cards import Face, Suit
from streets_qt.model.settings import Settings
from streets_qt.ui.art.card_art import CardArt
from streets_qt.ui.art.theme import is_dark
from streets_qt.ui.preferences import FELT, HIGH_CONTRAST, chosen_deck

_CARD_WIDTH: Final = 72
_GAP: Final = 18
_COLUMN: Final = (Face(Suit.SPADES, 13), Face(Suit.HEARTS, 12))
_WASTE: Final = (
    Face(Suit.CLUBS, 3),
    Face(Suit.HEARTS, 8),
    Face(Suit.SPADES, 5),
    Face(Suit.DIAMONDS, 10),
)
_HOME: Final = Face(Suit.CLUBS, 1)


class Preview(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.setAccessibleName(self.tr("Preview of the table and the cards"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        settings.changed.connect(self._repaint)

    def minimumSizeHint(self) -> QSize:
        return QSize(6 * _CARD_WIDTH + _GAP, 144)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        settings, ratio = self._settings, self.devicePixelRatioF()
        art = CardArt(chosen_deck(settings), _CARD_WIDTH, ratio)
        surface = settings.get(FELT).surface(is_dark(), settings.get(HIGH_CONTRAST))
        cards = self._lay_out(art)
        right = cards[-1][0].x() + _CARD_WIDTH
        lowest = max(place.y() for place, _ in cards) + art.size.height()
        origin = QPointF((self.width() - right) // 2, (self.height() - lowest) // 2)
        margin = QPointF(art.shadow_margin, art.shadow_margin)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, surface.pixmap(self.size(), ratio))
            for place, picture in cards:
                painter.drawPixmap(origin + place - margin, art.shadow())
                painter.drawPixmap(origin + place, picture)

    def _lay_out(self, art: CardArt) -> list[tuple[QPointF, QPixmap]]:
        """The stock, a fanned waste, a column and a foundation, from left to right."""
        pitch = _CARD_WIDTH + _GAP
        fan = round(art.deck.waste_strip * _CARD_WIDTH)
        step = round(art.deck.column_strip * art.size.height())
        column = 2 * pitch + fan * (len(_WASTE) - 1)
        return [
            (QPointF(0, 0), art.back()),
            *((QPointF(pitch + n * fan, 0), art.face(face)) for n, face in enumerate(_WASTE)),
            *((QPointF(column, n * step), art.face(face)) for n, face in enumerate(_COLUMN)),
            (QPointF(column + pitch, 0), art.face(_HOME)),
        ]

    def _repaint(self) -> None:
        self.update()
