"""The one way out of the table for what the player asks, by mouse, touch or key."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, SignalInstance

from streets_qt.engine.actions import carry_refusal
from streets_qt.engine.cards import Card
from streets_qt.engine.moves import WASTE, Move
from streets_qt.engine.refusals import Refusal
from streets_qt.ui.table.highlights import Pointing
from streets_qt.ui.table.intents import destinations, grip_refusal
from streets_qt.ui.table.layout import Grip, Layout
from streets_qt.ui.table.scene import TableScene


class Requests:
    """Checks each action against the position on the table, and answers what is pointed at.

    It emits the view's signals: `accepted` with a legal action, and `refused` with a `Refusal`.
    """

    def __init__(
        self, scene: TableScene, accepted: SignalInstance, refused: SignalInstance
    ) -> None:
        self.shows_twins = False
        self.is_read_only = False
        self._scene = scene
        self._accepted = accepted
        self._refused = refused

    @property
    def playable(self) -> Layout | None:
        """This is the layout, if its cards may be moved. A stray click never spoils a won table."""
        layout = self._scene.layout
        is_locked = self.is_read_only or self._scene.is_hidden
        return None if is_locked or layout.position.is_won else layout

    def ask(
        self,
        intent: Move | Refusal,
        grip: Grip | None = None,
        modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier,
    ) -> None:
        """Pass an action on, or refuse it with a shake of the cards in `grip`."""
        position = self._scene.layout.position
        refusal = intent if isinstance(intent, Refusal) else carry_refusal(position, intent)
        if refusal is None:
            self._accepted.emit(intent, bool(modifiers & Qt.KeyboardModifier.ShiftModifier))
            return
        if grip:
            self._scene.shake(grip.cards(position))
        self._refused.emit(refusal)

    def point_at(self, layout: Layout, grip: Grip | None) -> Pointing:
        """Say what to show for cards that are pointed at, but not picked up."""
        cards = grip.cards(layout.position) if grip else ()
        if grip is None or not cards or not layout.places[cards[0]].face_up:
            return Pointing()
        can_move = grip_refusal(layout.position, grip) is None
        lifted = cards if can_move and self.playable else ()
        if not self.shows_twins:
            return Pointing(lifted)
        targets = destinations(layout.position, grip) if can_move else ()
        return Pointing(lifted, tuple(targets), twins=tuple(_twins_in_sight(layout, cards[0])))


def _twins_in_sight(layout: Layout, card: Card) -> Iterator[Card]:
    """Yield a card's twins, but none that would tell the player what the table hides."""
    for twin in filter(card.is_twin_of, layout.places):
        place = layout.places[twin]
        if place.face_up and (place.pile != WASTE or twin in layout.cards_in_sight(WASTE)):
            yield twin
