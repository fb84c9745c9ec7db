"""Checking the prover's formula against real wins."""

from itertools import combinations

from pysat.solvers import Gluecard3

from streets_qt.engine.cards import ACE
from streets_qt.engine.moves import DRAW
from streets_qt.solver.prover.relaxed_game import RelaxedGame


def first_moves(position, line):
    """The cards in the order in which the line first moves them."""
    cards = []
    for move in line:
        if move != DRAW:
            cards += position.moved_cards(move)
        position = position.after(move)
    return list(dict.fromkeys(cards))


def has_order(position, *, by_card=False, game=RelaxedGame, order=()):
    """Whether the relaxed game can be won, with the cards of `order` leaving in that order."""
    with Gluecard3() as solver:
        relaxed = game(position, solver, by_card=by_card)
        relaxed.require_room()
        events = [card for card in order if card in relaxed.events]
        return solver.solve([relaxed.precedes(*pair) for pair in combinations(events, 2)])


def admits(position, order, **options):
    """Whether the formula holds for the order of a real win.

    The formula lifts an ace as soon as it is drawn, which a win need not, so those are left free.
    """
    held = [card for card in order if card.rank != ACE or card not in position.stock]
    return has_order(position, order=held, **options)
