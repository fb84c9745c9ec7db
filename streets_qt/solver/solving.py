"""Looking for a win with every card known."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum
from itertools import count
from typing import Final, NamedTuple

from streets_qt.engine.moves import Move
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.budget import Budget, Cancel, Meter
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.core.search import Search
from streets_qt.solver.shortening import shorten
from streets_qt.solver.weights import load_weights

_NODES_A_SLICE: Final = 2048 if IS_COMPILED else 16
"""The budget and the cancel flag are looked at between slices."""

_MOST_POSITIONS: Final = 1_500_000
"""All that a search may hold at once, which keeps it within 256 MB."""

_FIRST_CAPACITY: Final = 60_000
_GROWTH: Final = 2
_EFFORT_WEIGHT: Final = 3
_NOISE: Final = 60
_BURST: Final = 12


class Verdict(Enum):
    """WINNABLE has a replayed line, and LOST a proof. Anything else is UNKNOWN."""

    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Analysis:
    """What a search found. `moves` wins under the bare rules, and is empty unless WINNABLE."""

    verdict: Verdict
    moves: tuple[Move, ...]
    nodes: int
    seconds: float


class _Attempt(NamedTuple):
    capacity: int
    effort_weight: int
    noise: int
    salt: int


def solve(
    position: Position, budget: Budget, *, cancel: Cancel | None = None, threads: int = 1
) -> Analysis:
    """Look for a win, or a proof that there is none: `solve(position, Budget(seconds=1))`.

    The GIL is free while it thinks. Several `threads` race each other, so their answer may differ
    from run to run. Raises ValueError if the position has unknown cards.
    """
    if position.unknown:
        raise ValueError("the position has unknown cards, so it can only be given fair hints")
    if threads < 1:
        raise ValueError("a search needs at least one thread")
    meter = Meter(budget, cancel)
    if threads == 1:
        results = [_work(position, meter, 0, 1)]
    else:
        with ThreadPoolExecutor(threads) as pool:
            results = list(pool.map(lambda n: _work(position, meter, n, threads), range(threads)))
    verdict, moves = next((r for r in results if r[0] is not Verdict.UNKNOWN), results[0])
    line: tuple[Move, ...] = ()
    if verdict is Verdict.WINNABLE:
        moves = shorten(position, moves, lambda: meter.is_cancelled)
        line = packing.unpack_win(position, moves)
    return Analysis(verdict, line, meter.nodes, meter.seconds)


def _attempts(thread: int, threads: int) -> Iterator[_Attempt]:
    """Ever larger searches, each with other noise, since one may sink its time in a dead end."""
    capacity = _FIRST_CAPACITY
    for number in count(thread, threads):
        yield _Attempt(capacity, _EFFORT_WEIGHT, _NOISE if number else 0, number % 56)
        capacity = min(capacity * _GROWTH, _MOST_POSITIONS // threads)


def _work(
    position: Position, meter: Meter, thread: int, threads: int
) -> tuple[Verdict, Sequence[int]]:
    board = packing.new_board(position)
    board.lift_safe_cards()
    opening = board.moves_played()
    moves = packing.new_move_list(board, position.variant)
    moves.complete = not position.variant.takes_back
    weights = load_weights(position.variant, blind=False)
    evaluation = packing.new_evaluation(board, position.variant, weights)
    dead_end = packing.new_dead_end(board, position.variant)
    for attempt in _attempts(thread, threads):
        search = Search(moves, evaluation, dead_end, attempt.capacity)
        _, search.effort_weight, search.noise, search.salt = attempt
        search.burst = _BURST
        run_search(search, meter)
        if search.is_won:
            meter.is_answered = True
            return Verdict.WINNABLE, opening + search.line_to(0)
        if search.is_exhausted() and moves.complete:
            meter.is_answered = True
            return Verdict.LOST, ()
        if not meter.allowance(1):
            break
        moves.complete |= search.is_exhausted()
        search.tree.restore(0)
    return Verdict.UNKNOWN, ()


def run_search(search: Search, meter: Meter) -> None:
    search.begin()
    meter.spend(search.positions)
    while not search.is_over() and (allowed := meter.allowance(_NODES_A_SLICE)):
        before = search.positions
        search.run(before + allowed)
        meter.spend(search.positions - before)
