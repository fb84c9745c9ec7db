"""What is proven about the positions of one game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain

from streets_qt.engine.game import Game
from streets_qt.engine.moves import Move

Line = tuple[Move, ...]


class Outlook(Enum):
    WINNABLE = auto()
    NOT_KNOWN = auto()
    LOST = auto()


@dataclass(frozen=True, slots=True)
class Proofs:
    """Winning lines by cursor, and the first cursor proven lost. Start with `Proofs.of(game)`.

    A win later proves every earlier position, since the game's own moves lead to it. A loss
    earlier proves every later one. So a game is winnable, then not known, then lost.
    """

    game: Game
    lines: Mapping[int, Line]
    loss: int | None = None

    @staticmethod
    def of(game: Game) -> "Proofs":
        end = len(game.turns)
        return Proofs(game, {end: ()} if game.position_at(end).is_won else {})

    @property
    def last_win(self) -> int:
        """The latest cursor with a known win, or -1."""
        return max(self.lines, default=-1)

    @property
    def first_loss(self) -> int:
        """The earliest cursor proven lost, or one past the end."""
        return len(self.game.turns) + 1 if self.loss is None else self.loss

    def is_winnable(self, cursor: int) -> bool:
        return cursor <= self.last_win

    def is_lost(self, cursor: int) -> bool:
        return cursor >= self.first_loss

    def is_decided(self, cursor: int) -> bool:
        return self.is_winnable(cursor) or self.is_lost(cursor)

    def outlook(self, cursor: int) -> Outlook:
        if self.is_winnable(cursor):
            return Outlook.WINNABLE
        return Outlook.LOST if self.is_lost(cursor) else Outlook.NOT_KNOWN

    def line_from(self, cursor: int) -> Line:
        """A win from a winnable cursor: the game's own moves as far as the next known line."""
        known = min(later for later in self.lines if later >= cursor)
        played = (turn.moves for turn in self.game.turns[cursor:known])
        return (*chain.from_iterable(played), *self.lines[known])

    def with_win(self, cursor: int, line: Line) -> "Proofs":
        return replace(self, lines={**self.lines, cursor: line})

    def with_loss(self, cursor: int) -> "Proofs":
        return replace(self, loss=min(cursor, self.first_loss))

    def joined(self, other: "Proofs") -> "Proofs":
        """These proofs, and those of `other` that bear on this game."""
        other = other.for_game(self.game)
        both = replace(self, lines={**other.lines, **self.lines})
        return both if other.loss is None else both.with_loss(other.loss)

    def for_game(self, game: Game) -> "Proofs":
        """What still holds after an undo, a new turn or a new deal."""
        fresh = Proofs.of(game)
        if game.opening is not self.game.opening:
            return fresh
        pairs = enumerate(zip(game.turns, self.game.turns, strict=False))
        shortest = min(len(game.turns), len(self.game.turns))
        fork = next((index for index, (new, old) in pairs if new is not old), shortest)
        lines = {cursor: line for cursor, line in self.lines.items() if cursor < fork}
        if self.is_winnable(fork):
            lines[fork] = self.line_from(fork)
        return Proofs(game, {**lines, **fresh.lines}, self.loss if self.is_lost(fork) else None)
