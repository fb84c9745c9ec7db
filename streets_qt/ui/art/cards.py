"""Drawing the cards: their faces, backs, shadows and empty places, as pixmaps of one size."""

import math
from collections.abc import Callable, Hashable, Iterable
from enum import Enum
from functools import partial
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPen, QPixmap

from streets_qt.engine.cards import ACE, FACES, SUIT_LETTERS, Face, Suit
from streets_qt.ui.art.deck import ASPECT, Deck
from streets_qt.ui.art.drawing import (
    CARD,
    CARD_RADIUS,
    blank_image,
    grown,
    paint_part,
    paint_svg,
    painting,
    placed,
)
from streets_qt.ui.art.felts import Surface

_BACK: Final = "back"


class SlotMark(Enum):
    """What an empty place shows. A value is the id of a mark in `cards/slots.svg`."""

    PLAIN = None
    TURN_OVER = "turn-over"
    SPENT = "spent"
    KINGS = "kings"
    WASTE = "waste"
    AUTOMATIC = "automatic"


class CardArt:
    """Paints each pixmap when it is first asked for, and keeps it.

    Sizes are in logical pixels, and are whole numbers of device pixels. A new size, pixel ratio or
    deck takes a new `CardArt`, so the old pixmaps go with the old one.
    """

    def __init__(self, deck: Deck, width: float, ratio: float) -> None:
        self.deck = deck
        self.ratio = ratio
        across = max(1, round(width * ratio))
        self.pixels = QSize(across, round(across * deck.aspect))
        self._card = QRectF(0, 0, CARD.width(), CARD.width() * deck.aspect)
        self._pixel = CARD.width() / across
        self._shadow_pixels = math.ceil(_SHADOW_MARGIN / self._pixel)
        self._printer = FacePrinter(deck)
        self._kept: dict[Hashable, QPixmap] = {}

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.pixels) / self.ratio

    @property
    def shadow_margin(self) -> float:
        """A shadow's pixmap is this much larger than a card, on every side."""
        return self._shadow_pixels / self.ratio

    def face(self, face: Face) -> QPixmap:
        def paint(painter: QPainter) -> None:
            self._paint_paper(painter, tinted=self.deck.four_colours and not face.suit.is_red)
            self._printer.print_face(painter, face)

        return self._pixmap(face, self._copying(face) or paint)

    def pictures(self) -> list[QPixmap]:
        """Return every face, and then the back."""
        return [*map(self.face, FACES), self.back()]

    def adopt(self, pictures: Iterable[QPixmap]) -> None:
        """Take the `pictures` that were painted earlier, for the same deck and size."""
        self._kept.update(zip((*FACES, _BACK), pictures, strict=True))

    def back(self) -> QPixmap:
        def paint(painter: QPainter) -> None:
            self._paint_paper(painter)
            paint_svg(painter, f"backs/{self.deck.back.value}")

        return self._pixmap(_BACK, self._copying(None) or paint)

    def shadow(self, lifted: bool = False) -> QPixmap:
        shadow = _LIFTED if lifted else _RESTING
        return self._pixmap(shadow, partial(shadow.paint, self._card), self._shadow_pixels)

    def slot(self, mark: SlotMark | Face, surface: Surface) -> QPixmap:
        """Return an empty place. A foundation is marked with the face that starts it."""
        return self._pixmap(
            (mark, surface), lambda painter: self._paint_slot(painter, mark, surface)
        )

    def kept_down_mark(self) -> QPixmap:
        """The mark lies between a card's rank and suit, where it shows on a covered card too."""

        def paint(painter: QPainter) -> None:
            with placed(painter, 54, 11.5):
                paint_part(painter, "cards/slots", "kept-down")

        return self._pixmap("kept-down", paint)

    def _copying(self, side: Face | None) -> Callable[[QPainter], None] | None:
        """Give the way to paint a side of another deck's card, unless the deck is built in."""
        if not (pictures := self.deck.pictures):
            return None
        return lambda painter: painter.drawImage(self._card, pictures.image(side, self.pixels))

    def _pixmap(self, key: Hashable, paint: Callable[[QPainter], None], margin: int = 0) -> QPixmap:
        if key not in self._kept:
            image = blank_image(self.pixels + QSize(2 * margin, 2 * margin))
            with painting(image, grown(self._card, margin * self._pixel)) as painter:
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

    def _paint_slot(self, painter: QPainter, mark: SlotMark | Face, surface: Surface) -> None:
        ink = QColor(surface.ink)
        painter.setOpacity(0.13)
        painter.setBrush(QColor("black"))
        painter.drawRoundedRect(self._card, CARD_RADIUS, CARD_RADIUS)
        painter.setOpacity(0.85 if self.deck.high_contrast else 0.3)
        self._paint_card(painter, QBrush(Qt.BrushStyle.NoBrush), ink, 1.6)
        with placed(painter, self._card.center().x(), self._card.center().y(), 2):
            if isinstance(mark, Face):
                paint_part(painter, "cards/suits", SUIT_LETTERS[mark.suit], ink)
            elif mark.value:
                paint_part(painter, "cards/slots", mark.value, ink)
        if isinstance(mark, Face) and mark.rank != ACE:
            painter.setOpacity(0.85)
            with placed(painter, CARD.center().x(), 15, 1.4):
                paint_part(painter, "cards/ranks", str(mark)[0], ink)

    def _paint_card(self, painter: QPainter, fill: QBrush, edge: QColor, weight: float) -> None:
        """Paint a card's outline, with an edge of whole pixels, which stays sharp."""
        width = max(1, round(weight / self._pixel)) * self._pixel
        outline = grown(self._card, -width / 2)
        painter.setBrush(fill)
        painter.setPen(QPen(edge, width))
        painter.drawRoundedRect(outline, CARD_RADIUS - width / 2, CARD_RADIUS - width / 2)


_RANK_HEIGHT: Final = 16
_SUIT_HEIGHT: Final = 20
_JACK: Final = 11

# The width in pixels at which the outlines of a court card are a pixel wide.
_FINE_WIDTH: Final = 182

# The part of a court's drawing that fills a card with a large index.
_PORTRAIT: Final = QRectF(18.5, -34.5, 70, 70 * ASPECT)

# How far each ace's pip is moved down so that it looks centred, in the order of `Suit`.
_ACE_OFFSET: Final = (-2, -2, 2.5, 0)

# Each pip's place, from -1 to 1 across and down the field. Those below the middle stand inverted.
_CORNERS: Final = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX: Final = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT: Final = (*_CORNERS, (-1, -1 / 3), (1, -1 / 3), (-1, 1 / 3), (1, 1 / 3))
_PIPS: Final[dict[int, tuple[tuple[float, float], ...]]] = {
    2: ((0, -1), (0, 1)),
    3: ((0, -1), (0, 0), (0, 1)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: _SIX,
    7: (*_SIX, (0, -1 / 2)),
    8: (*_SIX, (0, -1 / 2), (0, 1 / 2)),
    9: (*_EIGHT, (0, -0.06)),
    10: (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}


class _Index(NamedTuple):
    """The measures of a card's corner, in card units."""

    x: float
    top: float
    rank_height: float
    suit_height: float


_INDEX: Final = _Index(x=12, top=3.8, rank_height=16, suit_height=13)
_LARGE_INDEX: Final = _Index(x=17.5, top=4, rank_height=24, suit_height=21)


class FacePrinter:
    """Prints the faces of one deck, on a painter that works in card units."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._index = _LARGE_INDEX if deck.large_index else _INDEX

    def print_face(self, painter: QPainter, face: Face) -> None:
        if self._deck.large_index:
            self._print_large_picture(painter, face)
        else:
            self._print_picture(painter, face)
            with placed(painter, CARD.width(), CARD.height(), -1):
                self._print_index(painter, face)
        self._print_index(painter, face)
        self._print_far_suit(painter, face.suit)

    def _print_index(self, painter: QPainter, face: Face) -> None:
        x, top, rank_height, suit_height = self._index
        self._print_rank(painter, face)
        beneath = top + rank_height + 2.4 + suit_height / 2
        self._print_suit(painter, face.suit, x, beneath, suit_height)

    def _print_far_suit(self, painter: QPainter, suit: Suit) -> None:
        """Print the suit again, level with the rank, for when only the top of the card shows."""
        x, top, rank_height, _ = self._index
        height = 0.9 * rank_height
        self._print_suit(painter, suit, CARD.width() - x, top + height / 2, height)

    def _print_rank(self, painter: QPainter, face: Face) -> None:
        # On whole pixels, the level strokes of a small glyph stay sharp.
        pixel = 1 / painter.transform().m22()
        top = round(self._index.top / pixel) * pixel
        height = round(self._index.rank_height / pixel) * pixel
        with placed(painter, self._index.x, top, height / _RANK_HEIGHT):
            paint_part(painter, "cards/ranks", str(face)[0], self._deck.ink(face.suit))

    def _print_suit(self, painter: QPainter, suit: Suit, x: float, y: float, height: float) -> None:
        with placed(painter, x, y, height / _SUIT_HEIGHT):
            paint_part(painter, "cards/suits", SUIT_LETTERS[suit], self._deck.ink(suit))

    def _print_picture(self, painter: QPainter, face: Face) -> None:
        if face.rank == ACE:
            self._print_ace(painter, face.suit)
        elif face.rank < _JACK:
            self._print_pips(painter, face)
        else:
            self._print_court(painter, face)

    def _print_pips(self, painter: QPainter, face: Face) -> None:
        middle = CARD.center()
        height = 24 if face.rank <= 3 else 21 if face.rank <= 8 else 19
        reach = 47.5 - height / 2
        for across, down in _PIPS[face.rank]:
            x, y = middle.x() + 17 * across, middle.y() + reach * down
            self._print_suit(painter, face.suit, x, y, -height if down > 0 else height)

    def _print_ace(self, painter: QPainter, suit: Suit) -> None:
        x, y = CARD.center().x(), CARD.center().y()
        paint_svg(painter, "cards/ace")
        self._print_suit(painter, suit, x, y + _ACE_OFFSET[suit], 45)
        with placed(painter, x, y + _ACE_OFFSET[suit], 45 / _SUIT_HEIGHT):
            paint_part(painter, "cards/suits", f"inlay-{SUIT_LETTERS[suit]}")

    def _print_court(self, painter: QPainter, face: Face) -> None:
        figure = self._figure(face, painter.viewport().size(), CARD)
        painter.drawImage(CARD, figure)
        with placed(painter, CARD.width(), CARD.height(), -1):
            painter.drawImage(CARD, figure)

    def _print_large_picture(self, painter: QPainter, face: Face) -> None:
        """Beside a large index there is room for one pip, or for one head of a court card."""
        if face.rank < _JACK:
            self._print_suit(painter, face.suit, 54, 95, 62)
            return
        # A clip would leave jagged corners, and a brush leaves smooth ones.
        portrait = QBrush(self._figure(face, painter.viewport().size(), _PORTRAIT))
        portrait.setTransform(painter.transform().inverted()[0])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(portrait)
        painter.drawRoundedRect(grown(CARD, -2), CARD_RADIUS - 2, CARD_RADIUS - 2)

    def _figure(self, face: Face, pixels: QSize, view: QRectF) -> QImage:
        """Draw half a court card. Qt draws very thin lines roughly, so a small one is drawn big."""
        figure = blank_image(pixels * (2 if pixels.width() < _FINE_WIDTH else 1))
        with painting(figure, view) as painter:
            paint_svg(painter, f"cards/courts/{face}")
        return figure.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)


_SHADOW_MARGIN: Final = 16
"""How far past the card a shadow may reach, in card units."""

_SHADOW_LAYERS: Final = 14


class Shadow(NamedTuple):
    """`drop` and `blur` are in card units, and `darkness` is the alpha of each layer."""

    drop: float
    blur: float
    darkness: int

    def paint(self, card: QRectF, painter: QPainter) -> None:
        """Lay faint cards on one another, crowded near the card's edge and sparse far from it."""
        painter.setBrush(QColor(0, 0, 0, self.darkness))
        for layer in range(_SHADOW_LAYERS):
            spread = self.blur * (1.4 * ((layer + 1) / _SHADOW_LAYERS) ** 1.6 - 0.4)
            radius = CARD_RADIUS + self.blur / 4 + spread
            painter.drawRoundedRect(grown(card, spread).translated(0, self.drop), radius, radius)


_RESTING: Final = Shadow(drop=0.7, blur=3, darkness=5)
_LIFTED: Final = Shadow(drop=5.5, blur=10, darkness=8)
