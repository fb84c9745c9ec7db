"""Setting searches up, and running them in slices so that they can be stopped."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from streets_qt.engine.cards import Suit
from streets_qt.engine.options import Building
from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.solver import packing
from streets_qt.solver.budget import Cancel, Meter
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.dead_end import DeadEnd
from streets_qt.solver.core.evaluation import Crowding, Evaluation
from streets_qt.solver.core.moves import MoveList
from streets_qt.solver.core.search import PlanSearch, QuickPlayer, WinSearch
from streets_qt.solver.core.variety import Variety
from streets_qt.solver.rules import rules_of
from streets_qt.solver.weights import Weights, prices

_NODES_A_SLICE: Final = 2048 if IS_COMPILED else 16
_DRAWS_A_SLICE: Final = 16 if IS_COMPILED else 1

_WIN_EFFORT_WEIGHT: Final = 16
_PLAN_EFFORT_WEIGHT: Final = 10
_CAPACITY_FOR_PATIENCE: Final = 4


class Repeats(NamedTuple):
    """What a search charges for meeting an outline again. `Variety` says what each outline is."""

    waste: int = 0
    columns: int = 0
    table: int = 0


_FREE_REPEATS: Final = Repeats()


def win_search(
    position: Position, weights: Weights, capacity: int, repeats: Repeats = _FREE_REPEATS
) -> WinSearch:
    board = packing.new_board(position)
    moves, evaluation = _quick_moves(board, position), _evaluation(board, position, weights)
    dead_end, variety = new_dead_end(board, position), Variety(board, *repeats)
    search = WinSearch(moves, evaluation, dead_end, variety, capacity)
    search.frontier.effort_weight = _WIN_EFFORT_WEIGHT
    return search


def plan_search(
    position: Position, weights: Weights, patience: int, *, blind: bool = True
) -> PlanSearch:
    board = packing.new_board(position, blind=blind)
    moves, evaluation = _quick_moves(board, position), _evaluation(board, position, weights)
    search = PlanSearch(moves, evaluation, patience, _CAPACITY_FOR_PATIENCE * patience)
    search.frontier.effort_weight = _PLAN_EFFORT_WEIGHT
    return search


def run_search(search: WinSearch | PlanSearch, meter: Meter) -> list[int]:
    """Gives the safe lifts that were made first, which come before any line that it finds."""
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
    """Whether `Board.update_colour_key` suits the rules."""
    is_by_colour = variant.building is Building.OTHER_COLOUR
    return is_by_colour and variant.foundation_building is Building.SAME_SUIT


def new_dead_end(board: Board, position: Position) -> DeadEnd:
    return DeadEnd(board, *_suit_groups(position), rules_of(position).prunes_dead_ends)


def _quick_moves(board: Board, position: Position) -> MoveList:
    moves = packing.new_move_list(board, position)
    moves.complete = not board.takes_back
    return moves


def _evaluation(board: Board, position: Position, weights: Weights) -> Evaluation:
    most = len(Suit) - 1  # Of four host suits, the evaluation looks at three.
    hosts = [(suits * most)[:most] for suits in rules_of(position).host_suits]
    return Evaluation(
        Crowding(board, *_suit_groups(position)), hosts, prices(weights, position.variant)
    )


def _suit_groups(position: Position) -> tuple[Sequence[int], Sequence[int]]:
    """Each suit's group, named by its first host, and the group that each suit hosts.

    Where hosts are only partly shared, all suits are one group.
    """
    hosts = rules_of(position).host_suits
    if sum(map(len, set(hosts))) > rules_of(position).suits:
        return [0] * len(Suit), [0] * len(Suit)
    guests = [next((suits[0] for suits in hosts if suit in suits), 0) for suit in Suit]
    return [suits[0] for suits in hosts], guests
