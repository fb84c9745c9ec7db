"""The game from end to end: a graph of the chance with its bad grades, over a band of verdicts."""

from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSlider

from streets_qt.coach.annotations import Annotations
from streets_qt.coach.grades import Grade
from streets_qt.coach.turning_point import Hindsight
from streets_qt.ui.verdict_label import IN_ORDER, fill_as

_MARGIN: Final = 8
_TOP: Final = 6
_BAND_HEIGHT: Final = 10
_GAP: Final = 4
_GRAPH_LINES: Final = 2.2
_MARK_RADIUS: Final = 5
_COLOURS: Final = {
    Grade.INACCURACY: "#3d9be0",
    Grade.MISTAKE: "#f0a020",
    Grade.BLUNDER: "#e0403a",
}
_ICON_SIDE: Final = 32


class Timeline(QSlider):
    """Each position has an equal share of the width, and a triangle marks the turning point.

    It is a slider, so that keys and screen readers work as they do on any other.
    """

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(self.tr("Timeline"))
        self.setToolTip(self.tr("The chance of winning, from 0 to 100%. The band is hindsight."))
        self.setPageStep(10)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._shown: tuple[Annotations, Hindsight] | None = None

    @property
    def band(self) -> QRect:
        return QRect(0, self.height() - _BAND_HEIGHT - _GAP, self.width(), _BAND_HEIGHT)

    def show_game(self, annotations: Annotations, hindsight: Hindsight, cursor: int) -> None:
        self._shown = annotations, hindsight
        self.blockSignals(True)
        self.setMaximum(len(annotations.game.turns))
        self.setValue(cursor)
        self.blockSignals(False)
        self.update()

    def x_of(self, cursor: float) -> float:
        """Where that position's share of the width begins."""
        return _MARGIN + cursor * (self.width() - 2 * _MARGIN) / (self.maximum() + 1)

    def sizeHint(self) -> QSize:
        graph = round(_GRAPH_LINES * self.fontMetrics().height())
        return QSize(200, _TOP + graph + _BAND_HEIGHT + 2 * _GAP)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = self.x_of(1) - self.x_of(0)
            self.setValue(int((event.position().x() - _MARGIN) // share))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        annotations, hindsight = self._shown
        with QPainter(self) as painter:
            self._paint_band(painter, hindsight)
            self._paint_ground(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_graph(painter, annotations.chances)
            self._paint_handle(painter, self.x_of(self.value() + 0.5))
            for cursor in annotations.mistakes:
                judgement = annotations.notes[cursor].judgement
                centre = self._point(cursor, judgement.chance)
                paint_grade(painter, centre, _MARK_RADIUS, judgement.grade)
            if (turning_point := hindsight.turning_point) is not None:
                self._paint_triangle(painter, self.x_of(turning_point + 0.5))

    def _point(self, cursor: float, chance: float) -> QPointF:
        bottom = self.band.top() - _GAP
        return QPointF(self.x_of(cursor + 0.5), bottom - chance * (bottom - _TOP))

    def _paint_band(self, painter: QPainter, hindsight: Hindsight) -> None:
        verdicts = hindsight.verdicts
        edges = (0, verdicts.last_win + 1, verdicts.first_loss, self.maximum() + 1)
        xs = [round(self.x_of(edge)) for edge in edges]
        for verdict, left, right in zip(IN_ORDER, xs, xs[1:], strict=False):
            if right > left:
                fill_as(painter, QRect(left, self.band.top(), right - left, _BAND_HEIGHT), verdict)

    def _paint_ground(self, painter: QPainter) -> None:
        first, last = -0.5, self.maximum() + 0.5
        painter.fillRect(QRectF(self._point(first, 1), self._point(last, 0)), self.palette().base())
        painter.setPen(QPen(self.palette().placeholderText(), 1, Qt.PenStyle.DotLine))
        painter.drawLine(QLineF(self._point(first, 0.5), self._point(last, 0.5)))

    def _paint_graph(self, painter: QPainter, chances: list[float]) -> None:
        if not chances:
            return
        left, right = self._point(-0.5, chances[0]), self._point(len(chances) - 0.5, chances[-1])
        points = [left, *(self._point(*each) for each in enumerate(chances)), right]
        fill = self.palette().highlight().color()
        fill.setAlphaF(0.25)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        painter.drawPolygon([self._point(-0.5, 0), *points, self._point(len(chances) - 0.5, 0)])
        painter.setPen(QPen(self.palette().highlight(), 1.5))
        painter.drawPolyline(points)

    def _paint_triangle(self, painter: QPainter, x: float) -> None:
        top = self.band.top()
        painter.setPen(QPen(self.palette().base(), 1))
        painter.setBrush(self.palette().windowText())
        painter.drawPolygon([QPointF(x - 6, top - 8), QPointF(x + 6, top - 8), QPointF(x, top + 2)])

    def _paint_handle(self, painter: QPainter, x: float) -> None:
        palette = self.palette()
        painter.setPen(QPen(palette.windowText(), 1.5))
        painter.drawLine(QLineF(x, _TOP - 3, x, self.band.top()))
        painter.setBrush(palette.highlight() if self.hasFocus() else palette.base())
        painter.drawRoundedRect(QRectF(x - 4, self.band.top() - 2, 8, _BAND_HEIGHT + 5), 3, 3)


def paint_grade(painter: QPainter, centre: QPointF, radius: float, grade: Grade) -> None:
    """Paint a dot for an inaccuracy, a diamond for a mistake, and a square for a blunder."""
    painter.setBrush(QColor(_COLOURS[grade]))
    painter.setPen(QPen(QColor("#b0000000"), radius / 5))
    if grade is Grade.INACCURACY:
        painter.drawEllipse(centre, 0.7 * radius, 0.7 * radius)
    elif grade is Grade.MISTAKE:
        corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
        painter.drawPolygon([centre + QPointF(*corner) * 1.1 * radius for corner in corners])
    else:
        reach = QPointF(radius, radius) * 0.9
        painter.drawRect(QRectF(centre - reach, centre + reach))


def grade_icon(grade: Grade) -> QIcon:
    """A grade that is not bad has a blank icon, so that the words beside it still line up."""
    pixmap = QPixmap(_ICON_SIDE, _ICON_SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    if grade.is_bad:
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_grade(painter, QRectF(pixmap.rect()).center(), _ICON_SIDE / 3, grade)
    return QIcon(pixmap)
