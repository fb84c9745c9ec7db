"""The outlines that highlights are made of. Each kind has a shape of its own, not only a colour."""

from math import hypot
from typing import Final

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from streets_qt.ui.art.card_art import CardArt
from streets_qt.ui.art.deck import CORNER
from streets_qt.ui.table.box import Box

_ARROW_BEND: Final = 0.18
_PIN: Final = "#3d4756"


def frame(box: Box, card_width: float) -> QPainterPath:
    """A line around cards, just clear of their indexes."""
    gap = 0.015 * card_width
    path, radius = QPainterPath(), CORNER * card_width + gap
    path.addRoundedRect(QRectF(*box.grown(gap, gap)), radius, radius)
    return path


def brackets(box: Box, card_width: float) -> QPainterPath:
    """Four corners, as in a viewfinder."""
    gap, arm = 0.045 * card_width, 0.3 * card_width
    outer, path, radius = box.grown(gap, gap), QPainterPath(), CORNER * card_width + gap
    for x, inward in ((outer.x, 1), (outer.right, -1)):
        for y, downward in ((outer.y, 1), (outer.bottom, -1)):
            path.moveTo(x + inward * arm, y)
            path.lineTo(x + inward * radius, y)
            path.quadTo(x, y, x, y + downward * radius)
            path.lineTo(x, y + downward * arm)
    return path


def arrow(start: Box, end: Box, card_width: float) -> tuple[QPainterPath, QPainterPath]:
    """The shaft and the head of a bowed arrow from the middle of one card to that of another."""
    tail, tip = QPointF(*start.centre), QPointF(*end.centre)
    along = tip - tail
    length = hypot(along.x(), along.y())
    # It sags, since the indexes that it would otherwise cross are at the top of the cards.
    downward = QPointF(-along.y(), along.x()) / (length if along.x() >= 0 else -length)
    bow = (tail + tip) / 2 + downward * _ARROW_BEND * length
    back = QLineF(tip, bow).unitVector()
    barb = 0.22 * card_width
    reach, side = QPointF(back.dx(), back.dy()) * barb, QPointF(-back.dy(), back.dx()) * barb / 2.2
    shaft, head = QPainterPath(tail), QPainterPath()
    shaft.quadTo(bow, tip + reach)
    head.addPolygon(QPolygonF([tip, tip + reach + side, tip + reach - side]))
    head.closeSubpath()
    return shaft, head


def pin(art: CardArt) -> QPixmap:
    """The mark of a card that is kept down, an arrow onto a floor, for the card's top edge."""
    width = art.size.width()
    pixmap = QPixmap(QSize(round(width * art.ratio), round(0.24 * width * art.ratio)))
    pixmap.setDevicePixelRatio(art.ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(0.54 * width, 0.115 * width)
        painter.scale(0.09 * width, 0.09 * width)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_PIN))
        painter.drawEllipse(QPointF(0, 0), 1, 1)
        painter.setPen(QPen(QColor("white"), 0.2, c=Qt.PenCapStyle.RoundCap))
        for line in ((0, -0.6, 0, 0.15), (-0.33, -0.15, 0, 0.18), (0.33, -0.15, 0, 0.18)):
            painter.drawLine(QLineF(*line))
        painter.drawLine(QLineF(-0.42, 0.52, 0.42, 0.52))
    return pixmap
