"""What is on the table besides cards: the cloth, the empty slots, and a few words."""

from typing import Final

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene, QGraphicsSimpleTextItem

from streets_qt.engine.cards import Face, Suit
from streets_qt.engine.moves import FOUNDATIONS, STOCK, WASTE, Pile, Zone, column
from streets_qt.engine.options import MOST_COLUMNS, UNLIMITED, Spaces
from streets_qt.engine.position import Position
from streets_qt.translation import translate
from streets_qt.ui.art.cards import CardArt, SlotMark
from streets_qt.ui.art.felts import Surface
from streets_qt.ui.table.card_items import AIR, pixmap_item
from streets_qt.ui.table.geometry import Screen
from streets_qt.ui.table.grids import ClassicGrid, Grid, has_stock
from streets_qt.ui.table.intents import space_rule
from streets_qt.ui.table.layout import Layout

_SMALLEST_TEXT: Final = 11
_PLATE: Final = "#e6161a20"
_COLUMN_MARKS: Final = {
    Spaces.KINGS: SlotMark.KINGS,
    Spaces.WASTE: SlotMark.WASTE,
    Spaces.AUTOMATIC: SlotMark.AUTOMATIC,
}


def _font(size: float) -> QFont:
    font = QFont()
    font.setPixelSize(max(round(size), _SMALLEST_TEXT))
    font.setWeight(QFont.Weight.DemiBold)
    return font


class Caption:
    """A line of text about a point, on a dark plate if it has to be read over a card."""

    def __init__(self, scene: QGraphicsScene, level: float, *, on_plate: bool = False) -> None:
        self._plate = QGraphicsPathItem()
        self._plate.setPen(Qt.PenStyle.NoPen)
        self._plate.setBrush(QColor(_PLATE if on_plate else "transparent"))
        self._plate.setZValue(level)
        self._text = QGraphicsSimpleTextItem(self._plate)
        self._shown: object = None
        scene.addItem(self._plate)

    def show(self, text: str, centre: tuple[float, float], size: float, ink: QColor) -> None:
        self._plate.setVisible(bool(text))
        if not text or self._shown == (text, centre, size, ink):
            return
        self._shown = (text, centre, size, ink)
        self._text.setFont(_font(size))
        self._text.setText(text)
        self._text.setBrush(ink)
        area: QRectF = self._text.boundingRect()
        outline, radius = QPainterPath(), area.height() / 2 + 1
        outline.addRoundedRect(area.adjusted(-0.7 * radius, -1, 0.7 * radius, 1), radius, radius)
        self._plate.setPath(outline)
        room, reach = self._plate.scene().width(), outline.boundingRect().width() / 2
        x = min(max(centre[0], reach), room - reach)
        self._plate.setPos(round(x - area.width() / 2), round(centre[1] - area.height() / 2))

    def hide(self) -> None:
        self._plate.setVisible(False)


class Background:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._cloth = pixmap_item()
        self._cloth.setZValue(-3)
        piles = (*FOUNDATIONS, *map(column, range(MOST_COLUMNS)), STOCK, WASTE)
        self._slots = {pile: pixmap_item() for pile in piles}
        for slot in self._slots.values():
            slot.setZValue(-2)
        for item in (self._cloth, *self._slots.values()):
            scene.addItem(item)
        self._numbers = [Caption(scene, -2) for _ in range(MOST_COLUMNS)]
        self._count = Caption(scene, AIR - 1, on_plate=True)
        self._pass = [Caption(scene, AIR - 1, on_plate=True) for _ in range(2)]
        self._paused = Caption(scene, AIR - 1)

    def set_cloth(self, surface: Surface, screen: Screen) -> None:
        size = QSize(round(screen.width) + 1, round(screen.height) + 1)
        self._cloth.setPixmap(surface.pixmap(size, screen.ratio))

    def set_out(self, layout: Layout, art: CardArt, surface: Surface) -> None:
        """Show the slots, the stock's labels, and the numbers that hints and keys give columns."""
        position, piles = layout.position, layout.piles
        self._paused.hide()
        for pile, slot in self._slots.items():
            # On two rows the waste no longer covers its slot.
            slot.setVisible(pile in piles and (pile != WASTE or len(position.waste) <= 1))
            if slot.isVisible():
                box = layout.grid.slot(pile)
                slot.setPos(box.x, box.y)
                # Even the same pixmap, set again, would repaint the slot and all that lies on it.
                picture = art.slot(_slot_mark(position, pile), surface)
                if picture.cacheKey() != slot.pixmap().cacheKey():
                    slot.setPixmap(picture)
        ink = QColor(surface.ink)
        ink.setAlphaF(1 if art.deck.high_contrast else 0.72)
        self._number_columns(layout.grid, ink)
        self._label_stock(layout)

    def show_pause(self, surface: Surface, screen: Screen) -> None:
        self.clear()
        text, size = translate("Table", "Paused"), screen.height / 14
        self._paused.show(text, (screen.width / 2, screen.height / 2), size, QColor(surface.ink))

    def clear(self) -> None:
        """Leave the bare cloth."""
        for slot in self._slots.values():
            slot.setVisible(False)
        for caption in (*self._numbers, self._count, *self._pass, self._paused):
            caption.hide()

    def _number_columns(self, grid: Grid, ink: QColor) -> None:
        size = 0.088 * grid.card_height
        for slot, caption in enumerate(self._numbers):
            box, text = grid.slot(column(slot)), str(slot + 1) if slot < grid.columns else ""
            caption.show(text, (box.centre[0], box.y - size), size, ink)

    def _label_stock(self, layout: Layout) -> None:
        position, box, white = layout.position, layout.grid.slot(STOCK), QColor("white")
        x, count = box.centre[0], len(position.stock) if STOCK in layout.piles else 0
        self._count.show(str(count or ""), (x, box.y + 0.8 * box.height), 0.125 * box.height, white)
        size = 0.09 * box.height
        metrics = QFontMetricsF(_font(size))
        lines = _two_lines(_pass_label(layout), metrics, box.width)
        for row, (caption, line) in enumerate(zip(self._pass, lines, strict=True)):
            caption.show(line, (x, box.y + 0.13 * box.height + row * metrics.height()), size, white)


def _two_lines(text: str, metrics: QFontMetricsF, width: float) -> tuple[str, str]:
    """Break a text that is wider than `width` as evenly as its spaces allow."""
    words = text.split()
    if metrics.horizontalAdvance(text) <= width or len(words) == 1:
        return text, ""
    breaks = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
    return min(breaks, key=lambda lines: max(map(metrics.horizontalAdvance, lines)))


def _pass_label(layout: Layout) -> str:
    """Word which pass it is, and on an empty stock how many are left.

    The classic table does not count unlimited passes, and the other says nothing of a single one.
    """
    position, passes = layout.position, layout.position.variant.passes
    number, is_classic = position.pass_number, isinstance(layout.grid, ClassicGrid)
    if STOCK not in layout.piles or not (position.stock or position.waste):
        return ""
    if passes == UNLIMITED:
        return "" if is_classic else translate("Table", "Pass {number}").format(number=number)
    if passes == 1 and (position.stock or not is_classic):
        return ""
    if not position.can_draw:
        return translate("Table", "No pass left")
    if not position.stock:
        return translate("Table", "%n pass(es) left", "", passes - number)
    if number == passes:
        return translate("Table", "Last pass")
    return translate("Table", "Pass {number}/{passes}").format(number=number, passes=passes)


def _slot_mark(position: Position, pile: Pile) -> SlotMark | Face:
    if pile.zone is Zone.FOUNDATION:
        return Face(Suit(pile.slot // position.variant.decks), position.base)
    if pile.zone is Zone.COLUMN:
        if space_rule(position) is Spaces.WASTE and not has_stock(position):
            return SlotMark.SPENT
        return _COLUMN_MARKS.get(space_rule(position), SlotMark.PLAIN)
    if pile == WASTE or position.stock:
        return SlotMark.PLAIN
    return SlotMark.TURN_OVER if position.can_draw else SlotMark.SPENT
