"""What is printed on the face of a card, and where."""

from typing import Final, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter

from streets_qt.engine.cards import ACE, SUIT_LETTERS, Face, Suit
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

    def __init__(self, deck: Deck, drawings: Drawings) -> None:
        self._deck = deck
        self._drawings = drawings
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

    def print_unknown(self, painter: QPainter) -> None:
        ink = QColor("#4a5060")
        self._print_rank(painter, "unknown", ink)
        with placed(painter, CARD.center().x(), 46, 3):
            self._drawings.paint_part(painter, "cards/ranks", "unknown", ink)

    def _print_index(self, painter: QPainter, face: Face) -> None:
        x, top, rank_height, suit_height = self._index
        self._print_rank(painter, str(face)[0], self._deck.ink(face.suit))
        beneath = top + rank_height + 2.4 + suit_height / 2
        self._print_suit(painter, face.suit, x, beneath, suit_height)

    def _print_far_suit(self, painter: QPainter, suit: Suit) -> None:
        """The suit again, level with the rank, for when only the top of the card shows."""
        x, top, rank_height, _ = self._index
        height = 0.9 * rank_height
        self._print_suit(painter, suit, CARD.width() - x, top + height / 2, height)

    def _print_rank(self, painter: QPainter, letter: str, ink: QColor) -> None:
        # On whole pixels, the level strokes of a small glyph stay sharp.
        pixel = 1 / painter.transform().m22()
        top = round(self._index.top / pixel) * pixel
        height = round(self._index.rank_height / pixel) * pixel
        with placed(painter, self._index.x, top, height / _RANK_HEIGHT):
            self._drawings.paint_part(painter, "cards/ranks", letter, ink)

    def _print_suit(self, painter: QPainter, suit: Suit, x: float, y: float, height: float) -> None:
        with placed(painter, x, y, height / _SUIT_HEIGHT):
            ink = self._deck.ink(suit)
            self._drawings.paint_part(painter, "cards/suits", SUIT_LETTERS[suit], ink)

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
        self._drawings.paint(painter, "cards/ace")
        self._print_suit(painter, suit, x, y + _ACE_OFFSET[suit], 45)
        with placed(painter, x, y + _ACE_OFFSET[suit], 45 / _SUIT_HEIGHT):
            self._drawings.paint_part(painter, "cards/suits", f"inlay-{SUIT_LETTERS[suit]}")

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
        """Half a court card. Qt draws lines thinner than a pixel roughly, so small is drawn big."""
        figure = blank_image(pixels * (2 if pixels.width() < _FINE_WIDTH else 1))
        with painting(figure, view) as painter:
            self._drawings.paint(painter, f"cards/courts/{face}")
        return figure.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
