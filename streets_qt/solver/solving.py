"""Looking for a win with every card known."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum
from typing import Final

from streets_qt.engine.moves import Move
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.budget import Budget, Cancel, Meter
from streets_qt.solver.core import codes
from streets_qt.solver.core.moves import columns_are_alike
from streets_qt.solver.lines import shorten_win
from streets_qt.solver.searches import run_search, win_search
from streets_qt.solver.weights import load_weights

_MOST_POSITIONS: Final = 1_500_000
"""All that a search may hold at once, which keeps it within 256 MB."""

_FIRST_CAPACITY: Final = 60_000
_NOISE: Final = 60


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

    def work(thread: int) -> tuple[Verdict, Sequence[int]]:
        try:
            return _search_until_decided(position, meter, thread, threads)
        finally:
            meter.stop()

    if threads == 1:
        results = [work(0)]
    else:
        with ThreadPoolExecutor(threads) as pool:
            results = list(pool.map(work, range(threads)))
    verdict, moves = next((r for r in results if r[0] is not Verdict.UNKNOWN), results[0])
    line = packing.unpack_win(position, moves) if verdict is Verdict.WINNABLE else ()
    return Analysis(verdict, line, meter.nodes, meter.seconds)


def _search_until_decided(
    position: Position, meter: Meter, thread: int, threads: int
) -> tuple[Verdict, Sequence[int]]:
    """Ever larger searches, since one may sink its time in a dead end.

    So that the next goes elsewhere, each has other noise, and every other one the fair weights.
    """
    capacity, attempt, needs_every_move = _FIRST_CAPACITY, thread, False
    while True:
        weights = load_weights(position.variant, blind=attempt % 2 == 1)
        search = win_search(position, weights, capacity)
        frontier = search.frontier
        frontier.moves.complete |= needs_every_move
        frontier.noise, frontier.salt = _NOISE if attempt else 0, attempt % codes.SALTS
        lifts = run_search(search, meter)
        if search.is_won:
            return Verdict.WINNABLE, shorten_win(position, lifts + search.winning_line(), meter)
        if search.is_exhausted() and frontier.moves.complete:
            return Verdict.LOST if columns_are_alike(position.variant) else Verdict.UNKNOWN, ()
        if not meter.allowance(1):
            return Verdict.UNKNOWN, ()
        needs_every_move |= search.is_exhausted()
        capacity, attempt = min(2 * capacity, _MOST_POSITIONS // threads), attempt + threads
