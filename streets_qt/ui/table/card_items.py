"""The cards as items of the scene, each always heading for its place in a layout."""

from collections.abc import Collection, Set
from math import pi, sin
from typing import Final, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QGraphicsScene

from streets_qt.engine.cards import ALL_CARDS, Card
from streets_qt.engine.moves import STOCK
from streets_qt.engine.position import Cards
from streets_qt.ui.art.cards import CardArt
from streets_qt.ui.table.animation import FLIGHT, Animator, ease_in_out, ease_out
from streets_qt.ui.table.layout import Layout, Place

_RISE: Final = 0.03  # of a card's width, when it is lifted
_EDGE_ON: Final = 0.04


class Pose(NamedTuple):
    """How a card lies. `turned` runs from 0, face down, to 1, and `lift` from 0, at rest, to 1."""

    x: float = 0
    y: float = 0
    width: float = 1
    turned: float = 0
    lift: float = 0
    angle: float = 0

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(
            *(here + (there - here) * share for here, there in zip(self, other, strict=True))
        )


def pixmap_item(parent: QGraphicsItem | None = None) -> QGraphicsPixmapItem:
    """Make an item that Qt paints without calling into Python or working out a mask."""
    item = QGraphicsPixmapItem(parent)
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    return item


class CardItem:
    """A card's picture and its shadow. It shows nothing until it has art."""

    def __init__(self, card: Card, scene: QGraphicsScene) -> None:
        self.card = card
        self.pose = Pose()
        self.art: CardArt | None = None
        self.item = pixmap_item()
        self._shadow = pixmap_item(self.item)
        self._shadow.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)
        self.kept_down_mark = pixmap_item(self.item)
        self.kept_down_mark.setVisible(False)
        self._showing: tuple[bool, bool] | None = None
        scene.addItem(self.item)

    def set_art(self, art: CardArt) -> None:
        """Take pictures from `art`. Until then, those of another size are scaled to fit."""
        self.art = art
        self._showing = None
        self.kept_down_mark.setPixmap(art.kept_down_mark())
        self._shadow.setOffset(-art.shadow_margin, -art.shadow_margin)
        self.set_pose(self.pose)

    def set_pose(self, pose: Pose) -> None:
        self.pose = pose
        if self.art is None:
            return
        face_up, lifted = showing = (pose.turned > 0.5, pose.lift > 0.3)
        if showing != self._showing:
            self._showing = showing
            self.item.setPixmap(self.art.face(self.card.face) if face_up else self.art.back())
            self._shadow.setPixmap(self.art.shadow(lifted))
        self.item.setTransform(_transform(pose, self.art))

    def rest(self, level: float, *, casts_shadow: bool = True, is_painted: bool = True) -> None:
        """Lie above every card of a lower `level`."""
        self.item.setOpacity(is_painted)
        self.item.setZValue(level)
        self._shadow.setVisible(casts_shadow)


def _transform(pose: Pose, art: CardArt) -> QTransform:
    """A card that lies flat is only moved, by whole device pixels, so it is sharp and quick."""
    size, ratio = art.size, art.ratio
    scale = pose.width / size.width()
    y = pose.y - pose.lift * _RISE * pose.width
    if pose.turned in (0, 1) and pose.angle == 0 and abs(scale - 1) < 1e-6:
        return QTransform.fromTranslate(round(pose.x * ratio) / ratio, round(y * ratio) / ratio)
    transform = QTransform.fromTranslate(pose.x + pose.width / 2, y + scale * size.height() / 2)
    transform.rotate(pose.angle)
    transform.scale(scale * max(abs(2 * pose.turned - 1), _EDGE_ON), scale)
    return transform.translate(-size.width() / 2, -size.height() / 2)


AIR: Final = 1000
"""Resting cards lie below this level, and flying ones above it."""

_HOVER: Final = 0.09
_SHAKE: Final = 0.3
_SHAKE_REACH: Final = 0.06  # of a card's width


class CardItems:
    """Moves cards to their places, except those in the player's hand, which follow the pointer."""

    def __init__(self, scene: QGraphicsScene, animator: Animator) -> None:
        self.items: dict[Card, CardItem] = {}
        self._scene = scene
        self._animator = animator
        self._places: dict[Card, Place] = {}
        self._lifted: Set[Card] = frozenset()
        self._in_hand: set[Card] = set()
        self._airborne: set[Card] = set()
        self._level = AIR

    def head_for(self, layout: Layout) -> None:
        """Send off every card whose place has changed, from wherever it is now."""
        before, self._places = self._places, layout.places
        moved = [card for card, place in self._places.items() if place != before[card]]
        # Cards bound for the stock fly in the order in which they lay, while their faces show.
        to_stock = [card for card in moved if self._places[card].pile == STOCK]
        to_stock.sort(key=lambda card: before[card].depth)
        for card in dict.fromkeys([*to_stock, *moved]):
            if card not in self._in_hand:
                if self._places[card].pile != before[card].pile:
                    self._take_off(card)
                self._glide(card, FLIGHT)

    def put(self, layout: Layout) -> None:
        """Lay every card of the layout in its place at once, and take any other away."""
        self._places = cards = layout.places
        for card in self.items.keys() - cards:
            self._animator.stop(card)
            self._airborne.discard(card)
            self._scene.removeItem(self.items.pop(card).item)
        self.items.update({c: CardItem(c, self._scene) for c in cards if c not in self.items})
        self._lifted = self._lifted & cards.keys()
        self._in_hand.clear()
        for card, card_item in self.items.items():
            self._animator.stop(card)
            card_item.set_pose(self._goal(card))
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
            self.items[card].set_pose(goal._replace(x=goal.x + dx, y=goal.y + dy, lift=1))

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
            self.items[card].set_pose(self._goal(card))
            self._land(card)

    def shake(self, cards: Collection[Card]) -> None:
        """Show a refusal, on those of the cards that are at rest."""
        for card in set(cards) - self._airborne:
            self._shake(card)

    def _goal(self, card: Card) -> Pose:
        place = self._places[card]
        return Pose(place.box.x, place.box.y, place.box.width, place.face_up, card in self._lifted)

    def _take_off(self, card: Card) -> None:
        """Each card flies above those that left before it, as it will lie when they have landed."""
        self._level = self._level + 1 if self._airborne else AIR
        self._airborne.add(card)
        self.items[card].rest(self._level)

    def _land(self, card: Card) -> None:
        """One back squarely on another changes nothing, so most of the stock is never painted."""
        place = self._places[card]
        self._airborne.discard(card)
        self.items[card].rest(
            place.depth,
            casts_shadow=not place.stacked,
            is_painted=place.face_up or not place.stacked,
        )

    def _glide(self, card: Card, seconds: float) -> None:
        card_item = self.items[card]
        start, goal, flies = card_item.pose, self._goal(card), card in self._airborne

        def show(share: float) -> None:
            if share == 1:
                card_item.set_pose(goal)
                self._land(card)
                return
            pose = start.towards(goal, ease_out(share))
            turned = start.turned + (goal.turned - start.turned) * ease_in_out(share)
            lift = max(pose.lift, sin(pi * share)) if flies else pose.lift
            card_item.set_pose(pose._replace(turned=turned, lift=lift))

        self._animator.start(card, seconds, show)

    def _shake(self, card: Card) -> None:
        card_item, goal = self.items[card], self._goal(card)

        def show(share: float) -> None:
            swing = sin(5 * pi * share) * (1 - share) * _SHAKE_REACH * goal.width
            card_item.set_pose(goal._replace(x=goal.x + swing))
            self._land(card)

        self._animator.start(card, _SHAKE, show)
