"""A picture of the position that is being entered, faults or not."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Final

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from streets_qt.engine.cards import Suit
from streets_qt.engine.text.reader import Entry, Reader
from streets_qt.model.settings import Settings
from streets_qt.ui.art.cards import CardArt, SlotMark
from streets_qt.ui.art.deck import ASPECT
from streets_qt.ui.table_settings import FELT, chosen_deck
from streets_qt.ui.theme import is_dark

_MARGIN: Final = 7
_CARD_SHARE: Final = 0.9
_CARDS_DOWN: Final = 4.3
_STEP: Final = 0.32


class DraftPicture(QWidget):
    """The pile that the next card would join is framed.

    Signals:
        pile_chosen(str): the pile with this label was clicked.
    """

    pile_chosen = Signal(str)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Picture of the position"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.draft: Reader | None = None
        self._chosen: str | None = None
        self._surface = settings.get(FELT).surface(is_dark())
        deck = replace(chosen_deck(settings), large_index=True)
        self._art = lru_cache(1)(partial(CardArt, deck))

    def show_draft(self, draft: Reader, chosen: str | None) -> None:
        self.draft, self._chosen = draft, chosen
        self.update()

    def areas(self) -> dict[str, QRectF]:
        """Each pile's part of the picture, by its label."""
        if self.draft is None:
            return {}
        columns = self.draft.variant.columns
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        width, pitch = self._card_width(columns), room.width() / columns
        height, left = width * ASPECT, room.left() + (pitch - width) / 2
        top, bottom = room.top() + height + self.fontMetrics().height(), room.bottom() - height
        home = min((self._foundations - 1) * pitch + width, room.width())
        left_of_talon = room.left() + min(pitch - width, width) / 2
        waste = left_of_talon + min(pitch, 1.5 * width)
        areas = {
            "foundations": QRectF(room.center().x() - home / 2, room.top(), home, height),
            "stock": QRectF(left_of_talon, bottom, width, height),
            "waste": QRectF(
                waste, bottom, room.right() - (left_of_talon - room.left()) - waste, height
            ),
        }
        for slot in range(columns):
            areas[str(slot + 1)] = QRectF(left + slot * pitch, top, width, bottom - top - _MARGIN)
        return areas

    def minimumSizeHint(self) -> QSize:
        return QSize(300, 130)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for label, area in self.areas().items():
            if area.adjusted(-2, -2, 2, 2).contains(event.position()):
                self.pile_chosen.emit(label)
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.draft is None:
            return
        ratio = self.devicePixelRatioF()
        art = self._art(self._card_width(self.draft.variant.columns), ratio)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self._surface.pixmap(self.size(), ratio))
            for label, area in self.areas().items():
                cards = self.draft.piles.get(label, [])
                for place, picture in self._cards(art, label, area, cards):
                    painter.drawPixmap(place.toPoint(), picture)
                self._paint_marks(painter, label, area)

    @property
    def _foundations(self) -> int:
        return len(Suit) * self.draft.variant.decks if self.draft else 0

    def _card_width(self, columns: int) -> int:
        by_width = _CARD_SHARE * (self.width() - 2 * _MARGIN) / max(columns, self._foundations)
        return int(min(by_width, self.height() / (_CARDS_DOWN * ASPECT)))

    def _cards(
        self, art: CardArt, label: str, area: QRectF, cards: Sequence[Entry]
    ) -> Iterator[tuple[QPointF, QPixmap]]:
        slot = art.slot(SlotMark.PLAIN, self._surface)
        pictures = [
            art.face(card.face) if card and not down else art.back() for card, down in cards
        ]
        if label == "stock":
            pictures = [art.back()]
        elif label == "foundations":
            pictures += [slot] * (self._foundations - len(pictures))
        steps = max(len(pictures) - 1, 1)
        across, down = (each / steps for each in (area.size() - art.size).toTuple())
        if label == "waste":
            across = min(across, art.size.width() / 2)
        step = QPointF(across, min(down, _STEP * art.size.height()))
        for index, picture in enumerate(pictures or [slot]):
            yield area.topLeft() + step * index, picture

    def _paint_marks(self, painter: QPainter, label: str, area: QRectF) -> None:
        if label.isdigit():
            line = self.fontMetrics().height()
            painter.setPen(QColor(self._surface.ink))
            above = QRectF(area.x(), area.y() - line - 1, area.width(), line)
            painter.drawText(above, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, label)
        if label == self._chosen:
            painter.setPen(QPen(QColor(self._surface.hint), 2))
            painter.drawRoundedRect(area.adjusted(-2, -2, 2, 2), 4, 4)
