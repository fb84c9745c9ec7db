"""Fair hints, which see only what the player sees."""

from collections.abc import Iterator, Sequence
from typing import Final

from streets_qt.engine.moves import DRAW, Move
from streets_qt.engine.observation import Observation, unseen_cards
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.budget import Budget, Cancel, Meter
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.hints import until_unseen
from streets_qt.solver.rehearsal import Plan, best_plan
from streets_qt.solver.searches import one_step_search, run_search
from streets_qt.solver.shortening import shorten
from streets_qt.solver.solving import solve
from streets_qt.solver.weights import load_weights

_NODES: Final = 45_000 if IS_COMPILED else 6_000
"""The interpreted solver looks less far, or a hint would take many seconds."""

_PATIENCE_SHARE: Final = 12
"""The search for plans gives up after one part in so many of the nodes has brought no better."""

_WORTH_TRYING: Final = 600
"""How much worse than the best a plan may score."""


def fair_plan(observation: Observation, *, cancel: Cancel | None = None) -> tuple[Move, ...]:
    """The best moves up to and including the one that shows the next unseen card.

        for move in fair_plan(Observation(position)):
            position = position.after(move)

    Once every card has been seen it is a winning line, if one is found. It is empty when no move
    gains anything. The same observation always gives the same plan.
    """
    return plan_within(observation, _NODES, cancel)


def plan_within(
    observation: Observation, nodes: int, cancel: Cancel | None = None
) -> tuple[Move, ...]:
    """The fair plan that so many nodes find. A win, which ends all asking, may take more."""
    seen = observation.position
    if not seen.unknown and (win := solve(seen, Budget(nodes=3 * nodes), cancel=cancel).moves):
        return win
    meter = Meter(Budget(nodes=nodes), cancel)
    plans = _plans(seen, meter, max(nodes // _PATIENCE_SHARE, 1))
    plan = best_plan(seen, plans, meter) if seen.unknown and len(plans) > 1 else plans[0]
    moves = shorten(seen, plan.moves, lambda: meter.is_cancelled, blind=True)
    line = packing.unpack_line(seen, moves)
    end = seen.after_line(line)
    if len(unseen_cards(end)) == len(unseen_cards(seen)) and DRAW in end.legal_moves():
        line += (DRAW,)
    return until_unseen(seen, line)


def fair_game(
    position: Position, *, nodes: int = _NODES, cancel: Cancel | None = None
) -> Iterator[tuple[Move, ...]]:
    """Each plan of a game played by fair hints alone, until it is won or nothing gains."""
    while not (cancel and cancel.is_set()):
        plan = plan_within(Observation(position), nodes, cancel)
        if not plan:
            return
        yield plan
        position = position.after_line(plan)


def _plans(seen: Position, meter: Meter, patience: int) -> Sequence[Plan]:
    """The best few places to stop, best first. At the least, the safe lifts."""
    weights = load_weights(seen.variant, blind=True)
    search = one_step_search(seen, weights, patience)
    lifts = run_search(search, meter)
    return [
        Plan(lifts + search.line_to(choice), search.score(choice))
        for choice in range(search.shortlist.size)
        if search.score(choice) <= search.score(0) + _WORTH_TRYING
    ] or [Plan(lifts, 0)]
