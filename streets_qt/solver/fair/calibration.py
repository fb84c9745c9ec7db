"""A chance of winning with its plans, and the calibration that makes the chance honest."""

import json
from collections.abc import Sequence
from functools import cache
from importlib import resources
from math import exp, log, tanh
from typing import Final, NamedTuple

from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.solver.build import IS_COMPILED

_NEVER_SURE: Final = 0.002
"""How far an estimate stays from 0 and from 1."""

_LATE: Final = 12
"""The number of unseen cards by which the endgame's part in the calibration fades."""

_POOR_LOG_ODDS: Final = -3
"""Below these, the calibration has a slope of its own."""

UNFITTED: Final = (0.8, 0.9, 0.4, 0.2, 0.0, 0.0, 0.3)
"""The calibration of a variant that has none of its own."""


class _Calibration(NamedTuple):
    """It `is_confirmed` once each fifth has been found within 5 points on fresh games.

    The weights hold for one quick player, so they come with whether it `is_thorough`.
    """

    weights: Sequence[float] = UNFITTED
    is_confirmed: bool = False
    is_thorough: bool = False


def is_calibrated(variant: Variant) -> bool:
    """If not, its chances are rough, as are all of the interpreted solver's."""
    return IS_COMPILED and _calibration(variant).is_confirmed


def is_fitted(variant: Variant) -> bool:
    """Whether it has a calibration of its own, confirmed or not."""
    return _calibration(variant).weights is not UNFITTED


def is_rehearsed_thoroughly(variant: Variant) -> bool:
    """Where a position has few moves, a far longer search costs the quick player little."""
    return _calibration(variant).is_thorough


def calibrated(seen: Position, quick_chance: float) -> float:
    """Fair hints win more often than the quick player. This is how much more, by a fit."""
    weights = _calibration(seen.variant).weights
    terms = calibration_terms(quick_chance, len(seen.unknown))
    log_odds = sum(weight * term for weight, term in zip(weights, terms, strict=True))
    return short_of_sure((1 + tanh(log_odds / 2)) / 2)


def calibration_terms(quick_chance: float, unseen: int) -> tuple[float, ...]:
    """What `packaging/tools/calibrate_chance.py` fits the log-odds of a fair win to."""
    chance = short_of_sure(quick_chance)
    log_odds, early, late = log(chance / (1 - chance)), unseen / 64, exp(-unseen / _LATE)
    hopelessness = min(log_odds - _POOR_LOG_ODDS, 0)
    return 1, log_odds, early, log_odds * early, late, log_odds * late, hopelessness


@cache
def _calibration(variant: Variant) -> _Calibration:
    table = resources.files("streets_qt.resources") / "solver" / "calibration.json"
    return _Calibration(**json.loads(table.read_bytes()).get(variant.name, {}))


def short_of_sure(chance: float) -> float:
    return min(max(chance, _NEVER_SURE), 1 - _NEVER_SURE)
