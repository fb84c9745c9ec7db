"""Plans jotted down, as in `9♥ on 10♠, 2♠ home, draw.`"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Final

from streets_qt.engine import words
from streets_qt.engine.actions import actions
from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, Line, Move
from streets_qt.engine.position import Position
from streets_qt.translation import translate

MOST_ACTIONS_LISTED: Final = 4


def plan_sentence(position: Position, plan: Line, twin: Card | None = None) -> str:
    return listed_actions(short_actions(actions(position, plan), twin))


def short_actions(steps: Iterable[tuple[Position, Move]], twin: Card | None = None) -> list[str]:
    """Jots down actions, each given with its position. Draws in a row are jotted down as one."""
    jotted: list[str] = []
    for is_draw, group in groupby(steps, lambda step: step[1] == DRAW):
        row = [words.short_action(*step, twin) for step in group]
        jotted += [translate("Grades", "draw on")] if is_draw and row[1:] else row
    return jotted


def listed_actions(steps: Sequence[str]) -> str:
    """A long list is cut short."""
    if len(steps) <= MOST_ACTIONS_LISTED + 1:
        return f"{', '.join(steps)}."
    return translate("Grades", "{actions}, and {count} more moves.").format(
        actions=", ".join(steps[:MOST_ACTIONS_LISTED]), count=len(steps) - MOST_ACTIONS_LISTED
    )
