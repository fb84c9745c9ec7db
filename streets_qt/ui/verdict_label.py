"""Winnable, not known and lost: a word, a colour and a pattern each, so colour is never alone."""

from typing import Final

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from streets_qt.solver import Verdict
from streets_qt.translation import translate

_FILLS: Final = {
    Verdict.WINNABLE: ("#2f9e55", "#2f9e55", Qt.BrushStyle.NoBrush),
    Verdict.UNKNOWN: ("#c9ccd1", "#5c6068", Qt.BrushStyle.Dense7Pattern),
    Verdict.LOST: ("#a8242b", "#ffd9d6", Qt.BrushStyle.BDiagPattern),
}
IN_ORDER: Final = tuple(_FILLS)
"""The verdicts in the order in which a game goes through them."""
_SWATCH: Final = QSize(16, 12)


def verdict_name(verdict: Verdict) -> str:
    return {
        Verdict.WINNABLE: translate("Verdict", "Winnable"),
        Verdict.UNKNOWN: translate("Verdict", "Not known"),
        Verdict.LOST: translate("Verdict", "Lost"),
    }[verdict]


def fill_as(painter: QPainter, area: QRect, verdict: Verdict) -> None:
    ground, ink, pattern = _FILLS[verdict]
    painter.fillRect(area, QColor(ground))
    painter.fillRect(area, QBrush(QColor(ink), pattern))


class VerdictLabel(QWidget):
    """A verdict's swatch with its name beside it."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__()
        self.label = QLabel()
        row = QHBoxLayout(self)
        row.setContentsMargins(_SWATCH.width() + 6, 0, 8, 0)
        row.addWidget(self.label)
        self.show_verdict(verdict)

    def show_verdict(self, verdict: Verdict, text: str = "") -> None:
        self._verdict = verdict
        self.label.setText(text or verdict_name(verdict))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        top = (self.height() - _SWATCH.height()) // 2
        with QPainter(self) as painter:
            fill_as(painter, QRect(0, top, _SWATCH.width(), _SWATCH.height()), self._verdict)
