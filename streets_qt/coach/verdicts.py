"""What is proven about the positions of a game, and the searches that add to it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from typing import Final

from streets_qt.coach.time_limits import Budgets, TimeLimit
from streets_qt.engine.cards import Card
from streets_qt.engine.game import Game, Turn
from streets_qt.engine.moves import Line, Move
from streets_qt.engine.position import Position
from streets_qt.engine.record import Proof, Proofs
from streets_qt.engine.text.positions import write_position
from streets_qt.solver import Analysis, Cancel, Verdict
from streets_qt.solver.lines import rejoin
from streets_qt.solver.prover.guide import first_moves
from streets_qt.solver.prover.prover import find_stuck_card
from streets_qt.solver.solving import Solving

_TO_EXPLAIN: Final = TimeLimit(5.0)

# Positions are compared by their text, which does not tell a card from its twin.
text_of: Final = lru_cache(32)(write_position)


@dataclass(frozen=True, slots=True)
class Verdicts:
    """Winning lines by cursor, and the first cursor proven lost. Start with `Verdicts.of(game)`.

    A win later proves every earlier position, since the game's own moves lead to it. A loss
    earlier proves every later one. So a game is winnable, then not known, then lost.
    """

    game: Game
    lines: Mapping[int, Line]
    loss: int | None = None

    @staticmethod
    def of(game: Game) -> "Verdicts":
        end = len(game.turns)
        return Verdicts(game, {end: ()} if game.position_at(end).is_won else {})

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

    def at(self, cursor: int) -> Verdict:
        if self.is_winnable(cursor):
            return Verdict.WINNABLE
        return Verdict.LOST if self.is_lost(cursor) else Verdict.UNKNOWN

    @property
    def at_cursor(self) -> Verdict:
        return self.at(self.game.cursor)

    def line_from(self, cursor: int) -> Line:
        """Gives a win from a winnable cursor, by the game's own moves up to a known line."""
        known = min(later for later in self.lines if later >= cursor)
        played = (turn.moves for turn in self.game.turns[cursor:known])
        return (*chain.from_iterable(played), *self.lines[known])

    def line_before(self, cursor: int) -> tuple[Position, Line] | None:
        """Gives the latest line that is known from before the cursor, with its position."""
        earlier = max((known for known in self.lines if known < cursor), default=None)
        if earlier is None or (position := self.game.position_at(earlier)).unknown:
            return None
        return position, self.lines[earlier]

    def order_before(self, cursor: int) -> list[Card]:
        """Gives the cards in the order in which that line first moves them, if there is one."""
        earlier = self.line_before(cursor)
        return first_moves(*earlier) if earlier else []

    def with_win(self, cursor: int, line: Line) -> "Verdicts":
        return replace(self, lines={**self.lines, cursor: line})

    def with_loss(self, cursor: int) -> "Verdicts":
        return replace(self, loss=min(cursor, self.first_loss))

    def with_analysis(self, cursor: int, analysis: Analysis) -> "Verdicts":
        if analysis.verdict is Verdict.WINNABLE:
            return self.with_win(cursor, analysis.moves)
        return self.with_loss(cursor) if analysis.verdict is Verdict.LOST else self

    @property
    def proofs(self) -> Proofs:
        """What is worth keeping with the game."""
        win = loss = None
        if line := self.lines.get(self.last_win):
            win = Proof(self.last_win, " ".join(map(str, line)))
        if self.loss is not None:
            loss = Proof(self.loss, write_position(self.game.position_at(self.loss)))
        return Proofs(win, loss)

    def with_proofs(self, proofs: Proofs) -> "Verdicts":
        """Adds the stored proofs that fit this game, replaying a line before believing it."""
        verdicts, (win, loss) = self, proofs
        cursors = range(len(self.game.turns) + 1)
        if win and win.cursor in cursors:
            with suppress(ValueError):
                line = tuple(map(Move.parse, win.text.split()))
                position = self.game.position_at(win.cursor)
                if not position.unknown and position.after_line(line).is_won:
                    verdicts = verdicts.with_win(win.cursor, line)
        if loss and loss.cursor in cursors and not verdicts.is_winnable(loss.cursor):
            is_same = loss.text == write_position(self.game.position_at(loss.cursor))
            verdicts = verdicts.with_loss(loss.cursor) if is_same else verdicts
        return verdicts

    def joined(self, other: "Verdicts") -> "Verdicts":
        """Gives these verdicts, and those of `other` that bear on this game."""
        other = other.for_game(self.game)
        both = replace(self, lines={**other.lines, **self.lines})
        return both if other.loss is None else both.with_loss(other.loss)

    def for_game(self, game: Game) -> "Verdicts":
        """Gives what holds for another game, such as this one after an undo or a new turn."""
        fresh = Verdicts.of(game)
        if text_of(game.opening) != text_of(self.game.opening):
            return fresh
        pairs = enumerate(zip(game.turns, self.game.turns, strict=False))
        shortest = min(len(game.turns), len(self.game.turns))
        fork = next(
            (n for n, (new, old) in pairs if new is not old and _differ(new, old)), shortest
        )
        lines = {cursor: line for cursor, line in self.lines.items() if cursor < fork}
        if self.is_winnable(fork):
            lines[fork] = self.line_from(fork)
        return Verdicts(game, {**lines, **fresh.lines}, self.loss if self.is_lost(fork) else None)


def _differ(one: Turn, other: Turn) -> bool:
    return (one.moves, one.named) != (other.moves, other.named)


@dataclass(slots=True)
class Searcher:
    """Adds to a game's verdicts, on the solver's thread. Unknown cards leave a position open.

    A second search of a position that was left open goes on where the first one stopped.
    """

    budgets: Budgets
    cancel: Cancel
    _work: Solving | None = None

    def search(self, verdicts: Verdicts, cursor: int, limit: TimeLimit) -> Verdicts:
        """Rejoin the old line if that works, and otherwise ask the solver."""
        position = verdicts.game.position_at(cursor)
        verdicts = self.rejoin(verdicts, cursor)
        if cursor in verdicts.lines or position.unknown:
            return verdicts
        if not (self._work and self._work.position == position):
            self._work = Solving(position, order=verdicts.order_before(cursor))
        budget, threads = self.budgets.budget(limit), self.budgets.threads(limit)
        analysis = self._work.run(budget, self.cancel, threads)
        if analysis.verdict is not Verdict.UNKNOWN:
            self._work = None
        return verdicts.with_analysis(cursor, analysis)

    def find_stuck_card(self, position: Position) -> Card | None:
        """Gives a card in plain sight that can never move, if the prover shows that in time."""
        budget = self.budgets.budget(_TO_EXPLAIN)
        return None if position.unknown else find_stuck_card(position, budget, self.cancel)

    def rejoin(self, verdicts: Verdicts, cursor: int) -> Verdicts:
        """Try only to get back onto the latest line known before `cursor`."""
        earlier, position = verdicts.line_before(cursor), verdicts.game.position_at(cursor)
        line = rejoin(position, *earlier, cancel=self.cancel) if earlier else None
        return verdicts if line is None else verdicts.with_win(cursor, line)
