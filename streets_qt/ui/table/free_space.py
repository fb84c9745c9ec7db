"""Where a panel can lie on the table and hide the least."""

from collections.abc import Iterator, Sequence
from typing import Final

from PySide6.QtCore import QRect, QSize

from streets_qt.engine.moves import DRAW, STOCK, Zone
from streets_qt.ui.table.geometry import Box, Layout
from streets_qt.ui.table.highlights import Mark
from streets_qt.ui.table.intents import destination, gripped_by
from streets_qt.ui.table.scene import TableScene

_MARGIN: Final = 8
_PLACES_ACROSS: Final = 9

# What it costs to hide the whole of something.
_STOCK_COST: Final = 3.0
_FANNED_CARD_COST: Final = 0.6
_TOP_CARD_COST: Final = 1.0
_MARKED_COST: Final = 200.0
_MOVING_COST: Final = 0.7
"""A panel that comes again keeps its corner, unless another place is this much better."""


def least_covering(scene: TableScene, shapes: Sequence[QSize], earlier: QRect | None) -> QRect:
    """One of the shapes, which come narrowest first, along the bottom edge or else the top."""
    room = scene.sceneRect().toRect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    fitting = [shape for shape in shapes if shape.width() <= room.width()] or shapes[:1]
    costs = list(_costs(scene.layout, scene.marks)) if scene.layout else []

    def cost(place: QRect) -> float:
        panel = Box(place.x(), place.y(), place.width(), place.height())
        stays = earlier is None or place.contains(earlier.center())
        return sum(worth * box.share_over(panel) for box, worth in costs) + _MOVING_COST * (
            not stays
        )

    return min((place for shape in fitting for place in _places(room, shape)), key=cost)


def _places(room: QRect, shape: QSize) -> Iterator[QRect]:
    spare = max(room.width() - shape.width(), 0)
    for y in (room.bottom() + 1 - shape.height(), room.top()):
        for step in reversed(range(_PLACES_ACROSS)):
            x = room.left() + spare * step // (_PLACES_ACROSS - 1)
            yield QRect(x, y, shape.width(), shape.height())


def _costs(layout: Layout, marks: Sequence[Mark]) -> Iterator[tuple[Box, float]]:
    position = layout.position
    for pile in position.piles:
        yield layout.top_box(pile), _TOP_CARD_COST * (1 if position.cards(pile) else 0.3)
        if pile.zone in (Zone.COLUMN, Zone.WASTE):
            yield layout.pile_box(pile), _FANNED_CARD_COST * len(position.cards(pile))
    yield layout.top_box(STOCK), _STOCK_COST * bool(position.stock)
    for mark in marks:
        if mark.action == DRAW:
            yield layout.top_box(STOCK), _MARKED_COST
        else:
            yield layout.grip_box(gripped_by(position, mark.action)), _MARKED_COST
            yield layout.top_box(destination(position, mark.action)), _MARKED_COST
