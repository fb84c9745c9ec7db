"""Fit the quick player's chances to the wins of fair hints, for resources/solver/calibration.json.

Run it from the top of a clone, after any change to a network or to fair play. It needs the
dependency group `training`.
"""

import argparse
import json
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
from scipy.optimize import minimize

from streets_qt.engine import VARIANTS, Observation, Position, Variant, deal
from streets_qt.engine.moves import DRAW
from streets_qt.engine.observation import unseen_cards
from streets_qt.solver import fair_plan
from streets_qt.solver.fair.calibration import UNFITTED, calibration_terms
from streets_qt.solver.fair.chance import assess
from streets_qt.solver.fair.plans import fair_game

_TABLE: Final = Path("resources/solver/calibration.json")
_DEALS: Final = (10**12, 10**18)
"""Far from any that a benchmark reports on."""

_SHARE_SAMPLED: Final = 0.25
"""Twice that while the game is open, which the chance last put between 10% and 90%."""

_SHARE_CUT_SHORT: Final = 0.9
_UNDECIDED: Final = (0.01, 0.98)
"""Most games stop once the chance leaves this range, and count as won by that chance."""

_SHARE_CARELESS: Final = 0.1
_CARELESS_NODES: Final = 300
_GLANCE_NODES: Final = 1000
_PULL: Final = 8.0
"""Towards `UNFITTED`, which steadies a fit to few games."""


class Sample(NamedTuple):
    rollout_value: float
    unseen: int
    won: float


def samples_of_game(variant: Variant, seed: int) -> list[Sample]:
    dice = random.Random(f"{variant.name} {seed}")
    position = deal(variant, dice.randrange(*_DEALS))
    if dice.random() < _SHARE_CARELESS:
        position = _after_careless_play(position, dice)
    may_stop, chance = dice.random() < _SHARE_CUT_SHORT, 0.5
    met: list[tuple[float, int]] = []
    while True:
        seen = Observation(position)
        is_sampled = dice.random() < _SHARE_SAMPLED * (1 + (0.1 <= chance <= 0.9))
        assessment = assess(seen, plans=1) if is_sampled else None
        if assessment and assessment.rollout_value is not None:
            chance = assessment.chance
            if may_stop and not _UNDECIDED[0] < chance < _UNDECIDED[1]:
                return [Sample(*each, chance) for each in met]
            met.append((assessment.rollout_value, len(unseen_cards(position))))
        plan = assessment.plans[0].moves if assessment and assessment.plans else fair_plan(seen)
        if not plan:
            return [Sample(*each, position.is_won) for each in met]
        position = position.after_line(plan)


def _after_careless_play(position: Position, dice: random.Random) -> Position:
    """Fair hints alone seldom come to the poor positions that people ask about.

    So after some shallow play, cards are drawn until the chance has sunk to a random level.
    """
    plans = fair_game(position, nodes=_CARELESS_NODES)
    for plan in islice(plans, dice.randrange(len(position.stock))):
        position = position.after_line(plan)
    level = dice.random()
    while position.stock and assess(Observation(position), nodes=_GLANCE_NODES).chance > level:
        position = position.after(DRAW)
    return position


def fit(samples: list[Sample]) -> list[float]:
    """Logistic regression."""
    terms = np.array([calibration_terms(each.rollout_value, each.unseen) for each in samples])
    won = np.array([each.won for each in samples], float)

    def cost(weights: list[float]) -> float:
        log_odds = terms @ weights
        surprise = (np.logaddexp(0, log_odds) - won * log_odds).sum()
        return float(surprise + _PULL * np.square(np.subtract(weights, UNFITTED)).sum())

    return [round(float(weight), 3) for weight in minimize(cost, UNFITTED).x]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", nargs="+", choices=VARIANTS)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    for name in options.variant:
        with ProcessPoolExecutor(options.jobs) as pool:
            games = pool.map(partial(samples_of_game, VARIANTS[name]), range(options.games))
            weights = fit([sample for game in games for sample in game])
        table = json.loads(_TABLE.read_text("utf-8"))
        table[name] = table.get(name, {}) | {"weights": weights, "is_confirmed": False}
        rows = (f" {json.dumps(key)}: {json.dumps(table[key])}" for key in VARIANTS if key in table)
        _TABLE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")
        print(f"{name}: {weights}", flush=True)


if __name__ == "__main__":
    main()
