"""A few cards on the table, as the settings have them."""

from typing import Final

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from streets_qt.engine.cards import Face, Suit
from streets_qt.model.settings import Settings
from streets_qt.ui.art.cards import CardArt
from streets_qt.ui.table_settings import chosen_look
from streets_qt.ui.theme import is_dark

_CARD_WIDTH: Final = 72
_CARD_HEIGHT: Final = 101
_PREVIEW_GAP: Final = 18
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
        self.setMinimumSize(6 * _CARD_WIDTH + _PREVIEW_GAP, 140)
        settings.changed.connect(self._repaint)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, ratio = chosen_look(self._settings), self.devicePixelRatioF()
        art = CardArt(look.deck, min(_CARD_WIDTH, _CARD_HEIGHT / look.deck.aspect), ratio)
        surface = look.felt.surface(is_dark(), look.deck.high_contrast)
        cards = self._lay_out(art)
        right = cards[-1][0].x() + art.size.width()
        lowest = max(place.y() for place, _ in cards) + art.size.height()
        origin = QPointF((self.width() - right) // 2, (self.height() - lowest) // 2)
        margin = QPointF(art.shadow_margin, art.shadow_margin)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, surface.pixmap(self.size(), ratio))
            for place, picture in cards:
                painter.drawPixmap(origin + place - margin, art.shadow())
                painter.drawPixmap(origin + place, picture)

    def _lay_out(self, art: CardArt) -> list[tuple[QPointF, QPixmap]]:
        """Place the stock, a fanned waste, a column and a foundation, from left to right."""
        pitch = art.size.width() + _PREVIEW_GAP
        fan = round(art.deck.waste_strip * art.size.width())
        step = round(art.deck.column_strip * art.size.height())
        column = 2 * pitch + fan * (len(_WASTE) - 1)
        places = range(len(_WASTE))[:: -1 if art.deck.fans_to_the_left else 1]
        return [
            (QPointF(0, 0), art.back()),
            *(
                (QPointF(pitch + n * fan, 0), art.face(face))
                for n, face in zip(places, _WASTE, strict=True)
            ),
            *((QPointF(column, n * step), art.face(face)) for n, face in enumerate(_COLUMN)),
            (QPointF(column + pitch, 0), art.face(_HOME)),
        ]

    def _repaint(self) -> None:
        self.update()
