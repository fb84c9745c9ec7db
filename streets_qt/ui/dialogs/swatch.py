"""A button that shows a table or a card back."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QToolButton

_LEAST_WIDTH: Final = 70


class Swatch(QToolButton):
    """A named picture that follows light and dark, and is framed while it is the choice."""

    def __init__(self, name: str, picture: Callable[[], QPixmap]) -> None:
        super().__init__(autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self._picture = picture
        self.setText(name)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self._show_picture()
        self.setMinimumWidth(max(_LEAST_WIDTH, self.sizeHint().width()))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange:
            self._show_picture()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A pressed button alone can hardly be told from the others in the dark."""
        super().paintEvent(event)
        if self.isChecked():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(self.palette().highlight(), 2))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 3, 3)

    def _show_picture(self) -> None:
        picture = self._picture()
        self.setIcon(QIcon(picture))
        self.setIconSize(picture.deviceIndependentSize().toSize())
