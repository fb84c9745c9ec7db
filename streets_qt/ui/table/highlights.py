"""Everything that is pointed out on the table: hints, targets, the twin and the cursor.

Each kind of highlight has a shape of its own, and not only a colour.
"""

from dataclasses import dataclass
from enum import Enum, auto
from math import hypot
from typing import Final, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, STOCK, Move, Pile
from streets_qt.ui.art.deck import CORNER
from streets_qt.ui.art.felts import Surface
from streets_qt.ui.table.card_items import AIR
from streets_qt.ui.table.geometry import Box
from streets_qt.ui.table.layout import Grip, Layout


class MarkStyle(Enum):
    HINT = auto()
    PLAYED = auto()


@dataclass(frozen=True, slots=True)
class Mark:
    """An action in the position on the table, and the cards that it would keep down."""

    action: Move
    held: frozenset[Card] = frozenset()
    style: MarkStyle = MarkStyle.HINT


_SOLID: Final = Qt.PenStyle.SolidLine
_DASHED: Final = Qt.PenStyle.DashLine
_DOTTED: Final = Qt.PenStyle.DotLine
_ABOVE_CARDS: Final = AIR - 2
_BELOW_MARKS: Final = _ABOVE_CARDS - 1
_EDGING: Final = "#99000000"


@dataclass(frozen=True, slots=True)
class Pointing:
    """What input is pointing out. `target` is the one of `targets` that a drop would hit."""

    lifted: tuple[Card, ...] = ()
    targets: tuple[Pile, ...] = ()
    target: Pile | None = None
    twins: tuple[Card, ...] = ()
    cursor: Grip | None = None
    picked_up: Grip | None = None


class Stroke(NamedTuple):
    """A line of `weight` card widths, with its inside tinted to an opacity of `tint`."""

    path: QPainterPath
    colour: str
    style: Qt.PenStyle = _SOLID
    weight: float = 0.036
    tint: float = 0
    level: float = _ABOVE_CARDS


class Highlights:
    """One layer of strokes. Each is edged in dark, so it shows on cards and on any cloth."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.strokes: list[Stroke] = []
        self._scene = scene
        self._items: list[QGraphicsPathItem] = []

    def draw(self, strokes: list[Stroke], card_width: float) -> None:
        if strokes == self.strokes:
            return
        self.strokes = strokes
        while len(self._items) < 2 * len(strokes):
            self._items.append(QGraphicsPathItem())
            self._scene.addItem(self._items[-1])
        for order, item in enumerate(self._items):
            item.setVisible(order < 2 * len(strokes))
            if item.isVisible():
                _trace(item, strokes[order // 2], card_width, as_edging=order % 2 == 0)


def marked_boxes(layout: Layout, mark: Mark) -> tuple[Box, ...]:
    """Return the cards that a mark points out and their destination, or the stock alone."""
    if mark.action == DRAW:
        return (layout.top_box(STOCK),)
    source, target = layout.position.route(mark.action)
    return layout.grip_box(Grip(source, mark.action.count)), layout.top_box(target)


def mark_strokes(layout: Layout, mark: Mark, surface: Surface) -> list[Stroke]:
    """Frame the cards and their destination, and draw an arrow between.

    A hint is drawn solid, and the move that was played is dotted with a hollow arrowhead.
    """
    is_hint, width = mark.style is MarkStyle.HINT, layout.grid.card_width
    colour, style = (surface.hint, _SOLID) if is_hint else (surface.played, _DOTTED)

    def framed(box: Box, tint: float) -> Stroke:
        # Two marks may share a pile, so the played move's frame stands outside the hint's.
        outer = box if is_hint else box.grown(0.04 * width, 0.04 * width)
        return Stroke(frame(outer, width), colour, style, 0.044, tint if is_hint else 0)

    if mark.action == DRAW:
        return [framed(layout.top_box(STOCK), 0.25)]
    source, target = marked_boxes(layout, mark)
    shaft, head = arrow(source, target, width)
    return [
        framed(source, 0.22),
        framed(target, 0.1),
        Stroke(shaft, colour, style, 0.044),
        Stroke(head, colour, weight=0.025, tint=float(is_hint)),
    ]


def card_strokes(layout: Layout, cards: tuple[Card, ...], surface: Surface) -> list[Stroke]:
    in_sight = (card for card in cards if layout.places[card].face_up)
    return [
        _around_card(layout, card, surface.played, _SOLID)._replace(weight=0.034, tint=0.12)
        for card in in_sight
    ]


def pointing_strokes(layout: Layout, pointing: Pointing, surface: Surface) -> list[Stroke]:
    """Draw dashes where cards could go, a full frame where they would, and dots on the twin."""
    width = layout.grid.card_width
    strokes = []
    for pile in pointing.targets:
        outline = frame(layout.top_box(pile), width)
        if pile == pointing.target:
            strokes.append(Stroke(outline, surface.target, _SOLID, 0.055, 0.25))
        else:
            strokes.append(Stroke(outline, surface.target, _DASHED, 0.03, 0.12, _BELOW_MARKS))
    strokes += [_around_card(layout, twin, surface.cursor, _DOTTED) for twin in pointing.twins]
    if pointing.picked_up:
        outline = frame(layout.grip_box(pointing.picked_up), width)
        strokes.append(Stroke(outline, surface.cursor, weight=0.03, tint=0.12))
    if pointing.cursor:
        outline = brackets(layout.grip_box(pointing.cursor), width)
        strokes.append(Stroke(outline, surface.cursor, weight=0.05))
    return strokes


def _around_card(layout: Layout, card: Card, colour: str, style: Qt.PenStyle) -> Stroke:
    """Frame a card from just above it, so that only the part which shows is framed."""
    place = layout.places[card]
    level = _ABOVE_CARDS if place.box == layout.top_box(place.pile) else place.depth + 0.5
    return Stroke(frame(place.box, layout.grid.card_width), colour, style, 0.044, 0.3, level)


def _trace(item: QGraphicsPathItem, stroke: Stroke, card_width: float, *, as_edging: bool) -> None:
    weight = max(stroke.weight * card_width, 2)
    if as_edging:
        pen, fill = QPen(QColor(_EDGING), weight + 2), QColor(stroke.colour)
        fill.setAlphaF(stroke.tint)
        item.setBrush(QBrush(fill) if stroke.tint else QBrush())
    else:
        pen = QPen(QColor(stroke.colour), weight, stroke.style)
        item.setBrush(QBrush())
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    item.setPen(pen)
    item.setPath(stroke.path)
    item.setZValue(stroke.level)


_ARROW_BEND: Final = 0.18


def frame(box: Box, card_width: float) -> QPainterPath:
    """Draw a line around cards, just clear of their indexes."""
    gap = 0.015 * card_width
    path, radius = QPainterPath(), CORNER * card_width + gap
    path.addRoundedRect(QRectF(*box.grown(gap, gap)), radius, radius)
    return path


def brackets(box: Box, card_width: float) -> QPainterPath:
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
    """Return the shaft and the head of a bowed arrow between the middles of two cards."""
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
