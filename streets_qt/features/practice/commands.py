"""The Learn menu's practice: its panel, and its marks on the table."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from streets_qt.features.practice.pages import page_of
from streets_qt.features.practice.panel import PracticePanel
from streets_qt.features.practice.practice import Practice
from streets_qt.ui.feature import AddPanel, Feature
from streets_qt.ui.menus import Menus
from streets_qt.ui.messages import Messages
from streets_qt.ui.table.table_box import remove_panel
from streets_qt.ui.table.view import TableView

_LOW_WINDOW: Final = 1.85
"""Where the width is so many times the height, a panel beside the table leaves larger cards."""


class PracticeFeature(Feature):
    def __init__(
        self,
        window: QWidget,
        menus: Menus,
        messages: Messages,
        table: TableView,
        add_panel: AddPanel,
        practice: Practice,
    ) -> None:
        super().__init__(window)
        self._menus = menus
        self._messages = messages
        self._table = table
        self._add_panel = add_panel
        self._practice = practice
        self._panel: PracticePanel | None = None
        self._spoken = ""
        menus.connect("tutorial", practice.begin_tutorial)
        menus.connect("retry", practice.begin_retries)
        menus.connect("puzzles", practice.begin_puzzles)
        table.hint_accepted.connect(practice.play_hint)
        practice.changed.connect(self._show)
        practice.nothing_to_retry.connect(self._say_nothing_to_retry)

    def refresh(self) -> None:
        self._messages.withdraw("nothing-to-retry")
        self._show()

    def _show(self) -> None:
        exercise = self._practice.exercise
        if exercise is None:
            if self._panel:
                remove_panel(self._panel, self._table)
                self._panel, self._spoken = None, ""
            return
        if self._panel is None:
            is_low = self._window.width() > _LOW_WINDOW * self._window.height()
            self._panel = PracticePanel(self._practice, self._table, is_beside=is_low)
            self._add_panel(self._panel, Qt.Edge.RightEdge if is_low else Qt.Edge.BottomEdge)
        page = page_of(exercise, self._practice, self._menus["undo"].trigger)
        self._table.mark(*page.marks)
        self._panel.show_page(page)
        stock = self._panel.stock.accessibleName() if page.stock else ""
        if (spoken := f"{page.heading}. {page.text} {stock}") != self._spoken:
            self._spoken = spoken
            self._messages.announce(spoken)

    def _say_nothing_to_retry(self) -> None:
        text = self.tr(
            "No mistake is waiting. They are found when a finished game is graded, and one that "
            "you miss comes back the next day."
        )
        self._messages.notify("nothing-to-retry", text, [self._menus["puzzles"]])
