"""What the window does: each feature gives some commands of `ui.menus` their work.

A feature is given just the objects that it uses. It is a QObject that belongs to the window, since
a change of language builds both anew. So it connects outside signals only to its own methods, which
are disconnected when it dies.
"""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

AddPanel = Callable[[QWidget, Qt.Edge], None]
"""Puts a panel, hidden, beside the table or below it."""


class Feature(QObject):
    """`window` is also the parent of the feature's dialogs."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window

    def refresh(self) -> None:
        """Catch up with the model. The application calls it once the table shows a change."""

    def _offer(self, text: str, slot: Callable[[], object]) -> QAction:
        """A command that is in no menu, for a button of a banner or of the coach."""
        action = QAction(text, self)
        action.triggered.connect(lambda: slot())
        return action
