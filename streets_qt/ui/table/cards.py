"""The 104 sprites, each always heading for its place in a layout."""

from collections.abc import Collection, Set
from math import pi, sin
from typing import Final

from PySide6.QtWidgets import QGraphicsScene

from streets_qt.engine.cards import ALL_CARDS, Card
from streets_qt.engine.position import Cards
from streets_qt.ui.table.animator import Animator, ease_in_out, ease_out
from streets_qt.ui.table.layout import Layout, Place
from streets_qt.ui.table.sprite import Pose, Sprite
from streets_qt.ui.table.staging import FLIGHT

AIR: Final = 1000
"""Resting cards lie below this level, and flying ones above it."""

_HOVER: Final = 0.09
_SHAKE: Final = 0.3
_SHAKE_REACH: Final = 0.06  # of a card's width


class CardSprites:
    """Moves cards to their places, except those in the player's hand, which follow the pointer."""

    def __init__(self, scene: QGraphicsScene, animator: Animator) -> None:
        self.sprites = {card: Sprite(card, scene) for card in ALL_CARDS}
        self._animator = animator
        self._places: dict[Card, Place] = {}
        self._lifted: Set[Card] = frozenset()
        self._in_hand: set[Card] = set()
        self._airborne: set[Card] = set()
        self._level = AIR

    def head_for(self, layout: Layout) -> None:
        """Send off every card whose place has changed, from wherever it is now."""
        before, self._places = self._places, layout.places
        for card, place in self._places.items():
            if place != before[card] and card not in self._in_hand:
                if place.pile != before[card].pile:
                    self._take_off(card)
                self._glide(card, FLIGHT)

    def put(self, layout: Layout) -> None:
        """Lay every card in its place at once."""
        self._places = layout.places
        self._in_hand.clear()
        for card, sprite in self.sprites.items():
            self._animator.stop(card)
            sprite.strike(self._goal(card))
            self._land(card)

    def lift(self, cards: Collection[Card]) -> None:
        """Raise these cards a little where they lie, and lower the rest."""
        before, self._lifted = self._lifted, frozenset(cards)
        for card in (before ^ self._lifted) - self._in_hand:
            self._glide(card, FLIGHT if card in self._airborne else _HOVER)

    def carry(self, cards: Cards, dx: float, dy: float) -> None:
        """Hold cards in the hand, that far from their places."""
        for card in cards:
            if card not in self._in_hand:
                self._in_hand.add(card)
                self._animator.stop(card)
                self._take_off(card)
            goal = self._goal(card)
            self.sprites[card].strike(goal._replace(x=goal.x + dx, y=goal.y + dy, lift=1))

    def let_go(self, cards: Collection[Card] = ALL_CARDS) -> None:
        """Any of these cards that are in the hand fly to their places."""
        for card in sorted(self._in_hand.intersection(cards), key=lambda c: self._places[c].depth):
            self._in_hand.remove(card)
            self._take_off(card)
            self._glide(card, FLIGHT)

    def put_back(self, cards: Cards) -> None:
        """Lay down at once cards that have hardly left their places, as in a click."""
        for card in self._in_hand.intersection(cards):
            self._in_hand.remove(card)
            self.sprites[card].strike(self._goal(card))
            self._land(card)

    def shake(self, cards: Collection[Card]) -> None:
        """A refusal, from cards that are at rest."""
        for card in set(cards) - self._airborne:
            self._shake(card)

    def _goal(self, card: Card) -> Pose:
        place = self._places[card]
        return Pose(place.box.x, place.box.y, place.box.width, place.face_up, card in self._lifted)

    def _take_off(self, card: Card) -> None:
        """Each card flies above those that left before it, as it will lie when they have landed."""
        self._level = self._level + 1 if self._airborne else AIR
        self._airborne.add(card)
        self.sprites[card].rest(self._level)

    def _land(self, card: Card) -> None:
        """One back squarely on another changes nothing, so most of the stock is never painted."""
        place = self._places[card]
        self._airborne.discard(card)
        self.sprites[card].rest(
            place.depth,
            casts_shadow=not place.stacked,
            is_painted=place.face_up or not place.stacked,
        )

    def _glide(self, card: Card, seconds: float) -> None:
        sprite = self.sprites[card]
        start, goal, flies = sprite.pose, self._goal(card), card in self._airborne

        def show(share: float) -> None:
            if share == 1:
                sprite.strike(goal)
                self._land(card)
                return
            pose = start.towards(goal, ease_out(share))
            turned = start.turned + (goal.turned - start.turned) * ease_in_out(share)
            lift = max(pose.lift, sin(pi * share)) if flies else pose.lift
            sprite.strike(pose._replace(turned=turned, lift=lift))

        self._animator.start(card, seconds, show)

    def _shake(self, card: Card) -> None:
        sprite, goal = self.sprites[card], self._goal(card)

        def show(share: float) -> None:
            swing = sin(5 * pi * share) * (1 - share) * _SHAKE_REACH * goal.width
            sprite.strike(goal._replace(x=goal.x + swing))
            self._land(card)

        self._animator.start(card, _SHAKE, show)
