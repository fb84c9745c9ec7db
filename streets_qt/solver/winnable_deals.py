"""Finding a winnable deal of a difficulty, which is how often a fallible player wins it."""

import random
from collections.abc import Iterator
from typing import Final, NamedTuple

from streets_qt.engine.deals import deal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import Move
from streets_qt.engine.observation import Observation
from streets_qt.engine.position import Position
from streets_qt.engine.record import Difficulty
from streets_qt.engine.variants import AutoLift, Variant
from streets_qt.solver.budget import Budget, Cancel
from streets_qt.solver.core.search import QuickPlayer
from streets_qt.solver.fair.chance import assess
from streets_qt.solver.fair.plan_weights import fair_search
from streets_qt.solver.searches import play_out
from streets_qt.solver.solving import Method, solve_by

_TRIES: Final = 8
_PATIENCE: Final = 50
_SALTS_APART: Final = 7
_NOISE: Final = 80
_PROOF: Final = Budget(nodes=100_000)
_DEALS: Final = range(1_000_000, 1_000_000_000)
_MOST_DEALS: Final = 1000


_WINS: Final = {
    Difficulty.EASY: range(5, _TRIES + 1),
    Difficulty.MEDIUM: range(1, 5),
    Difficulty.HARD: range(1),
}


class WinnableDeal(NamedTuple):
    """`line` wins from the position after the lifts at the deal."""

    number: int
    line: tuple[Move, ...]


def find_deal(
    variant: Variant, wanted: Difficulty, setting: AutoLift, seed: int, cancel: Cancel | None = None
) -> WinnableDeal | None:
    """Try deals chosen by `seed` until one is winnable and of that difficulty.

    It gives None if it is cancelled or none turns up, as some variants have hardly an easy deal.
    """
    numbers, cancel = random.Random(seed), cancel or Cancel()
    for _ in range(_MOST_DEALS):
        if cancel.is_set():
            break
        number = numbers.choice(_DEALS)
        position = Game.begin(deal(variant, number), setting).position
        if all(wanted in possible for possible in _possible_difficulties(position, cancel)):
            line = solve_by(Method.SEARCH, position, _PROOF, cancel).moves
            if line and not cancel.is_set():
                return WinnableDeal(number, line)
    return None


def opening_chances(variant: Variant, nodes: int, cancel: Cancel | None = None) -> Iterator[float]:
    """Yields the chance of fair hints in each of an endless row of deals, always the same."""
    for number in _DEALS:
        seen = Observation(deal(variant, number))
        chance = assess(seen, plans=0, nodes=nodes, cancel=cancel).chance
        if cancel and cancel.is_set():
            return
        yield chance


def difficulty(position: Position) -> Difficulty:
    """Tells how hard a deal is for the fallible player. A hard one may also be lost."""
    *_, (only,) = _possible_difficulties(position, None)
    return only


def _possible_difficulties(position: Position, cancel: Cancel | None) -> Iterator[list[Difficulty]]:
    """Yields the difficulties that are still possible after each game, until one is left."""
    wins = 0
    for salt in range(_TRIES):
        wins += _fallible_player_wins(position, _SALTS_APART * salt, cancel)
        most = wins + _TRIES - 1 - salt
        possible = [each for each, span in _WINS.items() if span[0] <= most and wins <= span[-1]]
        yield possible
        if len(possible) == 1:
            return


def _fallible_player_wins(position: Position, salt: int, cancel: Cancel | None) -> bool:
    """Tells whether one game of shallow fair play is won, with choices that vary with `salt`."""
    search = fair_search(position, _PATIENCE)
    search.frontier.noise, search.frontier.salt = _NOISE, salt
    return play_out(QuickPlayer(search), position, cancel)
