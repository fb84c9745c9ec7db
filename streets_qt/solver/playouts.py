"""Looking for a win by playing whole games, which never go back on a move.

With weights that were tuned for other rules, a search can spend itself on shuffles in a deal that
such a game wins at once.
"""

from typing import Final

from streets_qt.engine.position import Position
from streets_qt.solver.budget import Meter
from streets_qt.solver.core import codes
from streets_qt.solver.core.search import QuickPlayer
from streets_qt.solver.searches import plan_search
from streets_qt.solver.weights import load_weights

_FIRST_PATIENCE: Final = 100
_PATIENCE_A_GAME: Final = 10
_GAMES_A_ROUND: Final = 199  # Then the patience starts low again, which bounds the memory.
_NOISE: Final = 100


class Playouts:
    """Each game sees every card, and differs from the last in its weights, noise and patience."""

    def __init__(self, position: Position) -> None:
        self.nodes = 0
        self._position = position
        self._games = 0

    def play(self, meter: Meter) -> list[int]:
        """The moves of the next game, or none unless it is won."""
        player = self._next_player()
        line: list[int] = []
        while not player.board.is_won():
            before = player.positions
            turn = player.play_turn() if meter.allowance(1) else []
            meter.spend(player.positions - before)
            self.nodes += player.positions - before
            if not turn:
                return []
            line += turn
        return line

    def _next_player(self) -> QuickPlayer:
        game, self._games = self._games, self._games + 1
        weights = load_weights(self._position.variant, blind=game % 2 == 1)
        patience = _FIRST_PATIENCE + _PATIENCE_A_GAME * (game % _GAMES_A_ROUND)
        search = plan_search(self._position, weights, patience, blind=False)
        search.frontier.noise, search.frontier.salt = _NOISE, game % codes.SALTS
        return QuickPlayer(search)
