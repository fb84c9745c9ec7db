"""The depth-first search, which judges no position and so goes through the most of them."""

from typing import Final

try:
    import cython
except ImportError:
    from streets_qt.solver.core import without_cython as cython

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.containers import KeySet, zeros
from streets_qt.solver.core.deadlock import Deadlock
from streets_qt.solver.core.moves import MoveList

_FIRST_CAPACITY: Final = 24_000
_GROWTH: Final = 4


class DepthFirstSearch:
    """Tries every listed move, and remembers of a position only its key, for at most `capacity`.

    On its stack, the moves that wait in each position lie above a 0.
    """

    def __init__(self, board: Board, capacity: int) -> None:
        self.board = board
        self.moves = MoveList(board)
        self.moves.keep_to_wins()
        board.skips_every_draw = True
        self._deadlock = Deadlock(board)
        self._seen = KeySet(_FIRST_CAPACITY)
        self._capacity = capacity
        self.positions = self._stored = 0
        self.is_won = False
        self._stack = zeros("i", board.longest_line)
        self._path = zeros("i", board.longest_line)  # The listed moves that lead here,
        self._played = zeros("i", board.longest_line)  # and the journal's length before each.
        self._top = self.depth = 0
        self._begin()

    def _begin(self) -> None:
        self.board.lift_safe_cards()
        self.is_won = self.board.is_won()
        self._deadlock.begin()
        self._top = 1
        if self._is_new():
            self._top = 0
            self._expand()

    def run(self, positions: int) -> None:
        """Go on, with the GIL released, until that many positions have been made in all."""
        while self.positions < positions and not self.is_over():
            if self._stored == self._seen.capacity:
                self._grow()
            with cython.nogil:
                while self.positions < positions and self._can_go_on():
                    self._step()

    def is_over(self) -> bool:
        is_full = self._stored >= self._capacity or self._is_too_deep()
        return self.is_won or self.is_exhausted() or is_full

    def is_exhausted(self) -> bool:
        return self._top == 1 and not self.is_won

    def winning_line(self) -> list[int]:
        self.board.rewind(0)
        self.board.lift_safe_cards()
        line = self.board.moves_played()
        for depth in range(self.depth):
            line += self.board.spell_out(self._path[depth])
        return line

    def _can_go_on(self) -> bool:
        return self._stored < self._seen.capacity and not self.is_over()

    def _grow(self) -> None:
        """The set starts small, since a large one takes a while to set up."""
        larger = KeySet(min(_GROWTH * self._stored, self._capacity))
        with cython.nogil:
            larger.add_all(self._seen)
        self._seen = larger

    def _is_too_deep(self) -> bool:
        most = max(self._top + codes.MOST_MOVES, self.board.played + codes.JOURNAL)
        return most >= self.board.longest_line

    def _step(self) -> None:
        self._top -= 1
        move = self._stack[self._top]
        if move:
            self._path[self.depth] = move
            self._played[self.depth] = self.board.played
            self.depth += 1
            self.positions += 1
            self.board.play_and_lift(move)
            if self._is_new():
                self.is_won = self.board.is_won()
                self._expand()
                return
        self.depth -= 1
        self.board.rewind(self._played[self.depth])

    def _is_new(self) -> bool:
        if self._deadlock.is_dead():
            return False
        self.board.update_key()
        return self._seen.add(self.board.key_a, self.board.key_b)

    def _expand(self) -> None:
        self._stored += 1
        self.moves.refresh()
        self._stack[self._top] = 0
        for index in range(self.moves.count):
            self._stack[self._top + self.moves.count - index] = self.moves.move[index]
        self._top += self.moves.count + 1
