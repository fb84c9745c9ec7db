"""Deciding a position with every card known: the searches and the prover, on one budget."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from enum import Enum
from functools import cached_property
from itertools import islice
from math import ceil
from typing import Final

from streets_qt.engine.cards import Card
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.analysis import Analysis, Verdict
from streets_qt.solver.budget import Budget, Cancel, Meter
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.core import codes
from streets_qt.solver.core.search import WinSearch
from streets_qt.solver.lines import shorten_win
from streets_qt.solver.playouts import Playouts
from streets_qt.solver.prover.events import Detail
from streets_qt.solver.prover.guide import Guide
from streets_qt.solver.prover.prover import Prover, formulas
from streets_qt.solver.prover.relaxed_game import RelaxedGame
from streets_qt.solver.pruning import easier_games, lists_every_way
from streets_qt.solver.searches import (
    NoveltyPrices,
    depth_first_search,
    may_ignore_suits,
    run_search,
    win_search,
)
from streets_qt.solver.weights import borrows_weights, load_weights

_MOST_POSITIONS: Final = 1_500_000
"""All that a search may hold at once, which keeps it within 256 MB."""

_FIRST_CAPACITY: Final = 35_000 if IS_COMPILED else 2_000
_NOISE: Final = 400
_NOVELTY_PRICES: Final = (
    NoveltyPrices(waste=100, columns=600, table=100),
    NoveltyPrices(waste=200, columns=400),
    NoveltyPrices(columns=300, table=200),
    NoveltyPrices(waste=200, columns=200),
    NoveltyPrices(waste=100, columns=300, table=300),
)

_FIRST_GUIDED_CAPACITY: Final = 200_000 if IS_COMPILED else 6_000
_MOST_GUIDED_POSITIONS: Final = 600_000
_GUIDED_GROWTH: Final = 1.25
_CAPACITY_FOR_A_WIN: Final = 80_000 if IS_COMPILED else 6_000
"""The room to follow the prover's orders, and that of a real win, which is easier to keep to."""

_TWO_DECKS: Final = 104
_HEAD_START: Final = 20
_BEFORE_A_TIGHTER_FORMULA: Final = 120
"""The nodes of the search before the prover begins, and of a formula's first orders before the
next joins in. Each is for the square of the cards in play, which count as two decks at most."""

_PROVERS_SHARE: Final = 10
_PROVERS_LATER_SHARE: Final = 4
_PROVERS_SHARE_OF_MANY_CARDS: Final = 1
"""The prover's nodes for each of the best-first search's: before its first order, and after."""

_FAR_OFF: Final = 0.65
_PROVERS_SHARE_IF_FAR_OFF: Final = 30
"""With many cards, a position is most likely lost if no search has come that share of the way."""

_GAMES_SHARE: Final = 0.5
"""The nodes of the played games for each of the best-first search's, where weights are borrowed."""

_MOST_KEYS: Final = 6_144_000
_FEWER_KEYS: Final = 1_536_000
"""What a depth-first search may hold: 128 MB, or 32 MB with many cards or in an easier game."""

_POSITIONS_A_NODE: Final = 4
"""So many of their positions take as long as one of the best-first search's."""

_DEPTH_FIRST_TURN: Final = 5_000 if IS_COMPILED else 50
_DEEPEST_WIN: Final = 400
"""A longer win is mostly aimless shuffling, so the best-first one is left to find a better one."""

_FEW_CARDS: Final = 52
_DEPTH_FIRST_SHARE: Final = 2
_DEPTH_FIRST_SHARE_OF_MANY_CARDS: Final = 0.1
"""Their nodes for each of the best-first search's."""


class Method(Enum):
    BOTH = "both"
    SEARCH = "search"
    PROOF = "proof"


_Result = tuple[Verdict, Sequence[int]]
_UNDECIDED: Final[_Result] = (Verdict.UNKNOWN, ())


def solve(
    position: Position, budget: Budget, *, cancel: Cancel | None = None, threads: int = 1
) -> Analysis:
    """Look for a win, or a proof that there is none: `solve(position, Budget(seconds=1))`.

    The GIL is free while it thinks. Several `threads` race each other, so their answer may differ
    from run to run. Raises ValueError if the position has unknown cards.
    """
    return solve_by(Method.BOTH, position, budget, cancel, threads)


def solve_by(
    method: Method, position: Position, budget: Budget, cancel: Cancel | None, threads: int = 1
) -> Analysis:
    return Solving(position, method).run(budget, cancel, threads)


class Solving:
    """The work on one position. Each `run` takes it up where the last stopped.

    The best-first search goes first, since most wins come at once. Then the prover has most of the
    budget. Where it finds an order instead of a proof, a search follows that order, and the prover
    is asked for another. Turns are counted in nodes, so a budget of nodes always goes the same way.

    `order` is that of a win from earlier in the game. It is followed right after the first search.
    """

    def __init__(
        self, position: Position, method: Method = Method.BOTH, order: Sequence[Card] = ()
    ) -> None:
        if position.unknown:
            raise ValueError("the position has unknown cards, so it can only be given fair hints")
        self.position = position
        self._method = method
        self._order = order if Guide.applies(position) else ()
        self._searches = _Searches(position)
        self._proofs = _Proofs(position, follows=method is Method.BOTH)
        plays_games = method is Method.BOTH and borrows_weights(position.variant)
        self._games = Playouts(position) if plays_games else None

    def run(self, budget: Budget, cancel: Cancel | None = None, threads: int = 1) -> Analysis:
        """Work on for one budget. Any `threads` beyond the first make best-first searches."""
        if threads < 1:
            raise ValueError("a search needs at least one thread")
        meter = Meter(budget, cancel)
        self._searches.most_positions = _MOST_POSITIONS // threads

        def work(thread: int) -> _Result:
            step = _Searches(self.position, thread, threads).step if thread else self._step
            try:
                while (result := step(meter)) is None and meter.allowance(1):
                    pass
                return result or _UNDECIDED
            finally:
                meter.stop()

        if threads == 1:
            results = [work(0)]
        else:
            with ThreadPoolExecutor(threads) as pool:
                results = list(pool.map(work, range(threads)))
        verdict, moves = next((r for r in results if r[0] is not Verdict.UNKNOWN), _UNDECIDED)
        line = packing.unpack_win(self.position, moves) if verdict is Verdict.WINNABLE else ()
        return Analysis(verdict, line, meter.nodes, meter.seconds)

    @cached_property
    def _depth_first(self) -> "_DepthFirst":
        return _DepthFirst(self.position)

    def _step(self, meter: Meter) -> _Result | None:
        """Run one search, game or turn of the prover. Gives None if that has settled nothing."""
        if self._method is Method.PROOF:
            return self._proofs.step(meter) if self._proofs.has_work else _UNDECIDED
        if self._searches.nodes and self._order:
            guide, self._order = Guide(self.position, self._order, _CAPACITY_FOR_A_WIN), ()
            return _won(self.position, guide.search, meter)
        if self._searches.nodes and self._depth_first.is_due(self._searches.nodes):
            return self._depth_first.step(meter)
        if self._games and self._games.nodes < _GAMES_SHARE * self._searches.nodes:
            win = self._games.play(meter)
            return (Verdict.WINNABLE, shorten_win(self.position, win, meter)) if win else None
        if self._method is Method.BOTH and self._proofs.is_due(self._searches):
            return self._proofs.step(meter)
        return self._searches.step(meter)


class _Proofs:
    """Turns of a prover for each formula, and of the searches that follow their orders.

    A tighter formula is no use unless the looser ones have orders, and it waits a while longer for
    those to be tried. From then on they have equal shares.
    """

    def __init__(self, position: Position, *, follows: bool) -> None:
        self._position = position
        self._follows = follows and Guide.applies(position)
        self._cards = len(position.variant.cards) - position.cards_home
        self._size = min(self._cards, _TWO_DECKS) ** 2
        self._spent: dict[Prover, int] = {}
        self._nodes = 0
        self._capacity = _FIRST_GUIDED_CAPACITY
        self._has_had_order = self._newest_has_had_order = False

    @cached_property
    def _formulas(self) -> list[Detail]:
        """Those that no prover has yet. Most searches end before these are wanted."""
        return formulas(self._position)

    @property
    def has_work(self) -> bool:
        return bool(self._formulas or self._spent)

    def is_due(self, searches: "_Searches") -> bool:
        head_start = _HEAD_START * self._size
        share = _PROVERS_LATER_SHARE if self._has_had_order else _PROVERS_SHARE
        if self._cards > _TWO_DECKS:
            share = _PROVERS_SHARE_OF_MANY_CARDS
            if searches.progress < _FAR_OFF and not self._has_had_order:
                head_start, share = head_start // 2, _PROVERS_SHARE_IF_FAR_OFF
        is_begun = searches.nodes >= head_start and self.has_work
        return is_begun and self._nodes <= share * searches.nodes

    def step(self, meter: Meter) -> _Result | None:
        if not self._spent:
            self._add_prover()
        prover, before = min(self._spent, key=self._spent.__getitem__), meter.nodes
        result = self._ask(prover, meter)
        self._spent[prover] += meter.nodes - before
        self._nodes += meter.nodes - before
        if prover.is_spent or (prover.has_order and not self._follows):
            del self._spent[prover]
        elif self._formulas and self._newest_has_had_order and self._spent[prover] > 0:
            self._add_prover()
        return result

    def _add_prover(self) -> None:
        self._newest_has_had_order = False
        self._spent[Prover(RelaxedGame(self._position, self._formulas.pop(0)))] = 0

    def _ask(self, prover: Prover, meter: Meter) -> _Result | None:
        order = prover.find_order(meter)
        if order is None:
            return (Verdict.LOST, ()) if prover.is_lost else None
        if prover is next(reversed(self._spent)) and not self._newest_has_had_order:
            self._has_had_order = self._newest_has_had_order = True
            self._spent = dict.fromkeys(self._spent, 0)
            self._spent[prover] = -_BEFORE_A_TIGHTER_FORMULA * self._size
        return self._follow(order, prover, meter) if self._follows else None

    def _follow(self, order: Sequence[Card], prover: Prover, meter: Meter) -> _Result | None:
        guide = Guide(self._position, order, self._capacity)
        if win := _won(self._position, guide.search, meter):
            return win
        self._capacity = min(round(_GUIDED_GROWTH * self._capacity), _MOST_GUIDED_POSITIONS)
        prover.avoid(guide.pairs_to_turn())
        return None


class _Searches:
    """Ever larger best-first searches, since one may sink its time in a dead end.

    The first goes straight for the best positions, which is the quickest way to an easy win. So
    that the others go elsewhere, they differ in noise, in weights, in the prices of novelty,
    and in whether they skip draws while a pass is to come.
    """

    def __init__(self, position: Position, thread: int = 0, threads: int = 1) -> None:
        self.nodes = 0
        self.progress = 0.0  # The share of the way to a win that the best has come.
        self.most_positions = _MOST_POSITIONS // threads
        self._position = position
        self._capacity = _FIRST_CAPACITY
        # The first thread counts its attempts up from 0, so the others count down.
        self._attempt, self._stride = -thread, 1 - threads if thread else 1
        self._has_run_out = False

    def step(self, meter: Meter) -> _Result | None:
        search, variant = self._next_search(), self._position.variant
        if win := _won(self._position, search, meter):
            return win
        frontier = search.frontier
        may_drop_wins = frontier.moves.has_skipped_a_split or frontier.ignores_suits
        if search.is_exhausted() and frontier.moves.complete and not may_drop_wins:
            return Verdict.LOST if lists_every_way(variant) else Verdict.UNKNOWN, ()
        self.nodes += frontier.positions
        self.progress = max(self.progress, search.furthest / len(variant.cards))
        self._has_run_out |= search.is_exhausted()
        self._capacity = min(2 * self._capacity, _MOST_POSITIONS)
        self._attempt += self._stride
        return None

    def _next_search(self) -> WinSearch:
        """Once a search has run out of positions, every other one is fit to be a proof."""
        position, attempt = self._position, self._attempt
        is_odd = attempt % 2 == 1
        weights = load_weights(position.variant, blind=attempt % 3 == 2)
        novelty = _NOVELTY_PRICES[attempt % len(_NOVELTY_PRICES)] if attempt else None
        search = win_search(position, weights, min(self._capacity, self.most_positions), novelty)
        frontier = search.frontier
        frontier.moves.complete |= self._has_run_out
        frontier.moves.splits_for_a_purpose = not self._has_run_out
        search.board.skips_every_draw = is_odd and position.pass_number < position.variant.passes
        if attempt:
            frontier.noise, frontier.salt = _NOISE, attempt % codes.SALTS
            frontier.ignores_suits = may_ignore_suits(position.variant) and not (
                self._has_run_out and is_odd
            )
        return search


class _DepthFirst:
    """Turns of a depth-first search, and of another in the easiest game that is not yet won."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._nodes = 0
        has_few = len(position.variant.cards) - position.cards_home <= _FEW_CARDS
        self._share = _DEPTH_FIRST_SHARE if has_few else _DEPTH_FIRST_SHARE_OF_MANY_CARDS
        self._real = depth_first_search(position, _MOST_KEYS if has_few else _FEWER_KEYS)
        self._waiting = deque([self._real])
        self._easier_games = easier_games(position)
        self._add_easier_game()

    def is_due(self, searched: int) -> bool:
        return bool(self._waiting) and self._nodes < self._share * searched

    def step(self, meter: Meter) -> _Result | None:
        search = self._waiting.popleft()
        before = search.positions
        search.run(before + _POSITIONS_A_NODE * meter.allowance(_DEPTH_FIRST_TURN))
        nodes = ceil((search.positions - before) / _POSITIONS_A_NODE)
        meter.spend(nodes)
        self._nodes += nodes
        if not search.is_over():
            self._waiting.append(search)
        elif search.is_exhausted() and lists_every_way(self._position.variant):
            return Verdict.LOST, ()
        elif search.is_won and search is not self._real:
            self._add_easier_game()
        elif search.is_won and search.depth <= _DEEPEST_WIN:
            return Verdict.WINNABLE, shorten_win(self._position, search.winning_line(), meter)
        return None

    def _add_easier_game(self) -> None:
        for position, closed in islice(self._easier_games, 1):
            search = depth_first_search(position, _FEWER_KEYS, closed)
            self._waiting.appendleft(search)


def _won(position: Position, search: WinSearch, meter: Meter) -> _Result | None:
    lifts = run_search(search, meter)
    if not search.is_won:
        return None
    return Verdict.WINNABLE, shorten_win(position, lifts + search.winning_line(), meter)
