"""What the window tells the player: lines in the status bar, and banners above the table."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QStatusBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.table.view import TableView

_WARNING_TINT: Final = QColor(235, 160, 20)
_TINT_STRENGTH: Final = 0.2


class Banner(QWidget):
    """A sentence, with a button for each action."""

    def __init__(self, text: str, actions: Iterable[QAction], *, warning: bool) -> None:
        super().__init__()
        self.text = text
        self._is_warning = warning
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(12, 4, 6, 5)
        if warning:
            self._row.addWidget(QLabel(pixmap=icon(Icon.WARNING).pixmap(18)))
        label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._row.addWidget(label, 1)
        for action in actions:
            button = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
            button.setDefaultAction(action)
            self._row.addWidget(button)

    def add_close_button(self) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setIcon(icon(Icon.CLOSE))
        button.setText(self.tr("Dismiss"))
        button.setToolTip(button.text())
        self._row.addWidget(button)
        return button

    def paintEvent(self, event: QPaintEvent) -> None:
        tint = QColor(_WARNING_TINT if self._is_warning else self.palette().highlight().color())
        tint.setAlphaF(_TINT_STRENGTH)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), tint)
            painter.fillRect(0, self.height() - 1, self.width(), 1, tint)


class Banners(QWidget):
    """The banners on show, each under a name. They make room for themselves, and cover no card."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: dict[str, Banner] = {}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)

    def get(self, name: str) -> Banner | None:
        return self._shown.get(name)

    def put(self, name: str, banner: Banner) -> None:
        self.withdraw(name)
        self._shown[name] = banner
        self._column.addWidget(banner)
        banner.show()

    def withdraw(self, name: str) -> None:
        if banner := self._shown.pop(name, None):
            self._column.removeWidget(banner)
            banner.hide()
            banner.deleteLater()


class StatusBar(QStatusBar):
    """Always two lines high, so that a long hint fits without moving the cards."""

    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self._label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True, indent=8)
        self._label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._label.setFixedHeight(2 * self._label.fontMetrics().lineSpacing())
        self._yielding: list[QWidget] = []
        self.addWidget(self._label, 1)

    @property
    def message(self) -> str:
        return self._label.text()

    def add_fact(self, widget: QWidget, *, yields: bool) -> None:
        """A fact that `yields` is hidden while a message needs its room."""
        self.addPermanentWidget(widget)
        if yields:
            self._yielding.append(widget)

    def say(self, text: str) -> None:
        self._label.setText(text)
        self._label.setToolTip(text and f"<p>{escape(text)}</p>")
        self._show_yielding(True)
        if text and (layout := self.layout()):
            layout.activate()
            self._show_yielding(
                self._label.heightForWidth(self._label.width()) <= self._label.height()
            )

    def _show_yielding(self, shown: bool) -> None:
        for widget in self._yielding:
            widget.setVisible(shown)


class Messages:
    """What a feature says goes to screen readers too, by way of the table."""

    def __init__(self, banners: Banners, status_bar: StatusBar, table: TableView) -> None:
        self._banners = banners
        self._status_bar = status_bar
        self._table = table

    def say(self, text: str, *, announce: bool = True) -> None:
        """Show `text` in the status bar until the table changes or something else is said."""
        self._status_bar.say(text)
        if announce and text:
            self.announce(text)

    def announce(self, text: str) -> None:
        """Tell screen readers alone."""
        self._table.announce(text)

    def notify(
        self,
        name: str,
        text: str,
        actions: Iterable[QAction] = (),
        *,
        warning: bool = False,
        on_dismiss: Callable[[], object] | None = None,
        closable: bool = True,
    ) -> None:
        """Show a banner above the table, in place of any other of that name."""

        def dismiss() -> None:
            self.withdraw(name)
            if on_dismiss:
                on_dismiss()

        earlier, banner = self._banners.get(name), Banner(text, actions, warning=warning)
        if closable:
            banner.add_close_button().clicked.connect(dismiss)
        self._banners.put(name, banner)
        if earlier is None or earlier.text != text:
            self.announce(text)

    def is_shown(self, name: str) -> bool:
        return self._banners.get(name) is not None

    def withdraw(self, name: str) -> None:
        self._banners.withdraw(name)

    def add_to_status_bar(self, widget: QWidget, *, yields: bool = False) -> None:
        self._status_bar.add_fact(widget, yields=yields)
