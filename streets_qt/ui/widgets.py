"""Small widgets that several panels and dialogs use."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLabel, QPushButton, QSizePolicy

from streets_qt.engine import words
from streets_qt.model.settings import Key, Settings


def button(text: str, slot: Callable[[], object]) -> QPushButton:
    """A click leaves the keyboard where it is, and Tab reaches it."""
    pushed = QPushButton(text, autoDefault=True)
    pushed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    pushed.clicked.connect(lambda: slot())
    return pushed


def button_row(actions: Iterable[QAction]) -> QHBoxLayout:
    """Each button is enabled for as long as its action is."""
    row = QHBoxLayout()
    row.setSpacing(6)
    for action in actions:
        offer = button(action.iconText(), action.trigger)
        offer.setToolTip(action.toolTip())
        offer.setEnabled(action.isEnabled())
        action.enabledChanged.connect(offer.setEnabled)
        row.addWidget(offer)
    row.addStretch()
    return row


def switch(settings: Settings, key: Key[bool], text: str) -> QCheckBox:
    box = QCheckBox(text)
    box.setObjectName(key.name)
    box.setChecked(settings.get(key))
    box.toggled.connect(partial(settings.set, key))
    return box


class Paragraph(QLabel):
    """It takes the width that it is given, whatever its words. Its cards are read out in full."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        policy = self.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        self.setSizePolicy(policy)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setAccessibleName(words.spoken(text))
