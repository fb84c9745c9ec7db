"""Trying plans on shuffles of the unseen cards, with a quick player who does not see them."""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from statistics import fmean
from typing import Final, NamedTuple

from streets_qt.engine.options import UNLIMITED
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.budget import Meter
from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.fair.calibration import is_rehearsed_thoroughly
from streets_qt.solver.fair.endgame import ENDGAME_PATIENCE, Finisher
from streets_qt.solver.fair.networks import chance_of, load_layers, new_player


class _Depth(NamedTuple):
    """Of the quick player's searches before and after the last unseen card, and of its game.

    It chooses among so many `choices`. With more `care`, a budget buys that many times the nodes
    and the shuffles, and a race heeds that much smaller differences.
    """

    patience: int
    endgame_patience: int
    cards_ahead: int
    choices: int = 3
    care: int = 1


USUAL_DEPTH: Final = _Depth(60, ENDGAME_PATIENCE, 8)
_THOROUGH: Final = _Depth(1000, ENDGAME_PATIENCE, 8, choices=8, care=3)
_BRIEF: Final = _Depth(10, 20, 3)
_LEAST_FOR_USUAL: Final = 10_000
"""Fewer nodes than this would not last a round of shuffles."""

_SEARCHES: Final = 8
"""So many searches of an endgame would use up the nodes."""
_SHUFFLES_A_ROUND: Final = 8
_MOST_SHUFFLES: Final = 128

_PRICE_OF_A_MOVE: Final = 0.0015
"""The share of its chance that a plan may give up to save one single move."""

_TRUST: Final = 0.15
"""How much the first impression of a plan counts, beside what comes of it."""

_LEAST_AT_STAKE: Final = 0.02
_DOUBT: Final = 1.5
_TOO_LITTLE_TO_MATTER: Final = 0.003
"""A plan is dropped once so many standard errors would put it no further ahead than this."""


class Candidate:
    """Moves that stop short of the next unseen card, and what came of them on each shuffle so far.

    `chances` are the quick player's. `values` also allow for the moves that it took.
    """

    def __init__(self, moves: Sequence[int], key: int, effort: int, impression: int) -> None:
        self.moves = moves
        self.key = key  # Of the position where it stops.
        self.effort = effort
        self.impression = impression
        self.chances: list[float] = []
        self.values: list[float] = []


def lead(ours: Sequence[float], theirs: Sequence[float]) -> tuple[float, float]:
    """How far the first are ahead on the shuffles that both have had, and the standard error."""
    gains = [one - other for one, other in zip(ours, theirs, strict=False)]
    mean = fmean(gains)
    return mean, sqrt(sum((gain - mean) ** 2 for gain in gains)) / max(len(gains) - 1, 1)


class Rollouts:
    """For an observation's position. Each plan's first shuffle is the same, and so on.

    A `second_opinion` has other shuffles, and plays further on. Near the end, it searches.
    """

    def __init__(self, seen: Position, nodes: int, *, second_opinion: bool = False) -> None:
        if seen.pass_number > 1 and not seen.unknown.isdisjoint(seen.stock):
            # A stock that was typed as unknown is as unseen as on a first pass.
            spent = 0 if seen.variant.passes == UNLIMITED else seen.pass_number - 1
            variant = replace(seen.variant, passes=seen.variant.passes - spent)
            seen = replace(seen, variant=variant, pass_number=1)
        depth = _THOROUGH if is_rehearsed_thoroughly(seen.variant) else USUAL_DEPTH
        depth = depth if nodes >= _LEAST_FOR_USUAL else _BRIEF
        self.care = depth.care
        self._player = new_player(seen, load_layers(seen.variant), depth.patience, depth.choices)
        self._cards_ahead = depth.cards_ahead * (1 + second_opinion)
        self._start = packing.new_board(seen, blind=True)
        self._start.update_key()
        self._first_seed = (self._start.key_a >> 1) ^ second_opinion << 32
        self.plays_to_the_end = len(seen.unknown) <= depth.cards_ahead
        search_nodes = nodes // _SEARCHES if second_opinion and self.plays_to_the_end else 0
        self._finisher = Finisher(seen, depth.endgame_patience, search_nodes)

    def candidate(self, moves: Sequence[int], effort: int) -> Candidate:
        board = self._set_up(moves)
        board.update_key()
        return Candidate(moves, board.key_a, effort, self._player.impression(effort))

    def glance(self, plan: Candidate) -> float:
        """The network's own chance, where the plan stops."""
        self._set_up(plan.moves)
        return chance_of(self._player.log_odds())

    def race(self, plans: Sequence[Candidate], meter: Meter) -> Candidate:
        """The leader, once the others have fallen behind or the meter stops."""
        most = self.care * _MOST_SHUFFLES
        while len(plans) > 1 and len(plans[0].values) < most and meter.allowance(1):
            self.try_each(plans, len(plans[0].values) + _SHUFFLES_A_ROUND, meter)
            if plans[0].values:
                plans = _still_in_the_race(plans, self.care)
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
            chance = self._finisher.wins(player.board)
        meter.spend(self._nodes() - nodes + 1)
        plan.chances.append(chance)
        plan.values.append(chance * (1 - _PRICE_OF_A_MOVE / self.care * player.effort))

    def _nodes(self) -> int:
        return self._player.nodes() // self.care + self._finisher.nodes


def _still_in_the_race(plans: Sequence[Candidate], care: int) -> list[Candidate]:
    """The leader, and then each plan that might yet beat it."""
    chance = fmean(plans[0].chances)
    trust = _TRUST * max(chance * (1 - chance), _LEAST_AT_STAKE) / codes.ODDS_UNIT
    leader = max(plans, key=lambda plan: fmean(plan.values) + trust * plan.impression)

    def might_beat_it(plan: Candidate) -> bool:
        gain, error = lead(plan.values, leader.values)
        gain += trust * (plan.impression - leader.impression)
        return plan is not leader and gain + _DOUBT * error > _TOO_LITTLE_TO_MATTER / care

    return [leader, *filter(might_beat_it, plans)]
