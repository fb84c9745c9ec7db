"""Fitting the weights of the search for plans, as one function of the rules' traits.

They are fitted to the weights that `tune_weights.py` has found for play with cards hidden.
"""

from dataclasses import fields
from typing import Final

import numpy as np
from tune_weights import matters

from streets_qt.engine import VARIANTS, Variant
from streets_qt.solver.fair.plan_weights import TRAITS
from streets_qt.solver.weights import Weights, borrows_weights, load_weights
from training.rules import FAVOURITES, HELD_OUT

_PULL: Final = 0.3
"""Towards 0, for what each trait adds."""
_WEIGHT_OF_A_FAVOURITE: Final = 6


def fit_plan_weights() -> dict[str, dict[str, float]]:
    tuned = [v for v in VARIANTS.values() if not borrows_weights(v) and v.name not in HELD_OUT]
    names = [each.name for each in fields(Weights)]
    parts = {name: _fit(name, [v for v in tuned if matters(name, v)]) for name in names}
    return {trait: {name: parts[name][n] for name in names} for n, trait in enumerate(TRAITS)}


def _fit(weight: str, variants: list[Variant]) -> list[float]:
    """Gives each trait's part in a weight, by ridge regression."""
    traits = np.array([[holds(each) for holds in TRAITS.values()] for each in variants], float)
    values = [getattr(load_weights(each, blind=True), weight) for each in variants]
    weighted = traits.T * [_WEIGHT_OF_A_FAVOURITE if v.name in FAVOURITES else 1 for v in variants]
    pull = np.diag([_PULL * (trait != "always") for trait in TRAITS])
    parts = np.linalg.solve(weighted @ traits + pull, weighted @ values)
    return [round(float(part), 3) or 0.0 for part in parts]
