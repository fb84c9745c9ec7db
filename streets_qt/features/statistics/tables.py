"""The look that the dialog's tables share, and a small table of figures."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QTableView,
    QTableWidget,
    QTableWidgetItem,
)

from streets_qt.ui.theme import scaled_font

LEFT: Final = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT: Final = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def style_table(table: QTableView, name: str) -> None:
    table.setAccessibleName(name)
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.setTabKeyNavigation(False)
    table.setAlternatingRowColors(True)
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.horizontalHeader().setHighlightSections(False)
    rows = table.verticalHeader()
    rows.hide()
    rows.setMinimumSectionSize(1)
    rows.setDefaultSectionSize(table.fontMetrics().height() + 6)


def share_width(table: QTableView) -> None:
    """Give each column the room that its text needs, and an even share of what is over."""
    header = table.horizontalHeader()
    header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    table.resizeColumnsToContents()
    spare = max(table.viewport().width() - header.length(), 0)
    shown = [column for column in range(header.count()) if not header.isSectionHidden(column)]
    for place, column in enumerate(shown):
        share = (spare + place) // len(shown)
        header.resizeSection(column, header.sectionSize(column) + share)


class FigureTable(QTableWidget):
    """Rows that each have a name and some figures. The last row is their total."""

    def __init__(self, name: str, headings: Sequence[str]) -> None:
        super().__init__(0, len(headings))
        style_table(self, name)
        for column, heading in enumerate(headings):
            self.setHorizontalHeaderItem(column, _cell(heading, column))

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        self.setRowCount(len(rows))
        for row, texts in enumerate(rows):
            for column, text in enumerate(texts):
                cell = _cell(text, column)
                cell.setFont(scaled_font(self.font(), 1, bold=row == len(rows) - 1))
                self.setItem(row, column, cell)
        share_width(self)

    def fit_height(self) -> None:
        heading = self.horizontalHeader().sizeHint().height()
        self.setFixedHeight(heading + self.verticalHeader().length() + 2 * self.frameWidth())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        share_width(self)


def _cell(text: str, column: int) -> QTableWidgetItem:
    cell = QTableWidgetItem(text)
    cell.setTextAlignment(RIGHT if column else LEFT)
    return cell
