"""What the two panels share that keep track of cards beside the table."""

from abc import abstractmethod
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QLabel, QTableWidget, QTableWidgetItem, QWidget

from streets_qt.engine.position import Position
from streets_qt.ui.feature import Feature
from streets_qt.ui.widgets import stacked


class CardPanel(QWidget):
    """A title above a `grid`, which can be read but not changed."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.grid = grid = QTableWidget()
        grid.setAccessibleName(title)
        grid.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for header in (grid.horizontalHeader(), grid.verticalHeader()):
            header.setMinimumSectionSize(1)
        grid.setTextElideMode(Qt.TextElideMode.ElideNone)
        grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        grid.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        # A click leaves the keyboard with the table, and Tab goes past the grid, not through it.
        grid.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        grid.setTabKeyNavigation(False)
        grid.setMaximumHeight(self.fontMetrics().height() * 28)
        label = QLabel(title, alignment=Qt.AlignmentFlag.AlignCenter)
        label.setBuddy(grid)
        column = stacked(label, grid, stretch=grid)
        column.setContentsMargins(4, 6, 4, 4)
        column.addStretch()
        self.setLayout(column)
        self.setFocusProxy(grid)
        self.setFixedWidth(round(self.fontMetrics().height() * 10))

    @abstractmethod
    def fill(self, position: Position) -> None: ...

    def put(self, row: int, column: int, text: str, spoken: str) -> QTableWidgetItem:
        if (cell := self.grid.item(row, column)) is None:
            self.grid.setItem(row, column, cell := QTableWidgetItem())
            cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        cell.setText(text)
        cell.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        return cell


class PanelFeature(Feature):
    """Makes its panel when that is first wanted, and keeps it blank during a pause."""

    _panel: CardPanel | None = None

    def show_panel(self, make: Callable[[], CardPanel], *, is_wanted: bool) -> None:
        if is_wanted:
            if self._panel is None:
                self._panel = make()
                self.window.add_panel(self._panel, Qt.Edge.RightEdge)
            self._panel.show()
            self._panel.grid.setVisible(not self.model.is_paused)
            self._panel.fill(self.model.position)
        elif self._panel and not self._panel.isHidden():
            if self._panel.hasFocus():
                self.table.setFocus()
            self._panel.hide()
