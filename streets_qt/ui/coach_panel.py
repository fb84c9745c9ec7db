"""The panel in which the coach speaks. It lies on the cloth, so no card moves to make room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.buttons import button
from streets_qt.ui.table.free_space import least_covering
from streets_qt.ui.table.view import TableView
from streets_qt.ui.theme import scaled_font

_WIDTHS: Final = (22, 27, 34, 42, 52)  # In lines of the text.
_TALL_TABLE: Final = 640
_MOST_SCALE: Final = 1.45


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
    """`dismiss` is called if the player closes it. `point` is in bold, and `text` follows."""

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
        self._place: QRect | None = None
        table.table_scene.sceneRectChanged.connect(self._refit, Qt.ConnectionType.QueuedConnection)

    def say(self, speaker: object, remark: Remark) -> None:
        """Mark the table first, since the panel keeps clear of what is marked."""
        self._remove_box()
        self.remark, self._speaker = remark, speaker
        self._table.installEventFilter(self)
        self._show_box(remark)
        self._table.announce(str(remark))

    def withdraw(self, speaker: object) -> None:
        """Another speaker's remark stays."""
        if self._speaker is speaker:
            self._remove_box()
            self.remark = self._speaker = None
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

    def _refit(self) -> None:
        if self.remark:
            self._remove_box()
            self._show_box(self.remark)

    def _show_box(self, remark: Remark) -> None:
        scale = min(max(1.15 * self._table.height() / _TALL_TABLE, 1.05), _MOST_SCALE)
        self.box = box = _Box(remark, scale, self.dismiss, self._table)
        self._place = least_covering(self._table.table_scene, box.shapes(), self._place)
        box.setGeometry(self._place)
        box.show()

    def _remove_box(self) -> None:
        if box := self.box:
            if box.focusWidget() and box.focusWidget() is box.window().focusWidget():
                self._table.setFocus()
            box.hide()
            box.deleteLater()
            self.box = None


class _Box(QWidget):
    """A click leaves the keyboard with the table, and Tab reaches the buttons."""

    def __init__(
        self, remark: Remark, scale: float, dismiss: Callable[[], None], table: QWidget
    ) -> None:
        super().__init__(table)
        self.setObjectName("coach")
        self.setAccessibleName(self.tr("Coach"))
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._scale = scale
        self._dismiss = dismiss
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(14, 6, 8, 10)
        column.setSpacing(4)
        column.addLayout(self._top_row(remark.heading))
        for text, is_bold in ((remark.point, True), (remark.text, False)):
            if text:
                column.addWidget(self._label(text, is_bold=is_bold))
        if remark.options:
            column.addLayout(self._options(remark.options))
        if remark.actions:
            column.addSpacing(3)
            column.addLayout(self._buttons(remark.actions))

    def shapes(self) -> list[QSize]:
        """The sizes that hold its words, from tall to wide."""
        line = self._scale * self.fontMetrics().height()
        least = self._column.totalMinimumSize().width()
        widths = sorted({max(round(lines * line), least) for lines in _WIDTHS})
        return [QSize(width, self._column.totalHeightForWidth(width)) for width in widths]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key goes on to the table, which would play it."""
        if event.key() == Qt.Key.Key_Escape:
            self._dismiss()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.palette().dark().color())
            painter.setBrush(self.palette().window())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)

    def _top_row(self, heading: str) -> QHBoxLayout:
        close = QToolButton(autoRaise=True)
        close.setIcon(icon(Icon.CLOSE))
        close.setText(self.tr("Close"))
        close.setToolTip(self.tr("Close (Esc)"))
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        close.clicked.connect(self._dismiss)
        row = QHBoxLayout()
        row.addWidget(QLabel(heading, textFormat=Qt.TextFormat.PlainText, wordWrap=True), 1)
        row.addWidget(close)
        return row

    def _label(self, text: str, *, is_bold: bool = False) -> QLabel:
        label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        label.setFont(scaled_font(self.font(), self._scale, bold=is_bold))
        return label

    def _options(self, options: Sequence[Option]) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        for row, option in enumerate(options):
            figure = self._label(option.figure, is_bold=True)
            figure.setWordWrap(False)
            show = button(self.tr("Show"), option.choose)
            show.setAccessibleDescription(str(option))
            grid.addWidget(figure, 2 * row, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(self._label(option.point, is_bold=True), 2 * row, 1)
            text = self._label(option.text)
            text.setContentsMargins(0, 0, 0, 5)
            grid.addWidget(text, 2 * row + 1, 1)
            grid.addWidget(show, 2 * row, 2, 2, 1, Qt.AlignmentFlag.AlignTop)
        return grid

    def _buttons(self, actions: Sequence[QAction]) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(6)
        for action in actions:
            offer = button(action.iconText(), action.trigger)
            offer.setToolTip(action.toolTip())
            offer.setEnabled(action.isEnabled())
            row.addWidget(offer)
        row.addStretch()
        return row
