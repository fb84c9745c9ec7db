"""The chooser's grid of small tables, under the headings of their groups."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Final, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPalette, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from streets_qt.engine.deals import layout_of
from streets_qt.engine.variants import Variant
from streets_qt.features.variants.difficulty import VariantDifficulty, rating
from streets_qt.translation import translate
from streets_qt.ui.table.pictures import TablePictures
from streets_qt.ui.table_settings import Look
from streets_qt.ui.theme import scaled_font

_PICTURE_IN_LINES: Final = 8.4, 4.6
_PADDING: Final = 4
_PIP_RADIUS: Final = 3

_Index = QModelIndex | QPersistentModelIndex


class Tile(NamedTuple):
    """`record` is the player's in a few words, and `about` describes the variant in full."""

    variant: Variant
    is_favourite: bool
    record: str
    about: str


class VariantGrid(QListWidget):
    """`tiles` has one for each row of the list, and None for a heading."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Variants"))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.tiles: list[Tile | None] = []
        self.setItemDelegate(_TilePainter(self, look))

    @property
    def tile(self) -> Tile | None:
        return self.tiles[self.currentRow()] if self.currentItem() else None

    @property
    def variant(self) -> Variant | None:
        return self.tile.variant if self.tile else None

    def fill(self, groups: Mapping[str, Sequence[Tile]], wanted: Variant | None) -> None:
        """Choose the `wanted` variant, in the group where it was chosen, or else the first."""
        from_the_end = self.count() - self.currentRow()
        self.blockSignals(True)
        self.clear()
        self.tiles = [each for tiles in groups.values() if tiles for each in (None, *tiles)]
        for heading, tiles in groups.items():
            if tiles:
                QListWidgetItem(heading, self).setFlags(Qt.ItemFlag.NoItemFlags)
            for tile in tiles:
                item = QListWidgetItem(tile.variant.title + " ★" * tile.is_favourite, self)
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, f"{heading}. {tile.about}")
        rows = [row for row, tile in enumerate(self.tiles) if tile]
        fitting = [row for row, tile in enumerate(self.tiles) if tile and tile.variant == wanted]
        kept = [row for row in fitting if row == self.count() - from_the_end]
        self.setCurrentRow([*kept, *fitting, *rows, -1][0])
        self.blockSignals(False)
        self.scrollTo(self.currentIndex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()


class _TilePainter(QStyledItemDelegate):
    """Paints the table, untinted even when selected, over its title, hardness and record."""

    def __init__(self, grid: VariantGrid, look: Look) -> None:
        super().__init__(grid)
        self._grid = grid
        self._line = grid.fontMetrics().lineSpacing()
        self._size = QSize(*(round(lines * self._line) for lines in _PICTURE_IN_LINES))
        self._picture_of = cache(TablePictures(look, self._size, grid.devicePixelRatioF()).of)

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        """A heading fills a row, and the tiles share one evenly."""
        room = self._grid.viewport().width() - 1
        if self._grid.tiles[index.row()] is None:
            return QSize(room, self._line + 3 * _PADDING)
        across = max(room // (self._size.width() + 2 * _PADDING), 1)
        return QSize(room // across, self._size.height() + 2 * self._line + 3 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        selected = option.state & QStyle.StateFlag.State_Selected
        role = QPalette.ColorRole.HighlightedText if selected else QPalette.ColorRole.Text
        box = option.rect.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        painter.save()
        painter.setPen(option.palette.color(QPalette.ColorGroup.Active, role))
        painter.setFont(scaled_font(option.font, 1, bold=True))
        if tile := self._grid.tiles[index.row()]:
            primitive = QStyle.PrimitiveElement.PE_PanelItemViewItem
            self._grid.style().drawPrimitive(primitive, option, painter, self._grid)
            margin = (box.width() - self._size.width()) // 2
            self._paint_tile(painter, box.adjusted(margin, 0, _PADDING, 0), tile, index.data())
        else:
            painter.drawText(box, Qt.AlignmentFlag.AlignBottom, index.data())
        painter.restore()

    def _paint_tile(self, painter: QPainter, box: QRect, tile: Tile, title: str) -> None:
        picture: QPixmap = self._picture_of(layout_of(tile.variant))
        painter.drawPixmap(box.topLeft(), picture)
        row = QRect(box.left(), box.top() + self._size.height() + 2, box.width(), self._line)
        if painter.fontMetrics().horizontalAdvance(title) > row.width():
            painter.setFont(scaled_font(self._grid.font(), 0.92))
        middle = Qt.TextElideMode.ElideMiddle
        painter.drawText(row, painter.fontMetrics().elidedText(title, middle, row.width()))
        row.translate(0, self._line)
        painter.setFont(scaled_font(self._grid.font(), 0.9))
        words = tile.record
        if rated := rating(tile.variant):
            self._paint_pips(painter, row, list(VariantDifficulty).index(rated.difficulty) + 1)
            row.setLeft(row.left() + 3 * _PIP_RADIUS * len(VariantDifficulty) + _PADDING)
            words = words or translate("Hardness", rated.difficulty.value)
        painter.drawText(row, Qt.AlignmentFlag.AlignVCenter, words)

    def _paint_pips(self, painter: QPainter, row: QRect, filled: int) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for pip in range(len(VariantDifficulty)):
            painter.setBrush(painter.pen().brush() if pip < filled else Qt.BrushStyle.NoBrush)
            centre = QPointF(row.left() + (3 * pip + 1.2) * _PIP_RADIUS, row.center().y() + 1)
            painter.drawEllipse(centre, _PIP_RADIUS, _PIP_RADIUS)
