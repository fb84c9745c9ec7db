"""Lines of news above the table, which make room for themselves and so cover no cards."""

from collections.abc import Callable, Iterable
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QToolButton, QVBoxLayout, QWidget

from streets_qt.ui.art.icons import Icon, icon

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
    """The banners on show, each under a name."""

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

    def allow_dismissal(self, name: str, on_dismiss: Callable[[], object] | None) -> None:
        button = self._shown[name].add_close_button()
        button.clicked.connect(lambda: self.withdraw(name))
        if on_dismiss:
            button.clicked.connect(lambda: on_dismiss())

    def withdraw(self, name: str) -> None:
        if banner := self._shown.pop(name, None):
            self._column.removeWidget(banner)
            banner.hide()
            banner.deleteLater()
