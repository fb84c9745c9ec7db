"""Play that looks no further than the next card."""

from collections.abc import Sequence
from typing import Final

from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.budget import Cancel
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.core.search import Search

_EFFORT_WEIGHT: Final = 4
_NODES_A_SLICE: Final = 2048 if IS_COMPILED else 16


class Planner:
    """Finds the best arrangement in reach before the next card turns up, and plays it.

    With no card left to turn, it takes the best position that has gained something: a shorter
    waste, or more cards home. So every plan makes progress, and play cannot cycle.
    """

    def __init__(
        self, position: Position, weights: Sequence[int], nodes: int, *, blind: bool = True
    ) -> None:
        self.board = packing.new_board(position, blind=blind)
        self.network = packing.new_network(self.board, position.variant, weights)
        moves = packing.new_move_list(self.board, position.variant)
        moves.complete = False
        self._nodes = nodes
        self._search = Search(moves, self.network, nodes)
        self._search.one_step = True
        self._search.effort_weight = _EFFORT_WEIGHT

    @property
    def has_won(self) -> bool:
        return self.board.cards_home == 104

    def vary(self, noise: int, salt: int) -> None:
        """Misjudge each position a little, as a person would, and differently for each salt."""
        self._search.noise, self._search.salt = noise, salt

    def arrange(self, cancel: Cancel | None = None) -> list[int] | None:
        """The moves made, short of turning the next card; None when nothing can be gained."""
        self.board.played = 0
        self.board.lift_safe_cards()
        lifts = self.board.moves_played()
        self._search.begin()
        while self._search.positions < self._nodes and not self._search.is_over():
            if cancel and cancel.is_set():
                break
            self._search.run(min(self._search.positions + _NODES_A_SLICE, self._nodes))
        moves = self._search.play_best()
        return lifts + moves if lifts or self._search.has_best() else None

    def turn_next_card(self) -> None:
        self.board.played = 0
        if self.board.awaits_turn_up():
            self.board.turn_up()
        elif self.board.can_draw():
            self.board.draw()

    def wins(self, position: Position, cancel: Cancel | None = None) -> bool:
        """Play a whole game of the same variant."""
        packing.load(self.board, position)
        while not self.has_won and self.arrange(cancel) is not None:
            self.turn_next_card()
        return self.has_won
