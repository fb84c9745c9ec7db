"""Wins and positions that several of the solver's tests share."""

from functools import cache
from itertools import accumulate, count, islice
from types import SimpleNamespace

import pytest

from streets_qt.coach.next_turn import next_hint
from streets_qt.engine import FORTY_THIEVES, STREETS, Position, deal
from streets_qt.engine.lifts import lifts_safely, playable_lifts
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import Budget, solve
from tests.tables import TUNED, UNUSUAL, case

each_variant = pytest.mark.parametrize("variant", list(map(case, TUNED)))

VARIANTS_AND_SETTINGS = [
    case(
        variant,
        setting,
        name=f"{variant.name}-{setting.value}",
        is_slow=variant != STREETS and setting is not AutoLift.ALL,
    )
    for variant in TUNED + UNUSUAL
    for setting in AutoLift
    if variant in (STREETS, FORTY_THIEVES) or setting is AutoLift.ALL
]

BUDGET = Budget(nodes=30_000)


@cache
def wins(variant, how_many=4):
    """The first deals that are quickly won, each with its line."""
    openings = (deal(variant, number) for number in islice(count(1), 200))
    lines = ((opening, solve(opening, BUDGET).moves) for opening in openings)
    found = tuple(islice(((opening, line) for opening, line in lines if line), how_many))
    assert len(found) == how_many
    return found


def positions_along(position, line):
    return list(accumulate(line, Position.after, initial=position))


def follow_hint(game, line, setting):
    """The game and the line after a hint, which must hold no card whose lift is safe.

    A card that is held so that its twin goes first may become safe once the twin has gone.
    """
    hint = next_hint(game.position, game.held, line, setting)
    game = game.play(hint.action, setting, hold=hint.hold)
    lifted = {card for step in game.turns[-1].steps() for card in step.cards}
    safe = {c for c, move in playable_lifts(game.position) if lifts_safely(game.position, move)}
    assert all(any(map(card.is_twin_of, lifted)) for card in safe & hint.hold)
    return game, hint.rest


def changed(rules, **changes):
    assert changes.keys() <= vars(rules).keys()
    return SimpleNamespace(**vars(rules) | changes)
