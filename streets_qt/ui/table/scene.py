"""The scene. It owns no game state: it always heads for the layout of the position given."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QGraphicsScene

from streets_qt.engine.cards import Card
from streets_qt.engine.position import Position
from streets_qt.ui.art.felts import Surface
from streets_qt.ui.table import celebration
from streets_qt.ui.table.animation import FLIGHT, Animator, Stage
from streets_qt.ui.table.art_cache import ArtCache
from streets_qt.ui.table.background import Background
from streets_qt.ui.table.card_items import CardItems
from streets_qt.ui.table.geometry import Screen
from streets_qt.ui.table.grids import fit_grid
from streets_qt.ui.table.highlights import (
    Highlights,
    Mark,
    Pointing,
    card_strokes,
    mark_strokes,
    pointing_strokes,
)
from streets_qt.ui.table.layout import Layout
from streets_qt.ui.table_settings import Look

_STAGES: Final = "stages"
_DANCE: Final = "dance"
_UNSEEN_SCREEN: Final = Screen(800, 600)


class TableScene(QGraphicsScene):
    """`layout` is where the cards are going, and input reads that, so it never waits for them.

    Nothing is painted until `fit` says how large the table is.

    Signals:
        rearranged(): the layout or the marks are different.
    """

    rearranged = Signal()

    def __init__(self, position: Position, look: Look, parent: QObject) -> None:
        super().__init__(parent)
        # An index would be rebuilt at every frame, and nothing is ever looked up in it.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.held: frozenset[Card] = frozenset()
        self.marks: tuple[Mark, ...] = ()
        self.marked_cards: tuple[Card, ...] = ()
        self.pointing = Pointing()
        self.is_hidden = False
        self.animator = Animator(self)
        self.animator.pace = look.speed.pace
        self.cards = CardItems(self, self.animator)
        self.mark_layer = Highlights(self)
        self.pointing_layer = Highlights(self)
        self._art_cache = ArtCache(self.cards.items.values(), self)
        self._background = Background(self)
        self._look = look
        self._surface: Surface | None = None
        self._screen = _UNSEEN_SCREEN
        self._shown = position
        self._stages: deque[Stage] = deque()
        self._dance_is_due = False
        self.layout = self._lay_out(position)
        self.cards.put(self.layout)

    @property
    def is_celebrating(self) -> bool:
        return self._dance_is_due or self.animator.runs(_DANCE)

    def fit(self, screen: Screen, look: Look, *, dark: bool) -> None:
        """Take a new size or look. Resting cards keep up with a resize, and any others glide."""
        surface = look.felt.surface(dark, look.deck.high_contrast)
        if (screen, look, surface) == (self._screen, self._look, self._surface):
            return
        is_resting = self._surface is None or not self.animator.is_running
        at_once = screen != self._screen and is_resting
        self._screen, self._look = screen, look
        self._surface = surface
        self.animator.pace = look.speed.pace
        self.setSceneRect(0, 0, screen.width, screen.height)
        self._background.set_cloth(surface, screen)
        self.layout = self._lay_out(self.layout.position)
        if not self.animator.runs(_DANCE):
            self._show(self._shown, at_once=at_once)
        self._draw_highlights()
        self._keep_pace()

    def play(self, stages: Sequence[Stage], held: frozenset[Card], *, at_once: bool) -> None:
        """Head for the last of `stages`, in place of any others. `at_once` cuts to the first."""
        self.end_celebration()
        self.layout = self._lay_out(stages[-1].position)
        self.held, self.marks, self.marked_cards, self.pointing = held, (), (), Pointing()
        self._stages = deque(stages)
        if at_once:
            self._show(stages[0].position, at_once=True)
        self.cards.lift(())
        self._draw_highlights()
        seconds = stages[-1].delay + FLIGHT
        if self.animator.pace:
            self._reach(0)
        self.animator.start(_STAGES, seconds, partial(self._show_stages, seconds))
        self._keep_pace()
        self.rearranged.emit()

    def hurry(self) -> None:
        """Send every card straight for its last place, as when the player picks one up."""
        self._reach(float("inf"))

    def release(self) -> None:
        """Dropped cards fly back, unless they are waiting for their turn in a carried run."""
        if not self._stages:
            self.cards.let_go()
        self._keep_pace()

    def shake(self, cards: Sequence[Card]) -> None:
        self.cards.shake(cards)
        self._keep_pace()

    def mark(self, marks: tuple[Mark, ...]) -> None:
        self.marks = marks
        self._draw_highlights()
        self.rearranged.emit()

    def mark_cards(self, cards: tuple[Card, ...]) -> None:
        self.marked_cards = cards
        self._draw_highlights()

    def point(self, pointing: Pointing) -> None:
        if pointing != self.pointing:
            self.pointing = pointing
            self.cards.lift(pointing.lifted)
            self._draw_highlights()
            self._keep_pace()

    def set_hidden(self, hidden: bool) -> None:
        self.is_hidden = hidden
        self.settle()
        for card_item in self.cards.items.values():
            card_item.item.setVisible(not hidden)
        self._show(self._shown, at_once=True)
        self._draw_highlights()

    def celebrate(self) -> None:
        """Dance once the last card is home."""
        if self.layout.position.is_won and self.animator.pace:
            self._dance_is_due = True
            if not self.animator.runs(_STAGES):
                self._dance()

    def end_celebration(self) -> None:
        self._dance_is_due = False
        if self.animator.runs(_DANCE):
            self.animator.stop(_DANCE)
            self._show(self.layout.position, at_once=True)

    def settle(self) -> None:
        self.end_celebration()
        self.animator.finish()
        self._art_cache.finish()

    def store_pictures(self) -> None:
        self._art_cache.store()

    def _keep_pace(self) -> None:
        if not self.animator.pace:
            self.end_celebration()
            self.animator.finish()

    def _lay_out(self, position: Position) -> Layout:
        return Layout(position, fit_grid(position, self._screen, self._look))

    def _show_stages(self, seconds: float, share: float) -> None:
        self._reach(share * seconds)
        if share == 1:
            # Painted between two frames, as when a window is uncovered, an item makes Qt forget
            # where it lay before. This wipes away any piece of a card that is left there.
            for view in self.views():
                view.viewport().update()

    def _reach(self, seconds: float) -> None:
        """Show the latest of the stages that are due."""
        due = []
        while self._stages and self._stages[0].delay <= seconds:
            due.append(self._stages.popleft())
        if due:
            self._show(due[-1].position, at_once=False)
            self.cards.let_go([card for stage in due for card in stage.cards])
            if not self._stages:
                self.cards.let_go()
        if self._dance_is_due and not self.animator.runs(_STAGES):
            self._dance()

    def _show(self, position: Position, *, at_once: bool) -> None:
        """Every stage is laid on the last one's grid, so the cards change size only once."""
        self._shown, grid = position, self.layout.grid
        layout = self.layout if position is self.layout.position else Layout(position, grid)
        if at_once:
            self.cards.put(layout)
        else:
            self.cards.head_for(layout)
        if self._surface and self.is_hidden:
            self._background.show_pause(self._surface, self._screen)
        elif self._surface:
            art = self._art_cache.fit(self._look.deck, grid)
            self._background.set_out(layout, art, self._surface)

    def _draw_highlights(self) -> None:
        if self._surface is None:
            return
        layout, surface, width = self.layout, self._surface, self.layout.grid.card_width
        marks, pointing = ((), Pointing()) if self.is_hidden else (self.marks, self.pointing)
        strokes = [stroke for mark in marks for stroke in mark_strokes(layout, mark, surface)]
        strokes += card_strokes(layout, () if self.is_hidden else self.marked_cards, surface)
        self.mark_layer.draw(strokes, width)
        self.pointing_layer.draw(pointing_strokes(layout, pointing, surface), width)
        kept_down = self.held.union(*(mark.held for mark in marks))
        for card, card_item in self.cards.items.items():
            card_item.kept_down_mark.setVisible(card in kept_down and layout.places[card].face_up)

    def _dance(self) -> None:
        self._dance_is_due = False
        self.animator.start(_DANCE, celebration.SECONDS, self._show_dance)

    def _show_dance(self, share: float) -> None:
        if share == 1:
            self._show(self.layout.position, at_once=True)
            return
        self._background.clear()
        seconds = share * celebration.SECONDS
        for card, place in self.layout.places.items():
            card_item = self.cards.items[card]
            card_item.rest(celebration.dance_level(self.layout, place), casts_shadow=False)
            card_item.set_pose(celebration.dance_pose(self.layout, place, seconds))
