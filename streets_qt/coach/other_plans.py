"""Several plans side by side: where they part, and what each has over the best of the others."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from streets_qt.coach.claims import Plan
from streets_qt.coach.plan_words import plan_sentence
from streets_qt.coach.principles import advantage
from streets_qt.engine.actions import action_ends
from streets_qt.engine.moves import Line
from streets_qt.engine.observation import Observation
from streets_qt.engine.position import Position
from streets_qt.translation import as_sentence, translate


class Branch(NamedTuple):
    """A plan's `moves` from where the plans part, and its `gain` by a principle, if it has one."""

    moves: str
    gain: str


class Parting(NamedTuple):
    """`start` says what all the plans begin with, if anything."""

    start: str
    branches: list[Branch]


def parting_of(position: Position, plans: Sequence[Line]) -> Parting:
    """The first plan is set against the second, and each other one against the first."""
    seen, shared = Observation(position).position, _shared_moves(position, plans)
    fork, ends = seen.after_line(shared), [Plan(seen, plan).end for plan in plans]
    branches = []
    for index, plan in enumerate(plans):
        case = advantage(ends[index], ends[index == 0]) if plans[1:] else None
        gain = str(case.claims(translate("Reasons", "This plan"))[-1]) if case else ""
        moves = plan_sentence(fork, plan[len(shared) :]).removesuffix(".")
        branches.append(Branch(as_sentence(moves), gain))
    start = translate("Reasons", "All begin with: {moves}") if shared else ""
    return Parting(start.format(moves=plan_sentence(seen, shared)), branches)


def _shared_moves(position: Position, plans: Sequence[Line]) -> Line:
    """Gives the whole actions with which several plans all begin, and which end none."""
    if len(plans) < 2:
        return ()
    first, *others = plans

    def is_shared(end: int) -> bool:
        return all(end < len(plan) and plan[:end] == first[:end] for plan in (first, *others))

    return first[: max(takewhile(is_shared, action_ends(position, first)), default=0)]
