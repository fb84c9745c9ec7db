"""Setting searches up, and running them in slices so that they can be stopped."""

from typing import Final

from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.solver import packing
from streets_qt.solver.budget import Cancel, Meter
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.player import Player
from streets_qt.solver.core.search import Search
from streets_qt.solver.weights import Weights

_NODES_A_SLICE: Final = 2048 if IS_COMPILED else 16
_DRAWS_A_SLICE: Final = 16 if IS_COMPILED else 1

_BURST: Final = 12
_DEEP_EFFORT_WEIGHT: Final = 16
_STEP_EFFORT_WEIGHT: Final = 10


def deep_search(position: Position, weights: Weights, capacity: int) -> Search:
    """A search for a win, with every card known."""
    search = _search(packing.new_board(position), position.variant, weights, capacity)
    search.burst = _BURST
    search.effort_weight = _DEEP_EFFORT_WEIGHT
    return search


def one_step_search(position: Position, weights: Weights, patience: int) -> Search:
    """A blind search for the best place to stop before the next card."""
    board = packing.new_board(position, blind=True)
    search = _search(board, position.variant, weights, 4 * patience)
    search.patience = patience
    search.one_step = True
    search.effort_weight = _STEP_EFFORT_WEIGHT
    return search


def run_search(search: Search, meter: Meter) -> list[int]:
    """Gives the safe lifts that were made first, which come before any line that it finds."""
    search.board.lift_safe_cards()
    lifts = search.board.moves_played()
    search.begin()
    meter.spend(search.positions)
    while not search.is_over() and (allowed := meter.allowance(_NODES_A_SLICE)):
        before = search.positions
        search.run(before + allowed)
        meter.spend(search.positions - before)
    return lifts


def play_out(player: Player, position: Position, cancel: Cancel | None = None) -> bool:
    """Whether the player wins from a position of its variant."""
    packing.load(player.board, position)
    player.arrange()
    while player.play(_DRAWS_A_SLICE) and not (cancel and cancel.is_set()):
        pass
    return player.board.is_won()


def _search(board: Board, variant: Variant, weights: Weights, capacity: int) -> Search:
    moves = packing.new_move_list(board, variant)
    moves.complete = not variant.takes_back
    evaluation = packing.new_evaluation(board, variant, weights)
    return Search(moves, evaluation, packing.new_dead_end(board, variant), capacity)
