"""The table's keys."""

from typing import Final

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

ENTER: Final = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

_COLUMN_KEYS: Final = tuple(map(ord, "1234567890-="))
_SCAN_CODE_OF_ONE: Final = {"xcb": 10, "wayland": 10, "windows": 2}
_SHIFTED_COLUMN_KEYS: Final = tuple(map(ord, "!@#$%^&*()_+"))


def column_for(event: QKeyEvent) -> int | None:
    """The column, counted from 0, that a key of the number row stands for.

    Layouts and Shift change what those keys type, so they go by their place where it is known.
    """
    first = _SCAN_CODE_OF_ONE.get(QGuiApplication.platformName())
    if first is not None and 0 <= event.nativeScanCode() - first < len(_COLUMN_KEYS):
        return event.nativeScanCode() - first
    if event.key() in _COLUMN_KEYS:
        return _COLUMN_KEYS.index(event.key())
    shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
    if first is None and shifted and event.key() in _SHIFTED_COLUMN_KEYS:
        return _SHIFTED_COLUMN_KEYS.index(event.key())
    return None


def shortcut_rows() -> list[tuple[str, str]]:
    """Each key with its meaning, for the sheet of shortcuts."""
    return [
        (
            QCoreApplication.translate("Keys", "Arrows, Home, End"),
            QCoreApplication.translate("Keys", "Move the cursor"),
        ),
        (
            QCoreApplication.translate("Keys", "Up, Down"),
            QCoreApplication.translate("Keys", "In a column, take more or less of the run"),
        ),
        (
            QCoreApplication.translate("Keys", "Space"),
            QCoreApplication.translate("Keys", "Pick cards up, put them down, or draw"),
        ),
        (
            QCoreApplication.translate("Keys", "Enter"),
            QCoreApplication.translate("Keys", "Play the hint, or send cards to their best place"),
        ),
        (
            QCoreApplication.translate("Keys", "1 to 9, 0, -, ="),
            QCoreApplication.translate("Keys", "Pick up from, or put down on, columns 1 to 12"),
        ),
        ("W", QCoreApplication.translate("Keys", "Pick up the top card of the waste")),
        ("F", QCoreApplication.translate("Keys", "Send the card to a foundation")),
        (
            QCoreApplication.translate("Keys", "Esc"),
            QCoreApplication.translate("Keys", "Put the cards back"),
        ),
        (
            QCoreApplication.translate("Keys", "Shift with a move"),
            QCoreApplication.translate("Keys", "Keep unsafe lifts down"),
        ),
        (
            "R, A",
            QCoreApplication.translate("Keys", "Have a screen reader read this pile, or all"),
        ),
    ]
