"""One headline figure."""

from PySide6.QtCore import QMargins, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from streets_qt.ui.art.theme import scaled_font
from streets_qt.ui.statistics.inks import Inks, paint_card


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
        inks, box = Inks.of(self.palette()), self.contentsRect()
        colours = (inks.quiet, inks.text, inks.quiet)
        with QPainter(self) as painter:
            paint_card(painter, self, inks)
            for text, font, colour in zip(self._lines, self._fonts(), colours, strict=True):
                painter.setFont(font)
                painter.setPen(colour)
                metrics = painter.fontMetrics()
                shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
                painter.drawText(box, Qt.AlignmentFlag.AlignTop, shown)
                box.setTop(box.top() + metrics.height())

    def _fonts(self) -> tuple[QFont, ...]:
        return self.font(), scaled_font(self.font(), 1.8, bold=True), scaled_font(self.font(), 0.9)
