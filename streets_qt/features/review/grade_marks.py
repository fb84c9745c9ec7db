"""A bad grade has a colour and a shape, so colour is never alone."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap

from streets_qt.coach.grades import Grade

_COLOURS: Final = {
    Grade.INACCURACY: "#3d9be0",
    Grade.MISTAKE: "#f0a020",
    Grade.BLUNDER: "#e0403a",
}
_ICON_SIDE: Final = 32


def paint_grade(painter: QPainter, centre: QPointF, radius: float, grade: Grade) -> None:
    """A dot for an inaccuracy, a diamond for a mistake, and a square for a blunder."""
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
    """Blank for a grade that is not bad, so that the words beside it still line up."""
    pixmap = QPixmap(_ICON_SIDE, _ICON_SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    if grade.is_bad:
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_grade(painter, QRectF(pixmap.rect()).center(), _ICON_SIDE / 3, grade)
    return QIcon(pixmap)
