"""Playing on from the last unseen card, where the network has nothing to say."""

from typing import Final

from streets_qt.engine.position import Position
from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.search import QuickPlayer
from streets_qt.solver.searches import plan_search, win_search
from streets_qt.solver.weights import load_weights

ENDGAME_PATIENCE: Final = 200


class EndgamePlayer:
    """Plays by taking the best stop each time, which wins more than a search of as many nodes.

    Where that fails, a search has `search_nodes`. `nodes` counts those of both.
    """

    def __init__(
        self, position: Position, patience: int = ENDGAME_PATIENCE, search_nodes: int = 0
    ) -> None:
        fair, open_ = (load_weights(position.variant, blind=blind) for blind in (True, False))
        self._player = QuickPlayer(plan_search(position, fair, patience))
        self._search = win_search(position, open_, search_nodes) if search_nodes else None
        self._search_nodes = search_nodes
        self._searched = 0
        self._known: dict[int, bool] = {}

    @property
    def nodes(self) -> int:
        return self._player.positions + self._searched

    def wins(self, start: Board) -> bool:
        board = self._player.board
        board.copy(start)
        board.lift_safe_cards()
        board.update_key()
        if (key := board.key_a) not in self._known:
            self._known[key] = self._wins_by_play() or self._wins_by_search(start)
        return self._known[key]

    def _wins_by_play(self) -> bool:
        goes_on = self._player.arrange()
        while goes_on:
            goes_on = self._player.play(codes.CARDS)
        return self._player.board.is_won()

    def _wins_by_search(self, start: Board) -> bool:
        if (search := self._search) is None:
            return False
        search.board.copy(start)
        search.board.lift_safe_cards()
        search.begin()
        search.run(self._search_nodes)
        self._searched += search.frontier.positions
        return search.is_won
