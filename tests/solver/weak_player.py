"""A seeded player who lifts, builds to uncover a card, fills spaces from the waste, or draws."""

import random

from streets_qt.engine import deal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, HOME, WASTE
from streets_qt.engine.variants import AutoLift


def weak_game(variant, number):
    """It is played until it is won or the player has no move. There is no automatic lift."""
    game, dice = Game.begin(deal(variant, number), AutoLift.OFF), random.Random(number)
    while choices := _choices(game.position):
        game = game.play(dice.choice(choices), AutoLift.OFF)
    return game


def weak_position(variant, number, stock):
    """The first position of that game with so many cards in the stock."""
    turns = weak_game(variant, number).turns
    return next(turn.after for turn in turns if len(turn.after.stock) == stock)


def _choices(position):
    def uncovers(move):
        return move.source == WASTE or position.run_length(move.source.slot) == move.count

    moves = [move for move in position.legal_moves() if move.source != HOME and move != DRAW]
    return (
        [move for move in moves if move.target == HOME]
        or [move for move in moves if position.cards(move.target) and uncovers(move)]
        or [move for move in moves if move.source == WASTE]
        or [DRAW] * position.draws_count
    )
