"""Searches and players that look no further than the next card."""

from typing import Final

from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.budget import Cancel
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.core.player import Player
from streets_qt.solver.core.search import Search
from streets_qt.solver.weights import Weights

_EFFORT_WEIGHT: Final = 1
_DRAWS_A_SLICE: Final = 16 if IS_COMPILED else 1


def one_step_search(position: Position, weights: Weights, nodes: int, *, blind: bool) -> Search:
    variant = position.variant
    board = packing.new_board(position, blind=blind)
    moves = packing.new_move_list(board, variant)
    moves.complete = False
    evaluation = packing.new_evaluation(board, variant, weights)
    search = Search(moves, evaluation, packing.new_dead_end(board, variant), 4 * nodes)
    search.patience = nodes
    search.one_step = True
    search.effort_weight = _EFFORT_WEIGHT
    return search


def play_out(player: Player, position: Position, cancel: Cancel | None = None) -> bool:
    """Whether the player wins from a position of its variant."""
    packing.load(player.board, position)
    player.arrange()
    while player.play(_DRAWS_A_SLICE) and not (cancel and cancel.is_set()):
        pass
    return player.board.is_won()
