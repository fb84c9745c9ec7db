"""Why a line makes a move, as codes that the window and the command line put into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import Final

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, HOME, WASTE, Move, Pile, Zone
from streets_qt.engine.position import Position
from streets_qt.solver.lines import actions, first_action

_LOOK_AHEAD: Final = 8


class Why(Enum):
    DRAWS = auto()
    TURNS_WASTE = auto()
    SENDS_HOME = auto()
    EMPTIES_COLUMN = auto()  # pile
    TURNS_UP = auto()  # pile
    UNCOVERS = auto()  # card: the line moves it soon
    PLACE_FOR_WASTE = auto()  # card: now in the waste, it lands on what this move lays or bares
    PLACE_FOR = auto()  # card: the same, from anywhere else
    CLEARS_WASTE = auto()
    BUILDS_RUN = auto()  # card: the one built on
    USES_EMPTY_COLUMN = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    code: Why
    card: Card | None = None
    pile: Pile | None = None


def explain(position: Position, line: Sequence[Move]) -> Reason:
    """What the first action of a line does, or what the line goes on to use it for."""
    action, length = first_action(position, line)
    if action == DRAW:
        return Reason(Why.DRAWS if position.stock else Why.TURNS_WASTE)
    after = position.after_line(line[:length])
    if action.source.zone is Zone.COLUMN:
        if not after.cards(action.source):
            return Reason(Why.EMPTIES_COLUMN, pile=action.source)
        if after.face_down != position.face_down:
            return Reason(Why.TURNS_UP, pile=action.source)
    if action.target == HOME:
        return Reason(Why.SENDS_HOME)
    if use := _first_use(action, after, line[length:]):
        return use
    if action.source == WASTE:
        return Reason(Why.CLEARS_WASTE)
    if onto := position.cards(action.target):
        return Reason(Why.BUILDS_RUN, onto[-1])
    return Reason(Why.USES_EMPTY_COLUMN)


def _first_use(action: Move, after: Position, rest: Sequence[Move]) -> Reason | None:
    """The first of the next few actions that needs the card laid, or the card bared."""
    bared = after.cards(action.source)[-1:] if action.source != HOME else ()
    hosts = (*bared, after.cards(action.target)[-1])
    for position, later in islice(actions(after, rest), _LOOK_AHEAD):
        if later == DRAW:
            continue
        moved = position.moved_cards(later)
        if bared and bared[0] in moved:
            return Reason(Why.UNCOVERS, bared[0])
        onto = position.cards(later.target)[-1:] if later.target != HOME else ()
        if onto and onto[0] in hosts:
            in_waste = moved[0] in after.waste
            return Reason(Why.PLACE_FOR_WASTE if in_waste else Why.PLACE_FOR, moved[0])
    return None
