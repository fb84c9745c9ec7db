"""Shifting the odds of a variant that has no calibration of its own.

A borrowed network tells good positions from bad, but does not know how hard the variant is. So the
quick player plays some deals, and the odds are shifted until they agree with how often it won.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import atanh
from statistics import fmean
from typing import Final, NamedTuple

from streets_qt.engine.deals import deal
from streets_qt.engine.observation import Observation
from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.solver import packing
from streets_qt.solver.budget import Budget, Cancel, Meter
from streets_qt.solver.core import codes
from streets_qt.solver.fair.calibration import is_fitted, short_of_sure
from streets_qt.solver.fair.endgame import EndgamePlayer
from streets_qt.solver.fair.networks import chance_of, has_network, load_layers, new_player
from streets_qt.solver.fair.rollouts import USUAL_DEPTH

_DEALS: Final = range(10**12, 10**12 + 60)
_BUDGETS: Final = 6
"""The games may take as many nodes as so many plans, once for each variant."""

_SHARES_UNSEEN: Final = (7 / 8, 5 / 8, 3 / 8, 1 / 8)
"""Where in a game the network is asked."""

_PRIOR_WEIGHT: Final = 2
"""The network's own opinion counts for so many games."""

_MOST_SHIFT: Final = 8 * codes.ODDS_UNIT


class _Prediction(NamedTuple):
    log_odds: int
    is_won: bool


_known: dict[tuple[Variant, int], dict[int, float]] = {}


def shifted(seen: Position, rollout_value: float, nodes: int, cancel: Cancel | None) -> float:
    """Corrects the value of rollouts. The same question always has the same answer."""
    unseen = len(seen.unknown) - USUAL_DEPTH.cards_ahead
    if unseen <= 0 or is_fitted(seen.variant) or not has_network(seen.variant):
        return rollout_value
    if (shifts := _known.get((seen.variant, nodes))) is None:
        meter = Meter(Budget(nodes=_BUDGETS * nodes), cancel)
        shifts = _measure(seen.variant, meter)
        if not meter.is_cancelled:
            _known[seen.variant, nodes] = shifts
    log_odds = 2 * codes.ODDS_UNIT * atanh(2 * short_of_sure(rollout_value) - 1)
    return chance_of(log_odds + _between(shifts, unseen))


def _measure(variant: Variant, meter: Meter) -> dict[int, float]:
    """Gives the shift for each of a few numbers of unseen cards."""
    at_first = len(Observation(deal(variant, 1)).position.unknown)
    predictions: dict[int, list[_Prediction]] = {
        round(at_first * each): [] for each in _SHARES_UNSEEN
    }
    stops = [at_first, *filter(None, predictions)]
    for number in _DEALS:
        if not meter.allowance(1):
            break
        predicted, is_won = _play(deal(variant, number), stops, meter)
        for unseen, log_odds in zip(stops[1:], predicted, strict=False):
            predictions[unseen].append(_Prediction(log_odds, is_won))
    return {unseen: _shift(each) for unseen, each in predictions.items() if each} | {0: 0}


def _play(opening: Position, stops: Sequence[int], meter: Meter) -> tuple[list[int], bool]:
    """Gives the network's prediction at each later stop that was reached, and the outcome."""
    layers, endgame = load_layers(opening.variant), EndgamePlayer(opening)
    player = new_player(opening, layers, USUAL_DEPTH.patience, USUAL_DEPTH.choices)
    packing.load(player.board, opening)
    predicted, goes_on = [], player.arrange()
    for before, after in pairwise(stops):
        if goes_on := goes_on and player.play(before - after):
            predicted.append(player.log_odds())
    goes_on = goes_on and player.play(codes.CARDS)
    is_won = endgame.wins(player.board) if goes_on else player.board.is_won()
    meter.spend(player.nodes() + endgame.nodes)
    return predicted, is_won


def _shift(predictions: Sequence[_Prediction]) -> float:
    """Finds by bisection the shift that makes the mean prediction the share of wins."""

    def predicted(shift: float) -> float:
        return fmean(chance_of(each.log_odds + shift) for each in predictions)

    won = (sum(each.is_won for each in predictions) + _PRIOR_WEIGHT * predicted(0)) / (
        len(predictions) + _PRIOR_WEIGHT
    )
    low, high = -_MOST_SHIFT, _MOST_SHIFT
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if predicted(middle) < won else (low, middle)
    return low


def _between(shifts: dict[int, float], unseen: int) -> float:
    for (fewer, low), (more, high) in pairwise(sorted(shifts.items())):
        if unseen <= more:
            return low + (high - low) * (unseen - fewer) / (more - fewer)
    return shifts[max(shifts)]
