"""The weights that steer the search for plans, which are one function of the rules."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from importlib import resources
from typing import Final

from streets_qt.engine.options import UNLIMITED, Building, Runs, Spaces
from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.solver.core.search import PlanSearch
from streets_qt.solver.searches import plan_search
from streets_qt.solver.weights import Weights, within_bounds

_EFFORT_WEIGHT: Final = 30
"""What a single move costs a plan, so that it makes none for a trifle."""

_PERSISTENCE: Final = 10
"""A search that has yet to find a place to stop goes on for so many times its patience more."""

TRAITS: Final[Mapping[str, Callable[[Variant], bool]]] = {
    "always": lambda _: True,
    "by_suit": lambda variant: variant.building is Building.SAME_SUIT,
    "runs_move": lambda variant: variant.runs is not Runs.NONE,
    "spaces_take_kings": lambda variant: variant.spaces is Spaces.KINGS,
    "several_passes": lambda variant: variant.passes > 1,
    "endless_passes": lambda variant: variant.passes == UNLIMITED,
    "draws_several": lambda variant: variant.draw > 1,
    "one_deck": lambda variant: variant.decks == 1,
}
"""The traits of the rules that change what is worth searching for. Each adds to every weight."""


@lru_cache(maxsize=32)
def plan_weights(variant: Variant) -> Weights:
    file = resources.files("streets_qt.resources") / "coach/plan_weights.json"
    rows = [row for trait, row in json.loads(file.read_bytes()).items() if TRAITS[trait](variant)]
    return within_bounds({name: sum(row[name] for row in rows) for name in rows[0]})


def fair_search(position: Position, patience: int) -> PlanSearch:
    weights = plan_weights(position.variant)
    search = plan_search(position, weights, patience, persistence=_PERSISTENCE * patience)
    search.frontier.effort_weight = _EFFORT_WEIGHT
    search.frontier.moves.splits_for_a_purpose = True
    return search
