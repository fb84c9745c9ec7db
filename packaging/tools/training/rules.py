"""The rules and the deals that the coach is trained on."""

import random
from contextlib import suppress
from typing import Final

from streets_qt.engine import VARIANTS, Position, Variant, deal
from streets_qt.engine.options import OPTIONS
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.engine.variants import RulesError

HELD_OUT: Final = (
    "maria",
    "midshipman",
    "courtyard",
    "final-battle",
    "marie-rose",
    "waning-moon",
    "waterloo",
    "boost",
    "lanes",
)
"""These are never trained on, so they show what the coach makes of rules that are new to it."""

FAVOURITES: Final = {
    "forty-thieves": 0.16,
    "streets": 0.14,
    "klondike-by-threes": 0.07,
    "klondike": 0.03,
}
"""The games that most people play have these shares of the training to themselves."""

_SHARE_OF_HOUSE_RULES: Final = 0.25
_CHANGES: Final = (1, 1, 2, 2, 3, 4, 6, len(OPTIONS))
"""House rules are a variant with so many of its options chosen afresh."""

_TRAINED: Final = [variant for name, variant in VARIANTS.items() if name not in HELD_OUT]
_DEALS: Final = (10**12, 10**18)
"""Far from any that a benchmark reports on."""


def any_rules(dice: random.Random) -> Variant:
    shares = [*FAVOURITES.values(), _SHARE_OF_HOUSE_RULES]
    (kind,) = dice.choices([*FAVOURITES, "house", "any"], [*shares, 1 - sum(shares)])
    if kind == "house":
        return any_house_rules(dice)
    return dice.choice(_TRAINED) if kind == "any" else VARIANTS[kind]


def any_house_rules(dice: random.Random) -> Variant:
    while True:
        changed = dice.sample(list(OPTIONS), dice.choice(_CHANGES))
        changes = {name: dice.choice(list(OPTIONS[name].values)) for name in changed}
        with suppress(RulesError):
            variant = house_rules(dice.choice(_TRAINED).options | changes)
            if all(variant.options != VARIANTS[name].options for name in HELD_OUT):
                return variant


def any_deal(variant: Variant, dice: random.Random) -> Position:
    return deal(variant, dice.randrange(*_DEALS))
