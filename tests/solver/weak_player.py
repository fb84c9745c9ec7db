"""A seeded player who lifts, builds to uncover a card, fills spaces from the waste, or draws."""

import random

from streets_qt.engine import deal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, HOME, WASTE
from streets_qt.engine.observation import shows_a_card
from streets_qt.engine.variants import AutoLift


def weak_game(variant, number):
    """It is played until it is won, or a round of the stock has no move. Nothing lifts itself."""
    game, dice = Game.begin(deal(variant, number), AutoLift.OFF), random.Random(number)
    idle = set()
    while _in_any_pass(game.position) not in idle and (choices := _choices(game.position)):
        is_idle = choices == [DRAW] and not game.position.draws_count
        idle = idle | {_in_any_pass(game.position)} if is_idle else set()
        game = game.play(dice.choice(choices), AutoLift.OFF)
    return game


def weak_position(variant, number, stock):
    """The first position of that game with so many cards in the stock."""
    turns = weak_game(variant, number).turns
    return next(turn.after for turn in turns if len(turn.after.stock) == stock)


def _choices(position):
    def uncovers(move):
        return move.source == WASTE or position.run_length(move.source.slot) == move.count

    def turns_up_a_card(move):
        return shows_a_card(position, position.after(move))

    moves = [move for move in position.legal_moves() if move.source != HOME and move != DRAW]
    return (
        [move for move in moves if move.target == HOME]
        or [move for move in moves if position.cards(move.target) and uncovers(move)]
        or [move for move in moves if move.source == WASTE or turns_up_a_card(move)]
        or [DRAW] * position.can_draw
    )


def _in_any_pass(position):
    return position.stock, position.waste
