"""What the charts share: a card, a title, two labelled axes, and words for a screen reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Final, NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from streets_qt.ui.art.theme import scaled_font
from streets_qt.ui.statistics.inks import Inks, paint_card

_PADDING: Final = 10
_GAP: Final = 5


class Tick(NamedTuple):
    value: float
    label: str


@dataclass(frozen=True, slots=True)
class Axis:
    title: str
    low: float
    high: float
    ticks: Sequence[Tick]

    def fraction(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def round_step(extent: float, most_steps: int) -> int:
    """The least of 1, 2, 5, 10, 20 … that covers `extent` in so many steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most_steps >= extent))


class Chart(QWidget):
    """A subclass calls `set_frame`, paints its marks, and words the value under the pointer."""

    def __init__(self) -> None:
        super().__init__()
        self.x_axis = self.y_axis = Axis("", 0, 1, ())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_frame(self, title: str, x_axis: Axis, y_axis: Axis, description: str) -> None:
        self.x_axis, self.y_axis = x_axis, y_axis
        self.setAccessibleName(title)
        self.setAccessibleDescription(description)
        self.update()

    def paint_marks(self, painter: QPainter, inks: Inks) -> None:
        raise NotImplementedError

    def words_at(self, x: float) -> str:
        raise NotImplementedError

    def point(self, x: float, y: float) -> QPointF:
        plot = self._plot()
        return QPointF(
            plot.left() + self.x_axis.fraction(x) * plot.width(),
            plot.bottom() - self.y_axis.fraction(y) * plot.height(),
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(260, 150)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            plot, axis = self._plot(), self.x_axis
            x = axis.low + (event.x() - plot.left()) / plot.width() * (axis.high - axis.low)
            QToolTip.showText(event.globalPos(), self.words_at(x), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        inks = Inks.of(self.palette())
        with QPainter(self) as painter:
            paint_card(painter, self, inks)
            self._paint_title(painter, inks)
            painter.setFont(self._small_font())
            self._paint_y_axis(painter, inks)
            self._paint_x_axis(painter, inks)
            self.paint_marks(painter, inks)

    def _small_font(self) -> QFont:
        return scaled_font(self.font(), 0.9)

    def _plot(self) -> QRectF:
        metrics = QFontMetricsF(self._small_font())
        line = metrics.height()
        widest = max((metrics.horizontalAdvance(t.label) for t in self.y_axis.ticks), default=0)
        left, top = _PADDING + line + widest + 2 * _GAP, _PADDING + 2 * line
        return QRectF(self.rect()).adjusted(left, top, -2 * _PADDING, -_PADDING - 2 * line)

    def _paint_title(self, painter: QPainter, inks: Inks) -> None:
        painter.setFont(scaled_font(self.font(), 1, bold=True))
        painter.setPen(inks.text)
        box = self.rect().adjusted(_PADDING, _PADDING - 2, -_PADDING, 0)
        title = painter.fontMetrics().elidedText(
            self.accessibleName(), Qt.TextElideMode.ElideRight, box.width()
        )
        painter.drawText(box, Qt.AlignmentFlag.AlignTop, title)

    def _paint_y_axis(self, painter: QPainter, inks: Inks) -> None:
        plot, line = self._plot(), painter.fontMetrics().height()
        for value, label in self.y_axis.ticks:
            y = round(self.point(0, value).y()) + 0.5
            painter.setPen(QPen(inks.faint if value else inks.quiet, 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            width = painter.fontMetrics().horizontalAdvance(label)
            write(painter, inks.quiet, QPointF(plot.left() - _GAP - width / 2, y), label)
        painter.save()
        painter.translate(_PADDING + line / 2, plot.center().y())
        painter.rotate(-90)
        write(painter, inks.quiet, QPointF(), self.y_axis.title)
        painter.restore()

    def _paint_x_axis(self, painter: QPainter, inks: Inks) -> None:
        plot, line = self._plot(), painter.fontMetrics().height()
        for value, label in self.x_axis.ticks:
            centre = QPointF(self.point(value, 0).x(), plot.bottom() + 0.7 * line)
            write(painter, inks.quiet, centre, label)
        centre = QPointF(plot.center().x(), plot.bottom() + 1.75 * line)
        write(painter, inks.quiet, centre, self.x_axis.title)


def write(painter: QPainter, colour: QColor, centre: QPointF, text: str) -> None:
    painter.setPen(colour)
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    painter.drawText(QRectF(centre.x() - 1, centre.y() - 1, 2, 2), flags, text)
