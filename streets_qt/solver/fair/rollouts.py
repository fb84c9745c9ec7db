"""Rollouts: a quick player plays on from a plan, on shuffles of the unseen cards."""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean
from typing import Final, NamedTuple

from streets_qt.engine.options import UNLIMITED
from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.solver import packing
from streets_qt.solver.budget import Meter
from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.fair.calibration import has_deep_rollouts
from streets_qt.solver.fair.endgame import ENDGAME_PATIENCE, EndgamePlayer
from streets_qt.solver.fair.networks import chance_of, has_network, load_layers, new_player


class _Depth(NamedTuple):
    """How far a rollout searches, before and after the last unseen card, and how far it plays.

    It chooses among so many `choices`. `scale` multiplies the nodes and the shuffles that a budget
    buys, and a race then heeds that much smaller differences. A value takes so many `shuffles`.
    """

    patience: int
    endgame_patience: int
    cards_ahead: int
    choices: int = 3
    scale: int = 1
    shuffles: int = 32


USUAL_DEPTH: Final = _Depth(60, ENDGAME_PATIENCE, 8)
_DEEP: Final = _Depth(1000, ENDGAME_PATIENCE, 8, choices=8, scale=3)
_SHALLOW: Final = _Depth(10, 20, 3)
_WHOLE: Final = _Depth(60, 60, codes.CARDS, choices=1, scale=2, shuffles=64)
"""With no network to value a position, a rollout is a whole game, and so is simply won or lost."""

_LEAST_FOR_USUAL: Final = 10_000
"""Fewer nodes than this would not last a round of shuffles."""

_SEARCHES: Final = 8
"""So many searches of an endgame would use up the nodes."""
_SHUFFLES_A_ROUND: Final = 8
_MOST_SHUFFLES: Final = 128

_PRICE_OF_A_MOVE: Final = 0.0015
"""The share of its chance that a plan may give up to save one single move."""

_PRIOR_WEIGHT: Final = 0.15
"""How much a plan's prior counts, beside its rollouts."""

_LEAST_AT_STAKE: Final = 0.02
_DOUBT: Final = 1.5
_TOO_LITTLE_TO_MATTER: Final = 0.003
"""A plan is dropped once so many standard errors would put it no further ahead than this."""


class Candidate:
    """Moves that stop short of the next unseen card, and what came of them on each shuffle so far.

    `prior` is the network's score. `chances` has the result of each rollout, and `values` also
    allow for the moves that it took.
    """

    def __init__(self, moves: Sequence[int], key: int, effort: int, prior: int) -> None:
        self.moves = moves
        self.key = key  # Of the position where it stops.
        self.effort = effort
        self.prior = prior
        self.chances: list[float] = []
        self.values: list[float] = []


def lead(ours: Sequence[float], theirs: Sequence[float]) -> tuple[float, float]:
    """Gives how far the first are ahead on the shuffles that both had, and the standard error."""
    gains = [one - other for one, other in zip(ours, theirs, strict=False)]
    mean = fmean(gains)
    return mean, sqrt(sum((gain - mean) ** 2 for gain in gains)) / max(len(gains) - 1, 1)


class Rollouts:
    """Plays out plans from an observation's position, each on the same series of shuffles.

    The `seed` of the shuffles comes from the position, unless one is given. Long rollouts have
    another series and play twice as far, and near the end they search.
    """

    def __init__(self, seen: Position, nodes: int, seed: int = 0, *, is_long: bool = False) -> None:
        depth, self.has_network = _depth(seen.variant, nodes), has_network(seen.variant)
        if seen.pass_number > 1 and not seen.unknown.isdisjoint(seen.stock):
            # A stock that was typed as unknown is as unseen as on a first pass.
            spent = 0 if seen.variant.passes == UNLIMITED else seen.pass_number - 1
            variant = replace(seen.variant, passes=seen.variant.passes - spent)
            seen = replace(seen, variant=variant, pass_number=1)
        self.scale, self.shuffles = depth.scale, depth.shuffles
        self._player = new_player(seen, load_layers(seen.variant), depth.patience, depth.choices)
        self._cards_ahead = depth.cards_ahead * (1 + is_long)
        self._start = packing.new_board(seen, blind=True)
        self._start.update_key()
        self.seed = seed or self._start.key_a >> 1
        self._first_seed = self.seed ^ is_long << 32
        self.plays_to_the_end = len(seen.unknown) <= depth.cards_ahead
        search_nodes = nodes // _SEARCHES if is_long and self.plays_to_the_end else 0
        self._endgame = EndgamePlayer(seen, depth.endgame_patience, search_nodes)

    def candidate(self, moves: Sequence[int], effort: int) -> Candidate:
        board = self._set_up(moves)
        board.update_key()
        return Candidate(moves, board.key_a, effort, self._player.value(effort))

    def network_value(self, plan: Candidate) -> float:
        """Gives the network's own chance where the plan stops, with no rollout."""
        self._set_up(plan.moves)
        return chance_of(self._player.log_odds())

    def race(self, plans: Sequence[Candidate], meter: Meter) -> Candidate:
        """Gives the leader, once the others have fallen behind or the meter stops."""
        most = self.scale * _MOST_SHUFFLES
        while len(plans) > 1 and len(plans[0].values) < most and meter.allowance(1):
            self.try_each(plans, len(plans[0].values) + _SHUFFLES_A_ROUND, meter)
            if plans[0].values:
                plans = _still_in_the_race(plans, self.scale)
        return plans[0]

    def try_each(self, plans: Sequence[Candidate], shuffles: int, meter: Meter) -> None:
        """Bring each plan up to so many shuffles, unless the meter stops first."""
        for shuffle in range(min(len(plan.values) for plan in plans), shuffles):
            if not meter.allowance(1):
                return
            for plan in plans:
                if len(plan.values) == shuffle:
                    self._try(plan, meter)

    def _set_up(self, moves: Sequence[int]) -> Board:
        self._player.board.copy(self._start)
        self._player.board.follow(moves)
        return self._player.board

    def _try(self, plan: Candidate, meter: Meter) -> None:
        player = self._player
        nodes, player.effort = self._nodes(), plan.effort
        self._set_up(plan.moves).shuffle_unseen(self._first_seed + len(plan.values))
        if not player.play(self._cards_ahead):
            chance = float(player.board.is_won())
        elif player.board.has_unseen_cards():
            chance = chance_of(player.log_odds())
        else:
            chance = self._endgame.wins(player.board)
        meter.spend(self._nodes() - nodes + 1)
        plan.chances.append(chance)
        plan.values.append(chance * (1 - _PRICE_OF_A_MOVE / self.scale * player.effort))

    def _nodes(self) -> int:
        return self._player.nodes() // self.scale + self._endgame.nodes


def _depth(variant: Variant, nodes: int) -> _Depth:
    if not has_network(variant):
        return _WHOLE if nodes >= _LEAST_FOR_USUAL else _WHOLE._replace(patience=10)
    if nodes < _LEAST_FOR_USUAL:
        return _SHALLOW
    return _DEEP if has_deep_rollouts(variant) else USUAL_DEPTH


def _still_in_the_race(plans: Sequence[Candidate], scale: int) -> list[Candidate]:
    """Gives the leader, and then each plan that might yet beat it."""
    chance = fmean(plans[0].chances)
    trust = _PRIOR_WEIGHT * max(chance * (1 - chance), _LEAST_AT_STAKE) / codes.ODDS_UNIT
    leader = max(plans, key=lambda plan: fmean(plan.values) + trust * plan.prior)

    def might_beat_it(plan: Candidate) -> bool:
        gain, error = lead(plan.values, leader.values)
        gain += trust * (plan.prior - leader.prior)
        return plan is not leader and gain + _DOUBT * error > _TOO_LITTLE_TO_MATTER / scale

    return [leader, *filter(might_beat_it, plans)]
