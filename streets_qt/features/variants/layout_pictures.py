"""Small pictures of the variants' layouts."""

from functools import cache, partial
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from streets_qt.engine.deals import deal
from streets_qt.engine.variants import Variant
from streets_qt.model.settings import Settings
from streets_qt.ui.art.cards import CardArt
from streets_qt.ui.table_settings import FELT, chosen_deck
from streets_qt.ui.theme import is_dark

_LEAST_ACROSS: Final = 10
_CARD_SHARE: Final = 0.86
_STEP: Final = 0.3


class LayoutPictures:
    """Pictures of one size, in the player's own cards and table. They share their cards."""

    def __init__(self, settings: Settings, size: QSize, ratio: float) -> None:
        self._size = size
        self._surface = settings.get(FELT).surface(is_dark())
        self._cloth = self._surface.pixmap(size, ratio)
        self._art_of_width = cache(partial(CardArt, chosen_deck(settings), ratio=ratio))

    def of(self, variant: Variant) -> QPixmap:
        """The variant's first deal."""
        position = deal(variant, 1)
        piles = position.foundation_piles
        pitch = self._size.width() / (max(variant.columns, len(piles), _LEAST_ACROSS) + 0.5)
        art = self._art_of_width(pitch * _CARD_SHARE)
        height, margin = art.size.height(), pitch / 3
        room = self._size.height() - 4 * margin - 3 * height
        step = min(height * _STEP, room / max(variant.depth - 1, 1))

        def place(slot: int, across: int, top: float) -> QPointF:
            left = (self._size.width() - (across - 1) * pitch - art.size.width()) / 2
            return QPointF(round(left + slot * pitch), round(top))

        outline = QColor(self._surface.ink)
        outline.setAlphaF(0.45)
        picture = self._cloth.copy()
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(outline, 1))
            for slot, pile in enumerate(piles):
                box = QRectF(place(slot, len(piles), margin), art.size)
                painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), pitch / 12, pitch / 12)
                for card in position.cards(pile):
                    painter.drawPixmap(box.topLeft(), art.face(card.face))
            for slot, cards in enumerate(position.columns):
                for row, card in enumerate(cards):
                    top = 2 * margin + height + row * step
                    side = art.back() if row in variant.face_down_rows else art.face(card.face)
                    painter.drawPixmap(place(slot, variant.columns, top), side)
            bottom = self._size.height() - margin - height
            painter.drawPixmap(place(0, max(variant.columns, len(piles)), bottom), art.back())
        return picture
