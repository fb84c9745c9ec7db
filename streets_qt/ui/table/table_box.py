"""A box of words that lies on the cloth, where it hides the least, so no card has to move."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QToolButton, QVBoxLayout, QWidget

from streets_qt.engine import words
from streets_qt.engine.moves import STOCK, WASTE, Zone
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.table.geometry import Box
from streets_qt.ui.table.highlights import Mark, marked_boxes
from streets_qt.ui.table.layout import Layout
from streets_qt.ui.table.view import TableView
from streets_qt.ui.theme import scaled_font

_WIDTHS: Final = (22, 27, 34, 42, 52)  # In lines of the text.
_TALL_TABLE: Final = 640
_MOST_SCALE: Final = 1.45
_MARGIN: Final = 8
_PLACES_ACROSS: Final = 9

# What it costs to hide the whole of something.
_STOCK_COST: Final = 12.0
_FANNED_CARD_COST: Final = 0.6
_TOP_CARD_COST: Final = 1.0
_MARKED_COST: Final = 200.0
_MOVING_COST: Final = 0.7
"""A box that comes again keeps its corner, unless another place is this much better."""


def remove_panel(panel: QWidget, table: QWidget) -> None:
    """Delete a panel. If it has the keyboard, the table gets that back."""
    if panel.focusWidget() and panel.focusWidget() is panel.window().focusWidget():
        table.setFocus()
    panel.hide()
    panel.deleteLater()


class TableBox(QFrame):
    """A subclass fills `column` with labels and buttons.

    A click leaves the keyboard with the table, and Tab reaches the buttons. Esc calls `dismiss`.
    It is a frame because screen readers say a frame's name as the focus enters it.
    """

    def __init__(self, table: TableView, dismiss: Callable[[], object]) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._scale = min(max(1.15 * table.height() / _TALL_TABLE, 1.05), _MOST_SCALE)
        self.tint = QColor("transparent")
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(14, 6, 8, 10)
        self.column.setSpacing(4)
        self._table = table
        self._dismiss = dismiss

    def label(self, text: str, *, is_bold: bool = False) -> QLabel:
        label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        label.setAccessibleName(words.spoken(text))
        label.setFont(scaled_font(self.font(), self._scale, bold=is_bold))
        return label

    def close_button(self, text: str) -> QToolButton:
        close = QToolButton(autoRaise=True)
        close.setToolTip(text)
        close.setIcon(icon(Icon.CLOSE))
        close.setText(text)
        close.clicked.connect(lambda: self._dismiss())
        return close

    def lie_down(self, earlier: QRect | None) -> QRect:
        """Show it along the bottom edge, above a spread waste or along the top, and say where."""
        scene = self._table.table_scene
        room = self._table.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        shapes = self._shapes()
        fitting = [shape for shape in shapes if shape.width() <= room.width()] or shapes[:1]
        costs = list(_costs(scene.layout, scene.marks))

        def cost(place: QRect) -> float:
            covered = _box(place)
            hidden = sum(worth * box.share_over(covered) for box, worth in costs)
            return hidden + _MOVING_COST * bool(earlier and not place.contains(earlier.center()))

        layout = scene.layout
        floor = round(layout.grid.floor(layout.pile_box(WASTE)))
        places = (place for shape in fitting for place in _places(room, floor - _MARGIN, shape))
        self.setGeometry(min(places, key=cost))
        self.show()
        return self.geometry()

    def remove(self) -> None:
        remove_panel(self, self._table)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key goes on to the table, which would play it."""
        if event.key() == Qt.Key.Key_Escape:
            self._dismiss()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.palette().dark().color())
            for fill in (self.palette().window().color(), self.tint):
                painter.setBrush(fill)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)

    def _shapes(self) -> list[QSize]:
        """Return the sizes that hold its words, from tall to wide."""
        line = self._scale * self.fontMetrics().height()
        least = self.column.totalMinimumSize().width()
        widths = sorted({max(round(lines * line), least) for lines in _WIDTHS})
        return [QSize(width, self.column.totalHeightForWidth(width)) for width in widths]


def _box(place: QRect) -> Box:
    return Box(place.x(), place.y(), place.width(), place.height())


def _places(room: QRect, middle: int, shape: QSize) -> Iterator[QRect]:
    spare = max(room.width() - shape.width(), 0)
    for bottom in (room.bottom() + 1, middle, 0):
        y = max(bottom - shape.height(), room.top())
        for step in reversed(range(_PLACES_ACROSS)):
            x = room.left() + spare * step // (_PLACES_ACROSS - 1)
            yield QRect(x, y, shape.width(), shape.height())


def _costs(layout: Layout, marks: Sequence[Mark]) -> Iterator[tuple[Box, float]]:
    position = layout.position
    for pile in layout.piles:
        yield layout.top_box(pile), _TOP_CARD_COST * (1 if position.cards(pile) else 0.3)
        if pile.zone in (Zone.COLUMN, Zone.WASTE):
            yield layout.pile_box(pile), _FANNED_CARD_COST * len(layout.cards_in_sight(pile))
    yield layout.top_box(STOCK), _STOCK_COST * position.can_draw
    yield from ((box, _MARKED_COST) for mark in marks for box in marked_boxes(layout, mark))
