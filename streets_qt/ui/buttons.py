"""The button of a panel that stands beside whatever has the keyboard."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton


def button(text: str, slot: Callable[[], object]) -> QPushButton:
    """A click leaves the keyboard where it is, and Tab reaches it."""
    pushed = QPushButton(text, autoDefault=True)
    pushed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    pushed.clicked.connect(lambda: slot())
    return pushed
