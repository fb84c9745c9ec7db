"""Keeps the sprites in pictures of the right deck and size."""

from collections.abc import Iterable
from time import perf_counter
from typing import Final

from PySide6.QtCore import QObject, QTimer

from streets_qt.engine.cards import Card
from streets_qt.ui.art.card_art import CardArt
from streets_qt.ui.art.deck import Deck
from streets_qt.ui.table import shapes
from streets_qt.ui.table.grid import Grid
from streets_qt.ui.table.sprite import Sprite

_SLICE: Final = 0.004  # seconds of painting between frames


class Wardrobe(QObject):
    """Painting a deck takes several frames, so a resize changes the cards a few at a time."""

    def __init__(self, sprites: Iterable[Sprite], parent: QObject) -> None:
        super().__init__(parent)
        self.art: CardArt | None = None
        self._sprites = tuple(sprites)
        self._waiting: list[Sprite] = []
        self._pinned: frozenset[Card] = frozenset()
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._dress_some)

    def fit(self, deck: Deck, grid: Grid) -> CardArt:
        """The art for this deck on this grid, which every sprite will soon be wearing."""
        old, ratio = self.art, grid.screen.ratio
        if old and (old.deck, old.ratio, old.size.width()) == (deck, ratio, grid.card_width):
            return old
        self.art = CardArt(deck, grid.card_width, ratio)
        self._waiting = list(self._sprites)
        if old is None:
            self.finish()
        else:
            self._timer.start()
        return self.art

    def pin(self, cards: frozenset[Card]) -> None:
        """Mark these cards, and no others, as kept down."""
        changed, self._pinned = self._pinned ^ cards, cards
        for sprite in self._sprites:
            if sprite.card in changed:
                self._pin(sprite)

    def finish(self) -> None:
        while self._waiting:
            self._dress_some()

    def _dress_some(self) -> None:
        deadline = perf_counter() + _SLICE
        while self._waiting and self.art and perf_counter() < deadline:
            sprite = self._waiting.pop()
            sprite.dress(self.art)
            self._pin(sprite)
        if not self._waiting:
            self._timer.stop()

    def _pin(self, sprite: Sprite) -> None:
        sprite.pin(shapes.pin(sprite.art) if sprite.art and sprite.card in self._pinned else None)
