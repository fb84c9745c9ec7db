"""Rollouts: a quick player plays on from a plan, on shuffles of the unseen cards."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, repeat
from math import sqrt
from statistics import fmean
from typing import Final, NamedTuple

from streets_qt.engine.options import UNLIMITED, Building
from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.solver import packing
from streets_qt.solver.budget import Cancel
from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.network_player import value_of
from streets_qt.solver.fair.networks import new_player, trained_layers
from streets_qt.solver.fair.plan_weights import fair_search


class _Depth(NamedTuple):
    """How far the quick player searches, how many stops it weighs, and how many turns it plays.

    If it comes to the last unseen card, it plays so many `endgame_turns` more.
    """

    patience: int
    choices: int
    turns: int
    endgame_turns: int


_USUAL: Final = _Depth(60, 6, 6, 40)
_DEEP: Final = _Depth(200, 8, 12, 40)
"""Building by suit leaves few moves, so the same nodes go further."""
_SHALLOW: Final = _Depth(10, 1, 3, 20)
_LEAST_FOR_USUAL: Final = 10_000
_LEAST_FOR_DEEP: Final = 100_000
"""Fewer nodes than these would not last a round of shuffles."""

_NOISE: Final = 50
"""Near ties fall another way on each shuffle, so that no verdict hangs on one of them."""

_LUCK_SHUFFLES: Final = 24
_CARELESS_PLANS: Final = 8
_MOST_CARELESS_MOVES: Final = 12


def _depth_for(variant: Variant, nodes: int) -> _Depth:
    if nodes < _LEAST_FOR_USUAL:
        return _SHALLOW
    is_narrow = variant.building is Building.SAME_SUIT and nodes >= _LEAST_FOR_DEEP
    return _DEEP if is_narrow else _USUAL


class Outcome(NamedTuple):
    """The quick player's chance of a win, and the share of the cards that it gets home."""

    chance: float
    home: float

    @property
    def value(self) -> float:
        return value_of(self.chance, self.home)

    def less(self, other: "Outcome") -> "Outcome":
        return Outcome(self.chance - other.chance, self.home - other.home)


def mean_of(outcomes: Iterable[Outcome]) -> Outcome:
    return Outcome(*map(fmean, zip(*outcomes, strict=True)))


def standard_error(values: Sequence[float]) -> float:
    mean = fmean(values)
    return sqrt(sum((value - mean) ** 2 for value in values)) / max(len(values) - 1, 1)


class Candidate(NamedTuple):
    """Moves that stop short of the next unseen card, and the `key` of the position there.

    `forecast` is the network's. `prior` is in log odds, and also allows for the moves' `effort`.
    """

    moves: tuple[int, ...]
    key: int
    effort: int
    forecast: Outcome
    prior: float


class Trial(NamedTuple):
    """One rollout: its outcome, its single moves, and the nodes that it took."""

    outcome: Outcome
    effort: int
    nodes: int


class Rollouts:
    """Plays out plans from an observation's position, each on the same shuffles.

    The `seed` of the shuffles comes from the position, unless one is given.
    """

    def __init__(self, seen: Position, nodes: int, cancel: Cancel | None, seed: int = 0) -> None:
        if seen.pass_number > 1 and not seen.unknown.isdisjoint(seen.stock):
            # A stock that was typed as unknown is as unseen as on a first pass.
            spent = 0 if seen.variant.passes == UNLIMITED else seen.pass_number - 1
            variant = replace(seen.variant, passes=seen.variant.passes - spent)
            seen = replace(seen, variant=variant, pass_number=1)
        self._depth = depth = _depth_for(seen.variant, nodes)
        self._cancel = cancel or Cancel()
        self._unseen = max(len(seen.unknown), 1)
        self._cards_a_turn = seen.variant.draw
        search = fair_search(seen, depth.patience)
        self._player = new_player(seen, search, trained_layers(), depth.choices)
        self._start = packing.new_board(seen, blind=True)
        self._start.update_key()
        self.seed = seed or self._start.key_a >> 2
        self._trials: dict[tuple[tuple[int, ...] | None, int], list[Trial]] = {}

    def candidate(self, moves: Sequence[int], effort: int = 0, score: int = 0) -> Candidate:
        """`score` is what the search for plans made of the moves."""
        board = self._set_up(moves)
        board.update_key()
        prior = self._player.worth(score, effort)
        return Candidate(tuple(moves), board.key_a, effort, self._outcome(), prior)

    def trials(self, plan: Candidate | None, series: int = 0) -> Iterator[Trial]:
        """Yields a plan's rollout on each shuffle of a series. With none, the player makes its own.

        Once it is cancelled it plays no more, and repeats the network's forecast.
        """
        moves = plan and plan.moves
        made = self._trials.setdefault((moves, series), [])
        for shuffle in count():
            if shuffle == len(made):
                if self._cancel.is_set():
                    break
                made.append(self._try(moves, series, shuffle))
            yield made[shuffle]
        yield from repeat(Trial((plan or self.candidate(())).forecast, 0, _LEAST_FOR_USUAL))

    def static_outcome(self) -> Outcome:
        """Gives the network's forecast for the quick player's own plan, with no rollout."""
        self._set_up(())
        self._player.arrange()
        self._player.judge()
        return self._outcome()

    def next_static_outcomes(self, moves: Sequence[int]) -> Iterator[Outcome]:
        """Yields that for a fair sample of what the next card after some moves may be."""
        shuffles = min(self._unseen, _LUCK_SHUFFLES)
        for shuffle in range(shuffles):
            self._set_up(moves).shuffle_unseen(self.seed, shuffle * self._unseen // shuffles)
            self._player.play(1)
            self._player.judge()
            yield self._outcome()

    def careless_outcome(self, *, makes_up: bool) -> Outcome:
        """Gives the network's forecast for moves that are made at random until a card shows.

        If a draw gives nothing up, the quick player `makes_up` for the moves that were left out.
        """
        dice, outcomes = random.Random(self.seed), []
        for _ in range(_CARELESS_PLANS):
            board = self._set_up(())
            board.lift_safe_cards()
            for _ in range(_MOST_CARELESS_MOVES):
                move = dice.choice(self._player.search.frontier.moves.moves() or [codes.DRAW])
                if codes.is_draw(move) or board.awaits_turn_up():
                    break
                board.played = 0
                board.play_and_lift(move)
            if makes_up:
                self._player.arrange()
            self._player.judge()
            outcomes.append(self._outcome())
        return mean_of(outcomes)

    def _set_up(self, moves: Sequence[int]) -> Board:
        self._player.search.frontier.noise = 0
        self._player.set_up(self._start)
        self._player.board.follow(moves)
        return self._player.board

    def _try(self, moves: Sequence[int] | None, series: int, shuffle: int) -> Trial:
        """One pack is cut at even steps for several rollouts, so that each card comes up in one."""
        player, frontier = self._player, self._player.search.frontier
        nodes, player.effort = player.nodes(), 0
        cuts = max(self._unseen // (self._depth.turns * self._cards_a_turn), 1)
        pack, cut = divmod(shuffle, cuts)
        seed = self.seed + (series << 32) + pack
        self._set_up(moves or ()).shuffle_unseen(seed, cut * self._unseen // cuts)
        frontier.noise, frontier.salt = _NOISE, shuffle % codes.SALTS
        if moves is None:
            player.arrange()
        player.play(self._depth.turns)
        if not player.board.has_unseen_cards():
            player.play(self._depth.endgame_turns)
        player.judge()
        return Trial(self._outcome(), player.effort, player.nodes() - nodes + 1)

    def _outcome(self) -> Outcome:
        return Outcome(self._player.chance, self._player.home)
