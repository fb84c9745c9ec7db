"""What the review's two panels share."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from streets_qt.features.review.review import Review


class ReviewWidget(QFrame):
    """Esc leaves a variation, or else the review."""

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._review.back_out()
        else:
            super().keyPressEvent(event)
