"""Playing on by fair hints while noting each chance, which is how chances are fitted and checked.

A game is won or lost, which says little of a chance. But some of the difference is the luck of the
cards, which averages zero and can be taken out.
"""

import time
from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import Final, NamedTuple

from streets_qt.engine.observation import Observation, shows_a_card
from streets_qt.engine.position import Position
from streets_qt.solver.fair.calibration import Reading
from streets_qt.solver.fair.chance import Estimator

_SHARE_OF_LUCK: Final = 0.5
"""Luck is itself a noisy figure, so results vary least with only this much taken out."""


class Forecast(NamedTuple):
    """The `chance` of a position, and the game's `result` less the luck that was still to come.

    A proof or a replayed win has no `reading`. The hint took so many `seconds` of one core.
    """

    chance: float
    reading: Reading | None
    unseen: int
    seconds: float
    result: float = 0.0


def forecasts(
    position: Position, nodes: int, is_enough: Callable[[float], bool] = lambda _: False
) -> tuple[list[Forecast], Position]:
    """Gives a forecast for each plan, and the last position.

    If a chance `is_enough`, the game stops there and that chance stands for its result.
    """
    made, lucks = [], list[tuple[float, float | None]]()
    while True:
        seen, estimator = Observation(position).position, Estimator(nodes, None)
        began = time.process_time()
        plan = estimator.hint(seen)
        seconds, chance = time.process_time() - began, estimator.chance(seen)
        reading = estimator.reading(seen) if 0 < chance < 1 else None
        made.append(Forecast(chance, reading, len(seen.unknown), seconds))
        before = estimator.static_chance(seen)
        if shows_a_card(seen, seen.after_line(plan)):
            lucks.append((before, estimator.next_static_chance(seen, plan)))
        else:
            lucks.append((before, None))
        if is_enough(chance):
            result = chance
            break
        position = position.after_line(plan)
        if position.is_won or not plan:
            result = position.is_won
            break
    steps = [0 if mean is None else later - mean for (_, mean), (later, _) in pairwise(lucks)]
    to_come = reversed(list(accumulate(reversed(steps), initial=0.0)))
    pairs = zip(made, to_come, strict=True)
    return [each._replace(result=result - _SHARE_OF_LUCK * luck) for each, luck in pairs], position
