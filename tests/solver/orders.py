"""Checking the prover's formula against real wins."""

from itertools import pairwise

from streets_qt.solver.prover.events import Detail, Events
from streets_qt.solver.prover.prover import formulas
from streets_qt.solver.prover.relaxed_game import RelaxedGame, may_cut


def every_formula(position):
    """Those that hold, even where the position is too small for the prover to choose them."""
    first_draws = [Detail.FIRST_DRAWS] if may_cut(position) else []
    return list(dict.fromkeys([*first_draws, *formulas(position)]))


def is_satisfiable(formula):
    solver = formula.solver()
    solver.begin([])
    solver.run(1 << 62)
    return solver.is_satisfied


def has_order(position, detail=Detail.RUNS, *, game=RelaxedGame, order=()):
    """Whether the relaxed game can be won, with the cards of `order` leaving in that order."""
    relaxed = game(position, detail)
    events = relaxed.events
    cards = dict.fromkeys(events.later[0] if card in events.later else card for card in order)
    for pair in pairwise(card for card in cards if card in (*events.departure, *events.later)):
        relaxed.formula.require_once(relaxed.precedes(*pair))
    return is_satisfiable(relaxed.formula)


def admits(position, order, detail=Detail.RUNS, **options):
    """Whether the formula holds for the order of a real win.

    The formula lifts a foundation's first card as soon as it is drawn, which a win need not, so
    those are left free. One of the later draws is held, since its move may be what marks the cut.
    """
    drawn = set(position.stock).difference(Events(position, detail).later)
    held = [card for card in order if position.height_for(card) or card not in drawn]
    return has_order(position, detail, order=held, **options)
