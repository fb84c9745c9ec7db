"""Keeps the card items in pictures of the right deck and size."""

from collections.abc import Collection
from time import perf_counter
from typing import Final

from PySide6.QtCore import QObject, QTimer

from streets_qt.engine.cards import FACES, Face
from streets_qt.ui.art.card_file import load_pictures, store_pictures
from streets_qt.ui.art.cards import CardArt
from streets_qt.ui.art.deck import Deck
from streets_qt.ui.table.card_items import CardItem
from streets_qt.ui.table.grids import Grid

_SLICE: Final = 0.004  # seconds of painting between frames
_PAUSE_MS: Final = 2
_FIRST_FRAME_MS: Final = 250


class ArtCache(QObject):
    """Painting a deck takes several frames, so a resize changes the cards a few at a time.

    The faces that are still hidden are painted afterwards, so that turning one costs no frame.
    `items` is a live view, since a variant with other decks has other cards.
    """

    def __init__(self, items: Collection[CardItem], parent: QObject) -> None:
        super().__init__(parent)
        self.art: CardArt | None = None
        self._items = items
        self._waiting: list[CardItem] = []
        self._unpainted: list[Face] = []
        self._is_on_disk = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work_a_while)

    def fit(self, deck: Deck, grid: Grid) -> CardArt:
        """Return the art for this deck on this grid, which every card will soon show."""
        old, ratio = self.art, grid.screen.ratio
        if old and (old.deck, old.ratio, old.size.width()) == (deck, ratio, grid.card_width):
            self._waiting += [item for item in self._items if item.art is None]
            if self._waiting and self._waiting[-1].art is None:
                self.finish()
            return old
        self.art = CardArt(deck, grid.card_width, ratio)
        self._waiting = list(self._items)
        self._unpainted = list(FACES)
        self._is_on_disk = old is None and load_pictures(self.art)
        if any(item.art is None for item in self._items):
            self.finish()
        self._timer.start(_FIRST_FRAME_MS if old is None else _PAUSE_MS)
        return self.art

    def store(self) -> None:
        """Keep the cards for the next launch, if they have all been painted."""
        if self.art and not (self._unpainted or self._is_on_disk):
            store_pictures(self.art)
            self._is_on_disk = True

    def finish(self) -> None:
        """Give every card its new picture now."""
        while self._waiting and self.art:
            self._waiting.pop().set_art(self.art)

    def _work_a_while(self) -> None:
        deadline = perf_counter() + _SLICE
        while self.art and (self._waiting or self._unpainted):
            if perf_counter() > deadline:
                self._timer.start(_PAUSE_MS)
                return
            if self._waiting:
                self._waiting.pop().set_art(self.art)
            else:
                self.art.face(self._unpainted.pop())
