"""Seeded players of several kinds, whose games give positions that no solver would come to."""

import random
from collections.abc import Callable
from functools import partial
from typing import Final

from streets_qt.coach.next_turn import next_hint
from streets_qt.engine import Observation, Variant, deal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, HOME, Move
from streets_qt.engine.text.games import game_of
from streets_qt.engine.variants import AutoLift
from streets_qt.solver.fair.plans import FAIR_NODES, fair_game, plan_within
from tests.solver.weak_player import weak_game

_HASTY_NODES: Final = 2_000
_SLIP_RATE: Final = 0.05
_DRAW_RATE: Final = 0.3
_MOST_RANDOM_MOVES: Final = 400


def hinted_game(variant: Variant, number: int, *, nodes: int, slip_rate: float) -> Game:
    """The player follows fair plans of so many nodes, but now and then makes a random move."""
    chance, setting = random.Random(number), variant.auto_lift
    game = Game.begin(deal(variant, number), setting)
    plan: tuple[Move, ...] = ()
    while not game.position.is_won and (
        plan := plan or plan_within(Observation(game.position), nodes)
    ):
        if chance.random() < slip_rate:
            slips = [move for move in game.position.legal_moves() if move.source != HOME]
            game, plan = game.play(chance.choice(slips or plan[:1]), setting), ()
        else:
            hint = next_hint(game.position, game.held, plan, setting)
            game, plan = game.play(hint.action, setting, hold=hint.hold), hint.rest
    return game


def aimless_game(variant: Variant, number: int) -> Game:
    """The player draws, or else makes any move but a take-back, until the stock is gone."""
    chance, setting = random.Random(number), variant.auto_lift
    game = Game.begin(deal(variant, number), setting)
    while game.position.stock:
        moves = [move for move in game.position.legal_moves() if move.source != HOME]
        draws = DRAW in moves and chance.random() < _DRAW_RATE
        game = game.play(DRAW if draws else chance.choice(moves), setting)
    return game


def fair_hints_game(variant: Variant, number: int, nodes: int = FAIR_NODES) -> Game:
    """The player makes every single move of each fair plan."""
    opening = deal(variant, number)
    return game_of(opening, [move for plan in fair_game(opening, nodes=nodes) for move in plan])


def drawing_game(variant: Variant, number: int) -> Game:
    """The player only draws, for as long as that leads anywhere."""
    game = Game.begin(deal(variant, number), variant.auto_lift)
    while game.position.draws_count:
        game = game.play(game.position.forced_move or DRAW, variant.auto_lift)
    return game


def careless_game(variant: Variant, number: int) -> Game:
    """The player makes any move but a take-back, while there is one, or so many at most."""
    game, dice = Game(deal(variant, number)), random.Random(number)
    while game.cursor < _MOST_RANDOM_MOVES and (
        moves := [move for move in game.position.legal_moves() if move.source != HOME]
    ):
        game = game.play(dice.choice(moves), AutoLift.OFF)
    return game


slipping_game: Final = partial(hinted_game, nodes=FAIR_NODES, slip_rate=_SLIP_RATE)

PLAYERS: Final[dict[str, Callable[[Variant, int], Game]]] = {
    "aimless": aimless_game,
    "weak": weak_game,
    "slipping": partial(hinted_game, nodes=_HASTY_NODES, slip_rate=_SLIP_RATE),
    "hasty": partial(hinted_game, nodes=_HASTY_NODES, slip_rate=0),
}
