"""What the review's two panels share."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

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


def paragraph() -> QLabel:
    """It takes the width that it is given, whatever its words."""
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
    policy = label.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    return label
