"""Play by keyboard: the keys, a cursor, and cards that are picked up and put down."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from streets_qt.engine.moves import DRAW, HOME, STOCK, WASTE, Pile, column
from streets_qt.engine.position import Position
from streets_qt.ui.table import intents, screen_reader
from streets_qt.ui.table.highlights import Pointing
from streets_qt.ui.table.key_places import column_for, latin_key
from streets_qt.ui.table.layout import Grip, Layout
from streets_qt.ui.table.requests import Requests
from streets_qt.ui.table.scene import TableScene

_Modifiers = Qt.KeyboardModifier

ENTER: Final = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ACROSS: Final = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_DOWN: Final = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_ENDS: Final = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: -1}
_CURSOR_KEYS: Final = frozenset({*_ACROSS, *_DOWN, *_ENDS})


def _cursor_after(layout: Layout, cursor: Grip, key: Qt.Key, *, may_stretch: bool) -> Grip:
    """Left and Right wrap around a row. Up and Down go through a run, then to the next row."""

    def middle(pile: Pile) -> float:
        return layout.top_box(pile).centre[0]

    rows = layout.grid.rows
    level = next(level for level, row in enumerate(rows) if cursor.pile in row)
    row = sorted(rows[level], key=middle)
    if key in _ACROSS:
        return Grip(row[(row.index(cursor.pile) + _ACROSS[key]) % len(row)])
    if key in _ENDS:
        return Grip(row[_ENDS[key]])
    size, level = cursor.size - _DOWN[key], level + _DOWN[key]
    if may_stretch and 1 <= size <= intents.longest_grip(layout.position, cursor.pile).size:
        return Grip(cursor.pile, size)
    if not 0 <= level < len(rows):
        return cursor
    return Grip(min(rows[level], key=lambda pile: abs(middle(pile) - middle(cursor.pile))))


class Keyboard:
    """The cursor shows from the first key until the mouse is used."""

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
        key, modifiers = latin_key(event), event.modifiers()
        slot = column_for(event)
        if slot is not None and slot < len(layout.position.columns):
            self._use_pile(layout, column(slot), modifiers)
        elif key in _CURSOR_KEYS:
            self._move(layout, key)
        elif key is Qt.Key.Key_W and WASTE in layout.piles:
            self._use_pile(layout, WASTE, modifiers)
        elif key is Qt.Key.Key_Space:
            self._use_cursor(layout, modifiers)
        elif key in ENTER and self.is_shown:
            # One Enter too many after a hint must not play from a cursor that nobody sees.
            self._send(layout, modifiers)
        elif key is Qt.Key.Key_F:
            self._put_down(layout.position, HOME, modifiers)
        elif key is Qt.Key.Key_Escape and self.in_hand:
            self._put_back()
        else:
            return self.read(layout, event)
        self.is_shown = True
        self.show()
        return True

    def read(self, layout: Layout, event: QKeyEvent) -> bool:
        """Answer the keys that only ask, which work on a table that cannot be played too."""
        if (key := latin_key(event)) not in (Qt.Key.Key_R, Qt.Key.Key_A):
            return False
        piles = layout.piles if key is Qt.Key.Key_A else (self.cursor.pile,)
        self._say(
            " ".join(screen_reader.whole_pile(layout, pile, self._scene.held) for pile in piles)
        )
        return True

    def start_over(self, layout: Layout) -> None:
        """The position has changed: the hand is empty, and the cursor keeps to its pile."""
        pile = self.cursor.pile
        self.cursor = Grip(pile if pile in layout.piles else layout.position.column_piles[-1])
        self.in_hand = None

    def leave_for_waste(self) -> None:
        """Hide the cursor and leave it on the waste, so that F sends the new card home."""
        self.hide()
        self.cursor = Grip(WASTE)

    def hide(self) -> None:
        if self.is_shown:
            self.is_shown, self.in_hand, self.cursor = False, None, Grip(self.cursor.pile)
            self._scene.point(Pointing())

    def show(self) -> None:
        """Draw the cursor where it now is. It goes if no card can be played, as after a win."""
        layout = self._requests.playable
        if layout is None or not self.is_shown:
            self.hide()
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
        self.cursor = _cursor_after(layout, before, key, may_stretch=may_stretch)
        if in_hand and in_hand.pile == self.cursor.pile:
            if before.pile == in_hand.pile:
                self.in_hand, self._size_is_chosen = self.cursor, True
            else:
                self.cursor = in_hand
        text = screen_reader.under_cursor(layout.position, self.cursor, self._scene.held)
        piles = (layout.places[t].pile for t in self._requests.point_at(layout, self.cursor).twins)
        self._say(" ".join([text, *(screen_reader.twin(layout.position, p) for p in piles)]))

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
            self._say(screen_reader.picked_up(position, grip, self._targets(position, grip)))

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
        self._say(screen_reader.put_back())

    def _targets(self, position: Position, in_hand: Grip) -> tuple[Pile, ...]:
        """Say where any part of the run would go."""
        sizes = range(1, intents.longest_grip(position, in_hand.pile).size + 1)
        grips = (Grip(in_hand.pile, size) for size in sizes)
        piles = {pile for grip in grips for pile in intents.destinations(position, grip)}
        return tuple(pile for pile in position.piles if pile in piles)
