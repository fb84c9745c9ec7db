"""The dialog's colours, drawn from the palette so that they suit light and dark."""

from typing import Final, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPalette, QPen
from PySide6.QtWidgets import QWidget

_CORNER: Final = 6


class Inks(NamedTuple):
    paper: QColor
    text: QColor
    quiet: QColor
    faint: QColor
    won: QColor
    lost: QColor

    @staticmethod
    def of(palette: QPalette) -> "Inks":
        paper, text = palette.base().color(), palette.text().color()
        is_dark = paper.lightness() < text.lightness()
        won, lost = ("#5cc896", "#8397b3") if is_dark else ("#1c7c4f", "#7b8fab")
        quiet, faint = _blend(paper, text, 0.68), _blend(paper, text, 0.13)
        return Inks(paper, text, quiet, faint, QColor(won), QColor(lost))


def paint_card(painter: QPainter, widget: QWidget, inks: Inks) -> None:
    """The rounded sheet that a chart or a figure lies on. Its edge shows the keyboard's focus."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    edge = QPen(widget.palette().highlight(), 2) if widget.hasFocus() else QPen(inks.faint, 1)
    inset = edge.widthF() / 2
    painter.setPen(edge)
    painter.setBrush(inks.paper)
    sheet = QRectF(widget.rect()).adjusted(inset, inset, -inset, -inset)
    painter.drawRoundedRect(sheet, _CORNER, _CORNER)


def _blend(paper: QColor, ink: QColor, share: float) -> QColor:
    return QColor.fromRgbF(
        paper.redF() + (ink.redF() - paper.redF()) * share,
        paper.greenF() + (ink.greenF() - paper.greenF()) * share,
        paper.blueF() + (ink.blueF() - paper.blueF()) * share,
    )
