"""Keeps the sprites in pictures of the right deck and size."""

from collections.abc import Iterable
from time import perf_counter
from typing import Final

from PySide6.QtCore import QObject, QTimer

from streets_qt.engine.cards import FACES, Card, Face
from streets_qt.ui.art.card_art import CardArt
from streets_qt.ui.art.deck import Deck
from streets_qt.ui.table import shapes
from streets_qt.ui.table.grid import Grid
from streets_qt.ui.table.sprite import Sprite

_SLICE: Final = 0.004  # seconds of painting between frames
_PAUSE_MS: Final = 2
_FIRST_FRAME_MS: Final = 250


class Wardrobe(QObject):
    """Painting a deck takes several frames, so a resize changes the cards a few at a time.

    The faces that are still hidden are painted afterwards, so that turning one costs no frame.
    """

    def __init__(self, sprites: Iterable[Sprite], parent: QObject) -> None:
        super().__init__(parent)
        self.art: CardArt | None = None
        self._sprites = tuple(sprites)
        self._waiting: list[Sprite] = []
        self._unpainted: list[Face] = []
        self._pinned: frozenset[Card] = frozenset()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work_a_while)

    def fit(self, deck: Deck, grid: Grid) -> CardArt:
        """The art for this deck on this grid, which every sprite will soon be wearing."""
        old, ratio = self.art, grid.screen.ratio
        if old and (old.deck, old.ratio, old.size.width()) == (deck, ratio, grid.card_width):
            return old
        self.art = CardArt(deck, grid.card_width, ratio)
        self._waiting = list(self._sprites)
        self._unpainted = list(FACES)
        if old is None:
            self.finish()
        self._timer.start(_FIRST_FRAME_MS if old is None else _PAUSE_MS)
        return self.art

    def pin(self, cards: frozenset[Card]) -> None:
        """Mark these cards, and no others, as kept down."""
        changed, self._pinned = self._pinned ^ cards, cards
        for sprite in self._sprites:
            if sprite.card in changed:
                self._pin(sprite)

    def finish(self) -> None:
        """Dress every sprite now."""
        while self._waiting and self.art:
            self._dress_next(self.art)

    def _work_a_while(self) -> None:
        deadline = perf_counter() + _SLICE
        while self.art and (self._waiting or self._unpainted):
            if perf_counter() > deadline:
                self._timer.start(_PAUSE_MS)
                return
            if self._waiting:
                self._dress_next(self.art)
            else:
                self.art.face(self._unpainted.pop())

    def _dress_next(self, art: CardArt) -> None:
        sprite = self._waiting.pop()
        sprite.dress(art)
        self._pin(sprite)

    def _pin(self, sprite: Sprite) -> None:
        sprite.pin(shapes.pin(sprite.art) if sprite.art and sprite.card in self._pinned else None)
