"""A game's score: points as in Windows Solitaire's untimed game, and Vegas dollars.

Both follow from the turns as far as the cursor, so an undo takes its turn's score back.
"""

from functools import reduce
from typing import Final

from streets_qt.engine.game import Game, Turn
from streets_qt.engine.moves import DRAW, HOME, WASTE, Move
from streets_qt.engine.position import Position
from streets_qt.engine.variants import Scoring, Variant

TO_FOUNDATION: Final = 10
WASTE_TO_COLUMN: Final = 5
TURNED_UP: Final = 5
TAKE_BACK_COST: Final = 15

STAKE_A_DECK: Final = 52
DOLLARS_A_CARD: Final = 5


def score(game: Game, scoring: Scoring) -> int:
    """Give the score of the game as it lies: dollars under Vegas scoring, and otherwise points."""
    return dollars(game.position) if scoring is Scoring.VEGAS else points(game)


def dollars(position: Position) -> int:
    return DOLLARS_A_CARD * position.cards_home - stake(position.variant)


def stake(variant: Variant) -> int:
    return STAKE_A_DECK * variant.decks


def points(game: Game) -> int:
    return reduce(points_after, game.turns[: game.cursor], 0)


def points_after(before: int, turn: Turn) -> int:
    """Add a turn to a score, which never falls below 0.

    Only the player's own action is charged for, and not what the program does after it.
    """
    turned_up = _face_down_cards(turn.before) - _face_down_cards(turn.after)
    return max(before - _cost(turn), 0) + sum(map(_gain, turn.moves)) + TURNED_UP * turned_up


def free_passes(variant: Variant) -> int:
    return 1 if variant.draw == 1 else 4


def pass_cost(variant: Variant) -> int:
    """Give the points that each pass through the stock costs once the free ones are used."""
    return 100 if variant.draw == 1 else 20


def _cost(turn: Turn) -> int:
    action, position = turn.action, turn.before
    if action and action.source == HOME:
        return TAKE_BACK_COST
    turns_waste_over = action == DRAW and not position.stock
    is_charged = turns_waste_over and position.pass_number >= free_passes(position.variant)
    return pass_cost(position.variant) if is_charged else 0


def _gain(move: Move) -> int:
    if move.target == HOME:
        return TO_FOUNDATION
    return WASTE_TO_COLUMN if move.source == WASTE else 0


def _face_down_cards(position: Position) -> int:
    return sum(position.face_down) // position.variant.face_down_step
