"""Setting searches up, and running them in slices so that they can be stopped."""

from typing import Final, NamedTuple

from streets_qt.engine.options import Building
from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.solver import packing
from streets_qt.solver.budget import Cancel, Meter
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.core import codes
from streets_qt.solver.core.depth_first import DepthFirstSearch
from streets_qt.solver.core.evaluation import Evaluation
from streets_qt.solver.core.novelty import Novelty
from streets_qt.solver.core.search import PlanSearch, QuickPlayer, WinSearch
from streets_qt.solver.pruning import shuffles_can_wait, take_backs_can_wait
from streets_qt.solver.weights import Weights, prices

_NODES_A_SLICE: Final = 2048 if IS_COMPILED else 16
_DRAWS_A_SLICE: Final = 16 if IS_COMPILED else 1

_WIN_EFFORT_WEIGHT: Final = 16
_PLAN_EFFORT_WEIGHT: Final = 10
_CAPACITY_FOR_PATIENCE: Final = 4
_LONGEST_PATH: Final = 1 << 21


class NoveltyPrices(NamedTuple):
    """What a search charges for meeting an outline again. `Novelty` says what each outline is."""

    waste: int = 0
    columns: int = 0
    table: int = 0


def win_search(
    position: Position, weights: Weights, capacity: int, novelty: NoveltyPrices | None = None
) -> WinSearch:
    board = packing.new_board(position)
    evaluation = Evaluation(board, prices(weights, position.variant))
    search = WinSearch(evaluation, Novelty(board, *(novelty or NoveltyPrices())), capacity)
    search.frontier.effort_weight = _WIN_EFFORT_WEIGHT
    return search


def depth_first_search(
    position: Position, capacity: int, closed: int = codes.ALL_CLOSED
) -> DepthFirstSearch:
    board = packing.new_board(position, longest_line=_LONGEST_PATH)
    board.closed = closed
    return DepthFirstSearch(board, capacity)


def plan_search(
    position: Position, weights: Weights, patience: int, *, blind: bool = True, persistence: int = 0
) -> PlanSearch:
    board = packing.new_board(position, blind=blind)
    evaluation = Evaluation(board, prices(weights, position.variant))
    search = PlanSearch(evaluation, patience, _CAPACITY_FOR_PATIENCE * patience + persistence)
    search.persistence += persistence
    search.frontier.effort_weight = _PLAN_EFFORT_WEIGHT
    return search


def run_search(search: WinSearch | PlanSearch, meter: Meter) -> list[int]:
    """Run a search to its end or the budget's. Gives the safe lifts that come before its line."""
    search.board.lift_safe_cards()
    lifts = search.board.moves_played()
    search.begin()
    meter.spend(search.frontier.positions)
    while not search.is_over() and (allowed := meter.allowance(_NODES_A_SLICE)):
        before = search.frontier.positions
        search.run(before + allowed)
        meter.spend(search.frontier.positions - before)
    return lifts


def play_out(player: QuickPlayer, position: Position, cancel: Cancel | None = None) -> bool:
    """Whether the player wins from a position of its variant."""
    packing.load(player.board, position)
    player.arrange()
    while player.play(_DRAWS_A_SLICE) and not (cancel and cancel.is_set()):
        pass
    return player.board.is_won()


def may_ignore_suits(variant: Variant) -> bool:
    """Whether `Board.update_colour_key` suits the rules, and ignores more than the usual key.

    Where every take-back is tried, it spares the many ways to take the foundations apart.
    """
    if shuffles_can_wait(variant) or variant.building is Building.SAME_SUIT:
        return False
    if variant.take_back and not take_backs_can_wait(variant):
        return True
    is_by_colour = variant.building is Building.OTHER_COLOUR
    return is_by_colour and variant.foundation_building is Building.SAME_SUIT
