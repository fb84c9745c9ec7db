"""A quick player who lets the network choose among the stops that a search for plans finds."""

from typing import Final

try:
    import cython
except ImportError:
    from streets_qt.solver.core import without_cython as cython

if not cython.compiled:
    from math import log

from streets_qt.solver.core.board import Board
from streets_qt.solver.core.network import Network
from streets_qt.solver.core.search import PlanSearch, QuickPlayer

_NODES_AN_EVALUATION: Final = 6  # It takes as long as so many positions of a search.
_WEIGHT_OF_CARDS_HOME: Final = 0.2
_NEVER_SURE: Final = 1e-6
_PRICE_OF_THE_SCORE: Final = 0.0001  # These two are in log odds.
_PRICE_OF_A_MOVE: Final = 0.03


def value_of(chance: float, home: float) -> float:
    """Mixes the chance of a win with the share of cards home, so that a lost game still counts."""
    return chance + _WEIGHT_OF_CARDS_HOME * (home - chance)


class NetworkPlayer:
    """Chooses among the first `choices` stops. `effort` counts moves but for draws and lifts.

    `judge` sets `chance` and `home`: by the network, or by the table if the game `is_over`.
    """

    def __init__(self, search: PlanSearch, network: Network, choices: int) -> None:
        self.board: Board = search.board
        self.search = search
        self.network = network
        self.effort = 0
        self.is_over = False
        self.chance = self.home = 0.0
        self._quick = QuickPlayer(search)
        self._choices = choices
        self._evaluations = 0

    def nodes(self) -> int:
        return self._quick.positions + _NODES_AN_EVALUATION * self._evaluations

    def set_up(self, board: Board) -> None:
        self.board.copy(board)
        self.is_over = False

    def play(self, turns: int) -> None:
        """Turns a card, if there is one to turn, and arranges: so often, or to the game's end."""
        with cython.nogil:
            while turns and not self.is_over:
                turns -= 1
                self.board.turn_card()
                self.arrange()

    def arrange(self) -> None:
        """Makes the best moves short of turning a card."""
        self.is_over = not self._quick.arrange()
        if not self.is_over:
            best = self._best_stop() if self.search.stops.size > 1 else 0
            self.effort += self.search.effort(best)
            self.search.go_to(best)

    def judge(self) -> None:
        if self.is_over or self.board.is_won():
            self.chance = self.board.is_won()
            self.home = self.board.cards_home / self.board.cards
        else:
            self._evaluations += 1
            self.network.evaluate()
            self.chance, self.home = self.network.chance, self.network.home

    def worth(self, score: int, effort: int) -> float:
        """Rates the board as a stop, in log odds, given the search's score and the moves to it."""
        self.judge()
        value = value_of(self.chance, self.home)
        log_odds = log((value + _NEVER_SURE) / (1 + _NEVER_SURE - value))
        return log_odds - _PRICE_OF_THE_SCORE * score - _PRICE_OF_A_MOVE * effort

    def _best_stop(self) -> int:
        best, most = 0, 0.0
        for choice in range(min(self.search.stops.size, self._choices)):
            self.search.go_to(choice)
            worth = self.worth(self.search.score(choice), self.search.effort(choice))
            if choice == 0 or worth > most:
                best, most = choice, worth
        return best
