"""A tile that shows one figure, and the sheet and colours that it shares with the charts."""

from typing import Final, NamedTuple

from PySide6.QtCore import QMargins, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from streets_qt.ui.theme import scaled_font

_CORNER: Final = 6


class Colours(NamedTuple):
    paper: QColor
    text: QColor
    quiet: QColor
    faint: QColor
    won: QColor
    lost: QColor

    @staticmethod
    def of(palette: QPalette) -> "Colours":
        paper, text = palette.base().color(), palette.text().color()
        is_dark = paper.lightness() < text.lightness()
        won, lost = ("#5cc896", "#8397b3") if is_dark else ("#1c7c4f", "#7b8fab")
        quiet, faint = _blend(paper, text, 0.68), _blend(paper, text, 0.13)
        return Colours(paper, text, quiet, faint, QColor(won), QColor(lost))


def paint_sheet(painter: QPainter, widget: QWidget, colours: Colours) -> None:
    """Paint the sheet that a chart or a figure lies on. Its edge shows the keyboard's focus."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    edge = QPen(widget.palette().highlight(), 2) if widget.hasFocus() else QPen(colours.faint, 1)
    inset = edge.widthF() / 2
    painter.setPen(edge)
    painter.setBrush(colours.paper)
    sheet = QRectF(widget.rect()).adjusted(inset, inset, -inset, -inset)
    painter.drawRoundedRect(sheet, _CORNER, _CORNER)


def _blend(paper: QColor, ink: QColor, share: float) -> QColor:
    return QColor.fromRgbF(
        paper.redF() + (ink.redF() - paper.redF()) * share,
        paper.greenF() + (ink.greenF() - paper.greenF()) * share,
        paper.blueF() + (ink.blueF() - paper.blueF()) * share,
    )


class Tile(QWidget):
    """A title, a large figure, and a line that says what the figure covers."""

    def __init__(self, title: str, explanation: str) -> None:
        super().__init__(toolTip=explanation, accessibleDescription=explanation)
        self._lines = (title, "", "")
        self.setContentsMargins(QMargins(10, 7, 10, 7))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_figure(self, figure: str, note: str) -> None:
        self._lines = (self._lines[0], figure, note)
        self.setAccessibleName("{}: {}. {}".format(*self._lines))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        metrics = [QFontMetrics(font) for font in self._fonts()]
        width = max(map(QFontMetrics.horizontalAdvance, metrics, self._lines)) + 2
        return QSize(width, sum(map(QFontMetrics.height, metrics))).grownBy(self.contentsMargins())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = Colours.of(self.palette()), self.contentsRect()
        pens = (colours.quiet, colours.text, colours.quiet)
        with QPainter(self) as painter:
            paint_sheet(painter, self, colours)
            for text, font, colour in zip(self._lines, self._fonts(), pens, strict=True):
                painter.setFont(font)
                painter.setPen(colour)
                metrics = painter.fontMetrics()
                shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
                painter.drawText(box, Qt.AlignmentFlag.AlignTop, shown)
                box.setTop(box.top() + metrics.height())

    def _fonts(self) -> tuple[QFont, ...]:
        return self.font(), scaled_font(self.font(), 1.8, bold=True), scaled_font(self.font(), 0.9)
