"""Small widgets that several panels and dialogs use."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAction, QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from streets_qt.engine import words
from streets_qt.model.settings import Key, Settings


def side_by_side(*parts: QWidget | QLayout, stretch: object = None) -> QBoxLayout:
    """Lay out `parts` from left to right. The one given as `stretch` takes the spare room."""
    return _filled(QHBoxLayout(), parts, stretch)


def stacked(*parts: QWidget | QLayout, stretch: object = None) -> QBoxLayout:
    """Lay out `parts` from top to bottom. The one given as `stretch` takes the spare room."""
    return _filled(QVBoxLayout(), parts, stretch)


def _filled(layout: QBoxLayout, parts: Iterable[QWidget | QLayout], stretch: object) -> QBoxLayout:
    for part in parts:
        if isinstance(part, QLayout):
            layout.addLayout(part, int(part is stretch))
        else:
            layout.addWidget(part, int(part is stretch))
    return layout


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`, with its cards named in full."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, words.spoken(text)))


def button(text: str, slot: Callable[[], object]) -> QPushButton:
    """Make a button that Tab reaches, and whose click leaves the keyboard where it is."""
    pushed = QPushButton(text, autoDefault=True)
    pushed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    pushed.clicked.connect(lambda: slot())
    return pushed


def dialog_button(text: str, slot: Callable[[], object]) -> QPushButton:
    """Make a button that leaves Enter to its dialog's default one."""
    pushed = QPushButton(text, autoDefault=False)
    pushed.clicked.connect(lambda: slot())
    return pushed


def action_button(action: QAction) -> QPushButton:
    """The button is enabled for as long as its action is."""
    offer = button(action.iconText(), action.trigger)
    offer.setToolTip(action.toolTip())
    offer.setEnabled(action.isEnabled())
    action.enabledChanged.connect(offer.setEnabled)
    return offer


def button_row(actions: Iterable[QAction]) -> QBoxLayout:
    row = side_by_side(*map(action_button, actions))
    row.setSpacing(6)
    row.addStretch()
    return row


def is_escape(event: QEvent) -> bool:
    """Say whether an event that a filter sees is a press of Esc."""
    is_press = event.type() is QEvent.Type.KeyPress
    return is_press and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape


def scrolling(page: QWidget) -> QScrollArea:
    """Let a page scroll where a small screen does not hold it."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(page)
    page.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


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
