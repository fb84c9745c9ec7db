"""A question laid over part of the window."""

from typing import Final

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QFrame, QVBoxLayout, QWidget

_SHADE: Final = QColor(0, 0, 0, 70)


class Overlay(QDialog):
    """Shades the widget that it covers, and shows `sheet` in the middle.

    A window of its own would lose the keys typed while it opens, and a popup would close when the
    player turns to another program.
    """

    def __init__(self, covered: QWidget) -> None:
        super().__init__(covered)
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setGeometry(covered.rect())
        self.sheet = QFrame(frameShape=QFrame.Shape.StyledPanel)
        self.sheet.setAutoFillBackground(True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.sheet, alignment=Qt.AlignmentFlag.AlignCenter)
        covered.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab must not lead to what is covered. Esc is the way out."""
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), _SHADE)
