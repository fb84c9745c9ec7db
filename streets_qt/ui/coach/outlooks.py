"""Winnable, not known and lost: a word, a colour and a pattern each, so colour is never alone."""

from typing import Final

from PySide6.QtCore import QCoreApplication, QRect, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from streets_qt.model.coach.proofs import Outlook

_FILLS: Final = {
    Outlook.WINNABLE: ("#2f9e55", "#2f9e55", Qt.BrushStyle.NoBrush),
    Outlook.NOT_KNOWN: ("#c9ccd1", "#5c6068", Qt.BrushStyle.Dense7Pattern),
    Outlook.LOST: ("#a8242b", "#ffd9d6", Qt.BrushStyle.BDiagPattern),
}
_SWATCH: Final = QSize(16, 12)


def name(outlook: Outlook) -> str:
    return {
        Outlook.WINNABLE: QCoreApplication.translate("Outlook", "Winnable"),
        Outlook.NOT_KNOWN: QCoreApplication.translate("Outlook", "Not known"),
        Outlook.LOST: QCoreApplication.translate("Outlook", "Lost"),
    }[outlook]


def fill(painter: QPainter, area: QRect, outlook: Outlook) -> None:
    ground, ink, pattern = _FILLS[outlook]
    painter.fillRect(area, QColor(ground))
    painter.fillRect(area, QBrush(QColor(ink), pattern))


class OutlookLabel(QWidget):
    """An outlook's swatch with its name beside it."""

    def __init__(self, outlook: Outlook) -> None:
        super().__init__()
        self.label = QLabel()
        row = QHBoxLayout(self)
        row.setContentsMargins(_SWATCH.width() + 6, 0, 8, 0)
        row.addWidget(self.label)
        self.show_outlook(outlook)

    def show_outlook(self, outlook: Outlook, text: str = "") -> None:
        self._outlook = outlook
        self.label.setText(text or name(outlook))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        top = (self.height() - _SWATCH.height()) // 2
        with QPainter(self) as painter:
            fill(painter, QRect(0, top, _SWATCH.width(), _SWATCH.height()), self._outlook)
