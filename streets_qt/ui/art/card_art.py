"""The pixmaps of one deck at one size."""

import math
from collections.abc import Callable, Hashable
from enum import Enum

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPen, QPixmap

from streets_qt.engine.cards import SUIT_LETTERS, Face, Suit
from streets_qt.ui.art import shadows
from streets_qt.ui.art.deck import ASPECT, Deck
from streets_qt.ui.art.drawing import (
    CARD,
    CARD_RADIUS,
    Drawings,
    blank_image,
    grown,
    painting,
    placed,
)
from streets_qt.ui.art.faces import FacePrinter
from streets_qt.ui.art.felts import Surface


class SlotMark(Enum):
    """What an empty place shows. A value is the id of a mark in `cards/slots.svg`."""

    PLAIN = None
    TURN_OVER = "turn-over"
    SPENT = "spent"


class CardArt:
    """Paints each pixmap when it is first asked for, and keeps it.

    Sizes are in logical pixels, and are whole numbers of device pixels. A new size, pixel ratio or
    deck takes a new `CardArt`, so the old pixmaps go with the old one.
    """

    def __init__(self, deck: Deck, width: float, ratio: float) -> None:
        self.deck = deck
        self.ratio = ratio
        across = max(1, round(width * ratio))
        self._pixels = QSize(across, round(across * ASPECT))
        self._pixel = CARD.width() / across
        self._shadow_pixels = math.ceil(shadows.MARGIN / self._pixel)
        self._drawings = Drawings()
        self._printer = FacePrinter(deck, self._drawings)
        self._kept: dict[Hashable, QPixmap] = {}

    @property
    def size(self) -> QSizeF:
        return QSizeF(self._pixels) / self.ratio

    @property
    def shadow_margin(self) -> float:
        """How much larger than a card its shadow's pixmap is, on every side."""
        return self._shadow_pixels / self.ratio

    def face(self, face: Face) -> QPixmap:
        def paint(painter: QPainter) -> None:
            self._paint_paper(painter, tinted=self.deck.four_colours and not face.suit.is_red)
            self._printer.print_face(painter, face)

        return self._pixmap(face, paint)

    def unknown(self) -> QPixmap:
        """A card that has been turned, and that the player has yet to name."""

        def paint(painter: QPainter) -> None:
            self._paint_paper(painter)
            self._printer.print_unknown(painter)

        return self._pixmap("unknown", paint)

    def back(self) -> QPixmap:
        def paint(painter: QPainter) -> None:
            self._paint_paper(painter)
            self._drawings.paint(painter, f"backs/{self.deck.back.value}")

        return self._pixmap("back", paint)

    def shadow(self, lifted: bool = False) -> QPixmap:
        shadow = shadows.LIFTED if lifted else shadows.RESTING
        return self._pixmap(shadow, shadow.paint, self._shadow_pixels)

    def slot(self, mark: SlotMark | Suit, surface: Surface) -> QPixmap:
        """An empty place. A suit marks a foundation."""
        return self._pixmap(
            (mark, surface), lambda painter: self._paint_slot(painter, mark, surface)
        )

    def _pixmap(self, key: Hashable, paint: Callable[[QPainter], None], margin: int = 0) -> QPixmap:
        if key not in self._kept:
            image = blank_image(self._pixels + QSize(2 * margin, 2 * margin))
            with painting(image, grown(CARD, margin * self._pixel)) as painter:
                paint(painter)
            image.setDevicePixelRatio(self.ratio)
            self._kept[key] = QPixmap.fromImage(image)
        return self._kept[key]

    def _paint_paper(self, painter: QPainter, tinted: bool = False) -> None:
        """With four colours, black suits have grey paper, so they stand apart without hue."""
        top, bottom = ("#dde4ef", "#d3dbe8") if tinted else ("#fffefb", "#f6f2e8")
        if self.deck.high_contrast:
            self._paint_card(
                painter, QBrush(QColor(top if tinted else "white")), QColor("black"), 1.4
            )
            return
        paper = QLinearGradient(CARD.topLeft(), CARD.bottomLeft())
        paper.setStops([(0, QColor(top)), (1, QColor(bottom))])
        self._paint_card(painter, QBrush(paper), QColor("#97948c"), 0.6)

    def _paint_slot(self, painter: QPainter, mark: SlotMark | Suit, surface: Surface) -> None:
        ink = QColor(surface.ink)
        painter.setOpacity(0.13)
        painter.setBrush(QColor("black"))
        painter.drawRoundedRect(CARD, CARD_RADIUS, CARD_RADIUS)
        painter.setOpacity(0.85 if self.deck.high_contrast else 0.3)
        self._paint_card(painter, QBrush(Qt.BrushStyle.NoBrush), ink, 1.6)
        with placed(painter, CARD.center().x(), CARD.center().y(), 2):
            if isinstance(mark, Suit):
                self._drawings.paint_part(painter, "cards/suits", SUIT_LETTERS[mark], ink)
            elif mark.value:
                self._drawings.paint_part(painter, "cards/slots", mark.value, ink)

    def _paint_card(self, painter: QPainter, fill: QBrush, edge: QColor, weight: float) -> None:
        """A card's outline, whose edge is a whole number of pixels wide and so stays sharp."""
        width = max(1, round(weight / self._pixel)) * self._pixel
        outline = grown(CARD, -width / 2)
        painter.setBrush(fill)
        painter.setPen(QPen(edge, width))
        painter.drawRoundedRect(outline, CARD_RADIUS - width / 2, CARD_RADIUS - width / 2)
