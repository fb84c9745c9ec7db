"""Fair hints, which see only what the player sees."""

from collections.abc import Iterator
from typing import Final

from streets_qt.engine.moves import DRAW, Move
from streets_qt.engine.observation import Observation
from streets_qt.engine.position import Position
from streets_qt.solver import packing
from streets_qt.solver.budget import Budget, Cancel
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.lines import until_unseen
from streets_qt.solver.planner import Planner
from streets_qt.solver.solving import solve
from streets_qt.solver.weights import load_weights

_NODES: Final = 20_000 if IS_COMPILED else 1_500
_ENDGAME_FACTOR: Final = 5


def fair_plan(
    observation: Observation, *, nodes: int = _NODES, cancel: Cancel | None = None
) -> tuple[Move, ...]:
    """The best moves up to and including the one that shows the next unseen card.

        for move in fair_plan(Observation(position)):
            position = position.after(move)

    Once every card has been seen it is a winning line, if one is found. It is empty when no move
    gains anything. The same observation and `nodes` always give the same plan.
    """
    position = observation.position
    if not position.unknown:
        analysis = solve(position, Budget(nodes=_ENDGAME_FACTOR * nodes), cancel=cancel)
        if analysis.moves:
            return analysis.moves
    planner = Planner(position, load_weights(position.variant, blind=True), nodes)
    line = packing.unpack_line(position, planner.arrange(cancel) or ())
    if planner.board.can_draw() and not planner.board.awaits_turn_up():
        line += (DRAW,)
    return until_unseen(position, line)


def fair_game(
    position: Position, *, nodes: int = _NODES, cancel: Cancel | None = None
) -> Iterator[tuple[Move, ...]]:
    """Each plan of a game played by fair hints alone, until it is won or nothing gains."""
    while not (cancel and cancel.is_set()):
        plan = fair_plan(Observation(position), nodes=nodes, cancel=cancel)
        if not plan:
            return
        yield plan
        position = position.after_line(plan)
