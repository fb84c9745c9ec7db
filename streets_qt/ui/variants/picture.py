"""A small picture of a variant's layout."""

from typing import Final

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from streets_qt.engine.deals import deal
from streets_qt.engine.moves import FOUNDATIONS
from streets_qt.engine.variants import Variant
from streets_qt.model.settings import Settings
from streets_qt.ui.art.card_art import CardArt
from streets_qt.ui.art.deck import ASPECT
from streets_qt.ui.preferences import FELT, chosen_deck, is_dark

_LEAST_ACROSS: Final = 10
_CARD_SHARE: Final = 0.86
_STEP: Final = 0.3


def layout_picture(variant: Variant, settings: Settings, size: QSize, ratio: float) -> QPixmap:
    """The variant's first deal, in the player's own cards and table."""
    surface = settings.get(FELT).surface(is_dark())
    picture = surface.pixmap(size, ratio)
    pitch = size.width() / (max(variant.columns, _LEAST_ACROSS) + 0.5)
    art = CardArt(chosen_deck(settings), pitch * _CARD_SHARE, ratio)
    width, height = art.size.width(), art.size.width() * ASPECT
    margin = pitch / 3

    def place(slot: int, across: int, top: float) -> QRectF:
        left = (size.width() - across * pitch + pitch - width) / 2 + slot * pitch
        return QRectF(round(left), round(top), width, height)

    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        outline = QColor(surface.ink)
        outline.setAlphaF(0.45)
        painter.setPen(QPen(outline, 1))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for slot in range(len(FOUNDATIONS)):
            slot_box = place(slot, len(FOUNDATIONS), margin).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(slot_box, width / 10, width / 10)
        for slot, cards in enumerate(deal(variant, 1).columns):
            for row, card in enumerate(cards):
                box = place(slot, variant.columns, 2 * margin + height * (1 + row * _STEP))
                side = art.back() if row < variant.face_down else art.face(card.face)
                painter.drawPixmap(box.topLeft(), side)
        stock = place(0, variant.columns, size.height() - margin - height)
        painter.drawPixmap(stock.topLeft(), art.back())
    return picture
