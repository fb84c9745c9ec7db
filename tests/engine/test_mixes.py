"""The mixes that the engine and the solver are checked under leave out no pair of values."""

import random
from contextlib import suppress

import pytest

from streets_qt.engine.options import OPTIONS
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.engine.variants import RulesError
from streets_qt.solver.pruning import dead_ends_are_lost
from tests.engine.mixes import SMALL_DEAL, mixes, pairs_of


@pytest.mark.parametrize(
    ("where", "only"),
    [(None, {}), (None, SMALL_DEAL), (dead_ends_are_lost, SMALL_DEAL)],
    ids=["dealt", "small", "where a rule applies"],
)
def test_mixes_have_every_pair_of_values_that_any_game_has(where, only):
    dice, possible = random.Random(1), set()
    for _ in range(3000):
        options = {n: dice.choice(only.get(n, list(each.values))) for n, each in OPTIONS.items()}
        with suppress(RulesError):
            variant = house_rules(options)
            if where is None or where(variant):
                possible |= pairs_of(options)
    covered = set().union(*(pairs_of(mix.options) for mix in mixes(where, **only)))
    assert len(possible) > len(covered) / 2
    assert possible <= covered
