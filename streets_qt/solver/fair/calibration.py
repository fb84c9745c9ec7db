"""The calibration, which turns the quick player's chance into that of fair hints."""

import json
from functools import cache, lru_cache
from importlib import resources
from math import exp, log, tanh
from typing import Final, NamedTuple

from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.solver.fair.networks import rule_inputs
from streets_qt.solver.fair.plan_weights import TRAITS

NEVER_SURE: Final = 0.002
"""How far an estimate stays from 0 and from 1."""

_MOST_APART: Final = 1.5
"""In log odds. A network that is further from the rollouts has missed what they have found."""

_EARLY: Final = 64
_LATE: Final = 8
"""The numbers of unseen cards by which the opening's and the endgame's parts are measured."""


COMMON_TERMS: Final = 13
"""So many of the terms are the same under all rules."""


class Reading(NamedTuple):
    """The quick player's chance, as rollouts have it and as the network does.

    `is_unsolved` if every card has been seen, and a search has found neither a win nor a proof.
    """

    rollouts: float
    network: float
    is_unsolved: bool = False

    def lowered(self, gap: float) -> "Reading":
        """Takes so much off the rollouts' chance, and lowers the network's odds in step."""
        fall = _log_odds(self.rollouts) - _log_odds(self.rollouts - gap)
        network = _chance(_log_odds(self.network) - fall)
        return self._replace(rollouts=self.rollouts - gap, network=network)


def calibrated(seen: Position, reading: Reading, unseen: int | None = None) -> float:
    """Gives the chance that fair hints win, with as many cards `unseen` as there are by default."""
    terms = calibration_terms(seen, reading, len(seen.unknown) if unseen is None else unseen)
    log_odds = sum(weight * term for weight, term in zip(_weights(), terms, strict=True))
    return _short_of_sure(_chance(log_odds))


def calibration_terms(seen: Position, reading: Reading, unseen: int) -> list[float]:
    """Gives what `packaging/tools/train_coach.py` fits the log odds of a fair win to.

    The first are the same under all rules. The rest say how far fair hints outplay the quick player
    under these ones.
    """
    rollouts, network = _log_odds(reading.rollouts), _log_odds(reading.network)
    network = min(max(network, rollouts - _MOST_APART), rollouts + _MOST_APART)
    early, late, unsolved = min(unseen / _EARLY, 1), exp(-unseen / _LATE), reading.is_unsolved
    inputs, traits = _rule_terms(seen.variant, seen.base)
    return [
        *(stage * each for stage in (1, early, late, unsolved) for each in (1, rollouts, network)),
        min(rollouts + network, 0) / 2,
        *(each * (not unsolved) for each in inputs),
        *(trait * each for each in (network / 2, early, late, unsolved) for trait in traits),
    ]


@lru_cache(maxsize=32)
def _rule_terms(variant: Variant, base: int) -> tuple[list[bool], list[bool]]:
    traits = [holds(variant) for trait, holds in TRAITS.items() if trait != "always"]
    return rule_inputs(variant, base)[1:], traits


@cache
def _weights() -> list[float]:
    file = resources.files("streets_qt.resources") / "coach/calibration.json"
    return list(json.loads(file.read_bytes()))


def _log_odds(chance: float) -> float:
    chance = _short_of_sure(chance)
    return log(chance / (1 - chance))


def _chance(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


def _short_of_sure(chance: float) -> float:
    return min(max(chance, NEVER_SURE), 1 - NEVER_SURE)
