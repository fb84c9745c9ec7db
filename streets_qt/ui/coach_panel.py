"""The panel in which the coach speaks. It lies on the cloth, so no card moves to make room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout

from streets_qt.engine import words
from streets_qt.ui.table.table_box import TableBox
from streets_qt.ui.table.view import TableView
from streets_qt.ui.widgets import button, button_row, side_by_side


class Option(NamedTuple):
    """One of several rows to choose from."""

    figure: str
    point: str
    text: str
    choose: Callable[[], object]

    def __str__(self) -> str:
        return f"{self.figure}: {self.point} {self.text}"


@dataclass(frozen=True, slots=True)
class Remark:
    """The coach says `point` in bold, and then `text`. Closing the remark calls `dismiss`."""

    heading: str
    point: str = ""
    text: str = ""
    actions: Sequence[QAction] = ()
    options: Sequence[Option] = ()
    dismiss: Callable[[], object] | None = None

    def __str__(self) -> str:
        options = map(str, self.options)
        return " ".join(filter(None, (f"{self.heading}:", self.point, self.text, *options)))


class CoachPanel(QObject):
    """Shows one remark at a time. Esc closes it, as does its button."""

    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self.remark: Remark | None = None
        self.box: _Box | None = None
        self._table = table
        self._speaker: object = None
        self._give_way: Callable[[], None] | None = None
        self._place: QRect | None = None
        later = Qt.ConnectionType.QueuedConnection
        table.table_scene.sceneRectChanged.connect(self._show_remark, later)

    def claim(self, give_way: Callable[[], None]) -> None:
        """Take up a question. The coach answers one at a time, so the last must give way."""
        earlier, self._give_way = self._give_way, give_way
        if earlier and earlier != give_way:
            earlier()

    def say(self, speaker: object, remark: Remark) -> None:
        """Mark the table first, since the panel keeps clear of what is marked."""
        self.remark, self._speaker = remark, speaker
        self._table.installEventFilter(self)
        self._show_remark()
        self._table.announce(str(remark))

    def withdraw(self, speaker: object) -> None:
        """Take away this speaker's remark. Another speaker's stays."""
        if self._speaker is speaker:
            self.remark = self._speaker = None
            self._show_remark()
            self._table.removeEventFilter(self)

    def dismiss(self) -> None:
        if remark := self.remark:
            self.withdraw(self._speaker)
            if remark.dismiss:
                remark.dismiss()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = event.type() is QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            self.dismiss()
            return not self._table.is_holding_cards
        return False

    def _show_remark(self) -> None:
        if self.box:
            self.box.remove()
            self.box = None
        if self.remark:
            self.box = _Box(self.remark, self.dismiss, self._table)
            self._place = self.box.lie_down(self._place)


class _Box(TableBox):
    def __init__(self, remark: Remark, dismiss: Callable[[], None], table: TableView) -> None:
        super().__init__(table, dismiss)
        self.setObjectName("coach")
        self.setAccessibleName(self.tr("Coach"))
        column = self.column
        column.addLayout(self._top_row(remark.heading))
        for text, is_bold in ((remark.point, True), (remark.text, False)):
            if text:
                column.addWidget(self.label(text, is_bold=is_bold))
        if remark.options:
            column.addLayout(self._options(remark.options))
        if remark.actions:
            column.addSpacing(3)
            column.addLayout(button_row(remark.actions))

    def _top_row(self, heading: str) -> QLayout:
        close = self.close_button(self.tr("Close"))
        close.setToolTip(self.tr("Close (Esc)"))
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        title = QLabel(heading, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        return side_by_side(title, close, stretch=title)

    def _options(self, options: Sequence[Option]) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        for row, option in enumerate(options):
            figure = self.label(option.figure, is_bold=True)
            figure.setWordWrap(False)
            show = button(self.tr("Show"), option.choose)
            show.setAccessibleDescription(words.spoken(str(option)))
            grid.addWidget(figure, 2 * row, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(self.label(option.point, is_bold=True), 2 * row, 1)
            text = self.label(option.text)
            text.setContentsMargins(0, 0, 0, 5)
            grid.addWidget(text, 2 * row + 1, 1)
            grid.addWidget(show, 2 * row, 2, 2, 1, Qt.AlignmentFlag.AlignTop)
        return grid
