"""A game: an opening position, the turns taken, and a cursor for undo and redo."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from streets_qt.engine.cards import Card, Face
from streets_qt.engine.moves import Move
from streets_qt.engine.position import Position
from streets_qt.engine.turns import Turn, take_turn
from streets_qt.engine.variants import AutoLift, Variant


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable game. The turns from `cursor` on have been undone, and can be redone."""

    opening: Position
    turns: tuple[Turn, ...] = ()
    cursor: int = 0

    @staticmethod
    def begin(opening: Position, setting: AutoLift, named: Iterable[Face] = ()) -> "Game":
        """A new game, with the lifts at the deal as its first turn if there are any."""
        turn = take_turn(opening, frozenset(), None, setting, named=named)
        return Game(opening, (turn,), 1) if turn.moves else Game(opening)

    @property
    def variant(self) -> Variant:
        return self.opening.variant

    @property
    def position(self) -> Position:
        return self.position_at(self.cursor)

    @property
    def held(self) -> frozenset[Card]:
        return self.turns[self.cursor - 1].held if self.cursor else frozenset()

    @property
    def start(self) -> int:
        """The cursor at the position that the player was given, after the lifts at the deal."""
        return 1 if self.turns and self.turns[0].action is None else 0

    @property
    def moves_made(self) -> int:
        """The player's actions up to the cursor. Lifts are not moves."""
        return max(self.cursor - self.start, 0)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.turns)

    def position_at(self, cursor: int) -> Position:
        return self.turns[cursor - 1].after if cursor else self.opening

    def at(self, cursor: int) -> "Game":
        """The same game with the cursor moved: undo, redo and restart."""
        if not 0 <= cursor <= len(self.turns):
            raise ValueError(f"the game has no turn {cursor}")
        return replace(self, cursor=cursor)

    def play(
        self,
        action: Move,
        setting: AutoLift,
        *,
        hold: frozenset[Card] = frozenset(),
        hold_unsafe: bool = False,
        named: Iterable[Face] = (),
    ) -> "Game":
        """The game after one more turn, which replaces those undone.

        `action` may carry a run. `hold` keeps those cards down, and `hold_unsafe` every unsafe
        lift. Raises IllegalMoveError, or CardNeededError until `named` has each unknown card that
        the turn uncovers.
        """
        turn = take_turn(
            self.position,
            self.held,
            action,
            setting,
            hold=hold,
            hold_unsafe=hold_unsafe,
            named=named,
        )
        return Game(self.opening, (*self.turns[: self.cursor], turn), self.cursor + 1)
