"""What the review's two panels share."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy

from streets_qt.engine import words
from streets_qt.model.coach.review import Review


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
