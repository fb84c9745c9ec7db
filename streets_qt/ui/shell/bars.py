"""Menus and a toolbar that keep actions in numbered groups, whoever adds them first."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolBar, QWidget


class Groups:
    """Orders the actions of a menu or toolbar by group, with a separator between groups."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._separators: dict[int, QAction] = {}

    def add(self, action: QAction, group: int) -> None:
        if group not in self._separators:
            separator = QAction(self._widget)
            separator.setSeparator(True)
            self._append(separator, group)
            self._separators[group] = separator
            for number, each in self._separators.items():
                each.setVisible(number != min(self._separators))
        self._append(action, group)

    def _append(self, action: QAction, group: int) -> None:
        later = [number for number in self._separators if number > group]
        if later:
            self._widget.insertAction(self._separators[min(later)], action)
        else:
            self._widget.addAction(action)


class ToolBar(QToolBar):
    """A fixed toolbar that drops its words before it drops a button."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, movable=False, iconSize=QSize(20, 20))
        self.setWindowTitle(self.tr("Toolbar"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._width_with_words = 0

    def fit(self, width: int) -> None:
        with_words = Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        if self.toolButtonStyle() == with_words:
            self._width_with_words = self.sizeHint().width()
        fits = self._width_with_words <= width
        self.setToolButtonStyle(with_words if fits else Qt.ToolButtonStyle.ToolButtonIconOnly)
