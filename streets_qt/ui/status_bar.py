"""The status bar: a message on the left, and the facts of the game on the right."""

from typing import Final

from PySide6.QtGui import QResizeEvent, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QStatusBar, QWidget

_ROOM_FOR_ACCENTS: Final = 2
"""The dots of a capital umlaut stand above the line's own height."""


class StatusBar(QStatusBar):
    """It is always two lines high, so that a long hint fits without moving the cards."""

    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self._label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True, indent=8)
        self._label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._label.setFixedHeight(2 * self._label.fontMetrics().lineSpacing() + _ROOM_FOR_ACCENTS)
        self._yielding: list[QWidget] = []
        self._withheld: set[QWidget] = set()
        self._has_room = True
        self._others = 0
        self.addWidget(self._label, 1)

    @property
    def message(self) -> str:
        return self._label.text()

    def add_fact(self, widget: QWidget, *, yields: bool = False, is_last: bool = False) -> None:
        """A fact that `yields` is hidden while a message needs its room.

        One that `is_last` stays to the right of those that are not, whenever they are added.
        """
        if yields:
            # Otherwise showing it could resize the window, which would show and hide it again.
            widget.setMinimumWidth(1)
            self._yielding.append(widget)
        if is_last:
            self.addPermanentWidget(widget)
        else:
            self._others += 1
            self.insertPermanentWidget(self._others, widget)

    def withhold(self, widget: QWidget, is_withheld: bool) -> None:
        """Keep a fact that yields hidden, even while there is room for it."""
        (self._withheld.add if is_withheld else self._withheld.discard)(widget)
        self._show_yielding(self._has_room)

    def say(self, text: str) -> None:
        self._label.setText(text)
        self._label.setToolTip(
            text and Qt.convertFromPlainText(text, Qt.WhiteSpaceMode.WhiteSpaceNormal)
        )
        self._make_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._make_room()

    def _make_room(self) -> None:
        self._show_yielding(True)
        if self.message and (layout := self.layout()):
            layout.activate()
            self._show_yielding(
                self._label.heightForWidth(self._label.width()) <= self._label.height()
            )

    def _show_yielding(self, shown: bool) -> None:
        self._has_room = shown
        for widget in self._yielding:
            widget.setVisible(shown and widget not in self._withheld)
