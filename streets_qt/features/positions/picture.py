"""A picture of the position that is being entered, faults or not."""

from dataclasses import replace
from functools import lru_cache, partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from streets_qt.engine.moves import STOCK, WASTE
from streets_qt.engine.position import Position
from streets_qt.ui.table.grids import NUMBERS_ROW
from streets_qt.ui.table.pictures import TablePictures
from streets_qt.ui.table_settings import Look


class DraftPicture(QWidget):
    """Frames the pile that the next card would join.

    Signals:
        pile_chosen(str): the pile with this label was clicked.
    """

    pile_chosen = Signal(str)

    def __init__(self, position: Position, look: Look) -> None:
        super().__init__(minimumSize=QSize(300, 130))
        self.setAccessibleName(self.tr("Picture of the position"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_position(position, None)
        look = replace(look, deck=replace(look.deck, large_index=True), waste_top_only=False)
        self._pictures_of_size = lru_cache(1)(partial(TablePictures, look))

    def show_position(self, position: Position, chosen: str | None) -> None:
        """In a game with no stock, the cards that have yet to be entered lie nowhere."""
        if not position.variant.stock_size:
            listed = tuple(card for card in position.stock if card not in position.unknown)
            position = replace(position, stock=listed)
        self.position, self._chosen = position, chosen
        self.update()

    def areas(self) -> dict[str, QRectF]:
        """Return each pile's part of the picture, by its label."""
        layout, homes = self._pictures.layout(self.position), self.position.foundation_piles
        boxes = {"foundations": layout.pile_box(homes[0]).joined(layout.pile_box(homes[-1]))}
        if STOCK in layout.piles:
            boxes |= {"stock": layout.pile_box(STOCK), "waste": layout.pile_box(WASTE)}
        boxes |= {str(pile.slot + 1): layout.catch_box(pile) for pile in self.position.column_piles}
        return {label: QRectF(*box) for label, box in boxes.items()}

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for label, area in self.areas().items():
            if area.contains(event.position()):
                self.pile_chosen.emit(label)
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        areas, surface = self.areas(), self._pictures.surface
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self._pictures.of(self.position))
            painter.setPen(QColor(surface.ink))
            # The columns' numbers stand in the gap above them.
            font = self.font()
            font.setPixelSize(max(round(NUMBERS_ROW * areas["foundations"].height()), 1))
            top = areas["1"].top() - font.pixelSize()
            painter.setFont(font)
            for label in filter(str.isdigit, areas):
                gap = QRectF(areas[label].x(), top, areas[label].width(), font.pixelSize())
                painter.drawText(gap, Qt.AlignmentFlag.AlignCenter, label)
            if self._chosen in areas:
                painter.setPen(QPen(QColor(surface.hint), 2))
                frame = areas[self._chosen].adjusted(-1, -1, 1, 1)
                painter.drawRoundedRect(frame & QRectF(self.rect().adjusted(1, 1, -1, -1)), 4, 4)

    @property
    def _pictures(self) -> TablePictures:
        return self._pictures_of_size(self.size(), self.devicePixelRatioF())
