"""What the review's two panels share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QWidget

from streets_qt.model.coach.review import Review


class ReviewWidget(QWidget):
    """Esc leaves a variation, or else the review."""

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._review.back_out()
        else:
            super().keyPressEvent(event)


def button(text: str, slot: Callable[[], None]) -> QPushButton:
    """A click leaves the keyboard with the timeline."""
    pushed = QPushButton(text, autoDefault=True)
    pushed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    pushed.clicked.connect(lambda: slot())
    return pushed


def paragraph() -> QLabel:
    """It takes the width that it is given, whatever its words."""
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
    policy = label.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    return label
