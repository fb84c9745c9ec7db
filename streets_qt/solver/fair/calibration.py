"""The calibration, which turns the value of rollouts into the chance that fair hints win."""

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
    """A fit `is_confirmed` once each fifth of its range was within 5 points on fresh games.

    The weights hold for one depth of rollout, which `deep_rollouts` selects.
    """

    weights: Sequence[float] = UNFITTED
    is_confirmed: bool = False
    deep_rollouts: bool = False


def is_calibrated(variant: Variant) -> bool:
    """Tells whether a variant's chances are better than rough, as no interpreted ones are."""
    return IS_COMPILED and _calibration(variant).is_confirmed


def is_fitted(variant: Variant) -> bool:
    """Tells whether a variant has a calibration of its own, confirmed or not."""
    return _calibration(variant).weights is not UNFITTED


def has_deep_rollouts(variant: Variant) -> bool:
    """Tells whether rollouts search far, which costs little where positions have few moves."""
    return _calibration(variant).deep_rollouts


def calibrated(seen: Position, rollout_value: float) -> float:
    """Gives the chance that fair hints win, which they do more often than rollouts."""
    weights = _calibration(seen.variant).weights
    terms = calibration_terms(rollout_value, len(seen.unknown))
    log_odds = sum(weight * term for weight, term in zip(weights, terms, strict=True))
    return short_of_sure((1 + tanh(log_odds / 2)) / 2)


def calibration_terms(rollout_value: float, unseen: int) -> tuple[float, ...]:
    """Gives what `packaging/tools/calibrate_chance.py` fits the log-odds of a fair win to."""
    chance = short_of_sure(rollout_value)
    log_odds, early, late = log(chance / (1 - chance)), unseen / 64, exp(-unseen / _LATE)
    hopelessness = min(log_odds - _POOR_LOG_ODDS, 0)
    return 1, log_odds, early, log_odds * early, late, log_odds * late, hopelessness


@cache
def _calibration(variant: Variant) -> _Calibration:
    table = resources.files("streets_qt.resources") / "solver" / "calibration.json"
    return _Calibration(**json.loads(table.read_bytes()).get(variant.name, {}))


def short_of_sure(chance: float) -> float:
    return min(max(chance, _NEVER_SURE), 1 - _NEVER_SURE)
