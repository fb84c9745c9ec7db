"""Seeded random mixes of the options, in which every pair of values meets."""

import random
from functools import cache
from itertools import combinations, product

import pytest

from streets_qt.engine import Variant
from streets_qt.engine.options import MOST_DEPTH, OPTIONS
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.engine.variants import RulesError

SMALL_DEAL = {"columns": (2, 3), "depth": (MOST_DEPTH,), "bases_out": (False,), "layout": ("rows",)}
"""A small game has few columns. It is not dealt, so the other options here mean nothing to it."""

_SHARES = 8

each_share = pytest.mark.parametrize(
    "share",
    [
        pytest.param(slice(n, None, _SHARES), id=str(n), marks=[pytest.mark.slow] * bool(n))
        for n in range(_SHARES)
    ],
)
"""Gives a test each slice of a list of mixes in turn. All but the first are slow."""


@cache
def mixes(where=None, seed=0, **only):
    """Variants that have between them each pair of values that can go together.

    `where` is a condition on the variant, and `only` limits the values of some options.
    """
    dice = random.Random(seed)
    values = {name: only.get(name, list(option.values)) for name, option in OPTIONS.items()}
    pairs = [
        frozenset({(one, a), (other, b)})
        for one, other in combinations(values, 2)
        for a, b in product(values[one], values[other])
    ]
    dice.shuffle(pairs)
    # The pairs of two long lists need a mix each, and the others then come for nothing.
    pairs.sort(key=lambda pair: -min(len(values[name]) for name, _ in pair))
    unmet, found = set(pairs), []

    def is_allowed(options):
        try:
            variant = house_rules(options)
        except RulesError:
            return False
        return where is None or where(variant)

    def gain(options, name, value):
        return sum(frozenset({(name, value), other}) in unmet for other in options.items())

    for pair in (pair for pair in pairs if pair in unmet):
        options = next(filter(is_allowed, _plain_games_with(dict(pair), values)), None)
        if options is None:
            continue
        for name in dice.sample(
            [name for name in values if name not in dict(pair)], len(values) - 2
        ):
            shuffled = dice.sample(values[name], len(values[name]))
            best_first = sorted(shuffled, key=lambda value: -gain(options, name, value))
            options = next(filter(is_allowed, (options | {name: each} for each in best_first)))
        unmet -= pairs_of(options)
        found.append(house_rules(options))
    dice.shuffle(found)
    return found


def small_mixes(where=None, seed=0, **only):
    return mixes(where, seed, **(SMALL_DEAL | only))


def pairs_of(options):
    return set(map(frozenset, combinations(options.items(), 2)))


def _plain_games_with(pair, values):
    """Forty Thieves with that pair, and with a deal that leaves room for it."""
    usual = Variant("plain", "").options
    for layout, decks, depth in product(("rows", "steps"), (2, 4), (MOST_DEPTH, 1)):
        plain = usual | {"decks": decks, "columns": 1, "depth": depth, "layout": layout}
        yield {n: plain[n] if plain[n] in each else each[0] for n, each in values.items()} | pair


def add_a_rule(monkeypatch):
    """From here on, every variant has a rule that no argument has covered."""
    monkeypatch.setattr(Variant, "uses_only", lambda *_: False)
