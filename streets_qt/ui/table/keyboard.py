"""Play by keyboard: a cursor, and cards that are picked up and put down."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from streets_qt.engine.moves import DRAW, HOME, STOCK, WASTE, Pile, column
from streets_qt.engine.position import Position
from streets_qt.ui.table import cursor, intents, keys, speech
from streets_qt.ui.table.highlights import Pointing
from streets_qt.ui.table.layout import Grip, Layout
from streets_qt.ui.table.requests import Requests
from streets_qt.ui.table.scene import TableScene

_Key = Qt.Key
_Modifiers = Qt.KeyboardModifier


class Keyboard:
    """The cursor shows from the first key until the mouse is used. `keys` lists the keys."""

    def __init__(self, scene: TableScene, requests: Requests, say: Callable[[str], None]) -> None:
        self.cursor = Grip(column(0))
        self.in_hand: Grip | None = None
        self.is_shown = False
        self._scene = scene
        self._requests = requests
        self._say = say
        self._size_is_chosen = False

    def press(self, layout: Layout, event: QKeyEvent) -> bool:
        """Act on a key, and say whether it was one of the table's."""
        key, modifiers = _Key(event.key()), event.modifiers()
        slot = keys.column_for(event)
        if slot is not None and slot < len(layout.position.columns):
            self._use_pile(layout, column(slot), modifiers)
        elif key in cursor.KEYS:
            self._move(layout, key)
        elif key is _Key.Key_W:
            self._use_pile(layout, WASTE, modifiers)
        elif key is _Key.Key_Space:
            self._use_cursor(layout, modifiers)
        elif key in keys.ENTER and self.is_shown:
            # One Enter too many after a hint must not play from a cursor that nobody sees.
            self._send(layout, modifiers)
        elif key is _Key.Key_F:
            self._put_down(layout.position, HOME, modifiers)
        elif key is _Key.Key_Escape and self.in_hand:
            self._put_back()
        else:
            return self.read(layout, event)
        self.is_shown = True
        self.show()
        return True

    def read(self, layout: Layout, event: QKeyEvent) -> bool:
        """Answer the keys that only ask, which work on a table that cannot be played too."""
        if event.key() not in (_Key.Key_R, _Key.Key_A):
            return False
        piles = layout.position.piles if event.key() == _Key.Key_A else (self.cursor.pile,)
        self._say(" ".join(speech.whole_pile(layout, pile, self._scene.held) for pile in piles))
        return True

    def start_over(self, position: Position) -> None:
        """The position has changed: the hand is empty, and the cursor keeps to its pile."""
        pile = self.cursor.pile
        self.cursor = Grip(pile if pile in position.piles else position.column_piles[-1])
        self.in_hand = None

    def hide(self) -> None:
        if self.is_shown:
            self.is_shown, self.in_hand, self.cursor = False, None, Grip(self.cursor.pile)
            self._scene.point(Pointing())

    def show(self) -> None:
        layout = self._scene.layout
        if layout is None or not self.is_shown:
            return
        pointing = self._requests.point_at(layout, self.cursor)
        if self.in_hand:
            targets = self._targets(layout.position, self.in_hand)
            pointing = Pointing(targets=targets, target=self.cursor.pile, picked_up=self.in_hand)
        else:
            pointing = replace(pointing, lifted=())
        self._scene.point(replace(pointing, cursor=self.cursor))

    def _move(self, layout: Layout, key: Qt.Key) -> None:
        in_hand, before = self.in_hand, self.cursor
        may_stretch = in_hand is None or in_hand.pile == before.pile
        self.cursor = cursor.after_key(layout, before, key, may_stretch=may_stretch)
        if in_hand and in_hand.pile == self.cursor.pile:
            if before.pile == in_hand.pile:
                self.in_hand, self._size_is_chosen = self.cursor, True
            else:
                self.cursor = in_hand
        text = speech.under_cursor(layout.position, self.cursor, self._scene.held)
        twin = self._requests.point_at(layout, self.cursor).twin
        self._say(f"{text} {speech.twin(layout.places[twin].pile)}" if twin else text)

    def _use_pile(self, layout: Layout, pile: Pile, modifiers: _Modifiers) -> None:
        """A pile's own key picks up its whole run, of which as much is carried as can be.

        Nothing can be put on the waste, so its key exchanges whatever is in the hand.
        """
        if self.in_hand and (pile != WASTE or self.in_hand.pile == WASTE):
            self.cursor = Grip(pile)
            self._use_cursor(layout, modifiers)
        else:
            self.in_hand, self.cursor = None, intents.longest_grip(layout.position, pile)
            self._use_cursor(layout, modifiers)
            self._size_is_chosen = False

    def _use_cursor(self, layout: Layout, modifiers: _Modifiers) -> None:
        position, grip = layout.position, self.cursor
        if self.in_hand and self.in_hand.pile == grip.pile:
            self._put_back()
        elif grip.pile == STOCK:
            self._requests.ask(DRAW, grip, modifiers)
        elif self.in_hand:
            self._put_down(position, grip.pile, modifiers)
        elif refusal := intents.grip_refusal(position, grip):
            self._requests.ask(refusal, grip)
        else:
            self.in_hand, self._size_is_chosen = grip, True
            self._say(speech.picked_up(position, grip, self._targets(position, grip)))

    def _send(self, layout: Layout, modifiers: _Modifiers) -> None:
        """Enter puts down what has been carried to another pile, and otherwise is a click."""
        if self.in_hand and self.in_hand.pile != self.cursor.pile:
            self._use_cursor(layout, modifiers)
        else:
            intent = intents.click_intent(layout.position, self.cursor)
            self._requests.ask(intent, self.cursor, modifiers)

    def _put_down(self, position: Position, target: Pile, modifiers: _Modifiers) -> None:
        """A refusal empties the hand too, so that the next key always means the same."""
        grip = self.in_hand or (Grip(WASTE) if self.cursor.pile == STOCK else self.cursor)
        self.in_hand = None
        action = intents.keyed_intent(position, grip, target, chosen=self._size_is_chosen)
        self._requests.ask(action, grip, modifiers)

    def _put_back(self) -> None:
        self.in_hand, self.cursor = None, Grip(self.cursor.pile)
        self._say(speech.put_back())

    def _targets(self, position: Position, in_hand: Grip) -> tuple[Pile, ...]:
        """Where any part of the run would go."""
        sizes = range(1, intents.longest_grip(position, in_hand.pile).size + 1)
        grips = (Grip(in_hand.pile, size) for size in sizes)
        piles = {pile for grip in grips for pile in intents.destinations(position, grip)}
        return tuple(pile for pile in position.piles if pile in piles)
