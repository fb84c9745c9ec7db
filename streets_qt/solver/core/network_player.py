"""A quick player who lets the network choose among the stops that a search for plans finds."""

from typing import Final

try:
    import cython
except ImportError:
    from streets_qt.solver.core import without_cython as cython

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.network import Network
from streets_qt.solver.core.search import PlanSearch, QuickPlayer

_NODES_AN_EVALUATION: Final = 5  # It takes as long as so many positions of a search.
_SHARE_OF_THE_COST: Final = 77  # In 256ths. The cost is the steadier judge of small differences.


class NetworkPlayer:
    """Chooses among the first `choices` stops. `effort` counts moves but for draws and lifts."""

    def __init__(self, search: PlanSearch, network: Network, choices: int) -> None:
        self.board: Board = search.board
        self.search = search
        self.network = network
        self.effort = 0
        self._quick = QuickPlayer(search)
        self._choices = choices
        self._evaluations = 0

    def nodes(self) -> int:
        return self._quick.positions + _NODES_AN_EVALUATION * self._evaluations

    def log_odds(self) -> int:
        """Gives the network's log odds of a win from the board as it stands."""
        self.search.frontier.evaluation.forget()
        return self.network.log_odds()

    def value(self, effort: int) -> int:
        """Values the board as a stop that took so much effort, in the units of the odds."""
        self.search.frontier.evaluation.forget()
        return self._value(effort)

    def play(self, cards: int) -> bool:
        """Turn that many cards, and arrange after each but the last unseen one. False if stuck."""
        with cython.nogil:
            while cards and self.board.has_unseen_cards():
                cards -= 1
                self.board.turn_card()
                if self.board.has_unseen_cards() and not self.arrange():
                    return False
            return True

    def arrange(self) -> bool:
        """Make the best moves short of turning a card. False if stuck."""
        if not self._quick.arrange():
            return False
        best = self._best_stop() if self.search.stops.size > 1 else 0
        self.effort += self.search.effort(best)
        self.search.go_to(best)
        return True

    def _best_stop(self) -> int:
        best = most = 0
        for choice in range(min(self.search.stops.size, self._choices)):
            self.search.go_to(choice)
            worth = self._value(self.search.effort(choice))
            if choice == 0 or worth > most:
                best = choice
                most = worth
        return best

    def _value(self, effort: int) -> int:
        self._evaluations += 1
        worth = self.network.log_odds() - self.search.frontier.effort_weight * effort
        return worth - (self.network.features.cost * _SHARE_OF_THE_COST >> codes.PRICE_BITS)
