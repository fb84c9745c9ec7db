"""Still pictures of positions, laid out as on the table, in the player's own cards."""

from functools import cache, partial

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPixmap

from streets_qt.engine.position import Position
from streets_qt.ui.art.cards import CardArt, SlotMark
from streets_qt.ui.table.geometry import Screen
from streets_qt.ui.table.grids import fit_grid
from streets_qt.ui.table.layout import Layout
from streets_qt.ui.table_settings import Look
from streets_qt.ui.theme import is_dark


class TablePictures:
    """Pictures of one size, which share their cloth and their cards."""

    def __init__(self, look: Look, size: QSize, ratio: float) -> None:
        self.surface = look.felt.surface(is_dark())
        self._look = look
        self._screen = Screen(size.width(), size.height(), ratio)
        self._cloth = self.surface.pixmap(size, ratio)
        self._art_of_width = cache(partial(CardArt, look.deck, ratio=ratio))

    def layout(self, position: Position) -> Layout:
        return Layout(position, fit_grid(position, self._screen, self._look))

    def of(self, position: Position) -> QPixmap:
        layout, picture = self.layout(position), self._cloth.copy()
        art = self._art_of_width(layout.grid.card_width)
        with QPainter(picture) as painter:
            for box in map(layout.grid.slot, layout.piles):
                painter.drawPixmap(QPointF(box.x, box.y), art.slot(SlotMark.PLAIN, self.surface))
            for card, place in layout.places.items():
                side = art.face(card.face) if place.face_up else art.back()
                painter.drawPixmap(QPointF(place.box.x, place.box.y), side)
        return picture
