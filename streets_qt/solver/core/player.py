"""Quick play that looks no further than the next card."""

try:
    import cython
except ImportError:
    from streets_qt.solver.core import without_cython as cython

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.search import Search


class Player:
    """Takes the best stop that a one-step search finds, turns the next card, and so on."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.board: Board = search.board
        self.positions = 0

    def play(self, draws: int) -> bool:
        """Make that many draws, arranging after every card shown. False once the game is over."""
        with cython.nogil:
            return self._play(draws)

    def arrange(self) -> bool:
        """Make the best moves short of turning a card. False once the game is over."""
        self.board.played = 0
        self.board.lift_safe_cards()
        self.search.begin()
        self.search.advance(2 * self.search.capacity)
        self.positions += self.search.positions
        if self.search.shortlist.size == 0:
            self.search.tree.restore(0)
            return False
        self.search.go_to(0)
        return not self.board.is_won()

    def _play(self, draws: int) -> bool:
        while draws or self.board.awaits_turn_up():
            self.board.played = 0
            if self.board.awaits_turn_up():
                self.board.turn_up()
            else:
                draws -= 1
                self._draw()
            if not self.arrange():
                return False
        return True

    def _draw(self) -> None:
        if self.board.can_draw():
            self.board.play(codes.DRAW if self.board.height[codes.STOCK] else codes.TURN_WASTE)
