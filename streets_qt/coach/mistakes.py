"""Where a decision went wrong, of what kind its mistake is, and a game's skill."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from streets_qt.coach.contrast import Contrast, contrast
from streets_qt.coach.grades import Decision, Judgement, Report
from streets_qt.coach.grading import judge
from streets_qt.engine.moves import Line
from streets_qt.engine.observation import Observation
from streets_qt.engine.position import Position
from streets_qt.engine.record import Aid, GameRecord, Kind
from streets_qt.engine.skill import Mistake, Principle, Skill
from streets_qt.engine.text.positions import write_position
from streets_qt.solver.budget import Cancel

_LEAST_DECISIONS: Final = 5
_LEAST_MOVES: Final = 20
"""A game that is given up before it has either would only flatter the accuracy."""


class Fork(NamedTuple):
    """What the player had `seen` where their moves left the better plan, and both ways on."""

    seen: Position
    played: Line
    better: Line
    difference: Contrast


def fork_of(decision: Decision, judgement: Judgement) -> Fork:
    """Finds where a decision leaves the better plan, which its judgement must have."""
    shared = judgement.shared
    seen = decision.observation.position.after_line(decision.moves[:shared])
    played, better = decision.moves[shared:], judgement.better[shared:]
    return Fork(seen, played, better, contrast(seen, played + judgement.sequel, better))


@lru_cache(maxsize=256)
def principle_of(decision: Decision, judgement: Judgement) -> Principle | None:
    """Gives the principle that a decision went against, if one explains its better plan."""
    return fork_of(decision, judgement).difference.principle if judgement.better else None


def mistakes_of(report: Report, nodes: int, cancel: Cancel) -> Iterator[Mistake]:
    """Yields the bad decisions that are bad again when judged from the fork, as a retry is."""
    for decision, judgement in report.graded:
        if judgement.grade.is_bad and judgement.better and not cancel.is_set():
            seen, played, _, difference = fork_of(decision, judgement)
            again = judge(Observation(seen), played, nodes=nodes, cancel=cancel)
            if again.grade.is_bad and not cancel.is_set():
                at, line = decision.at + judgement.shared, " ".join(map(str, played))
                where = write_position(seen)
                yield Mistake(
                    at, difference.kind, judgement.loss, where, line, difference.principle
                )


def skill_of(record: GameRecord, report: Report, nodes: int, cancel: Cancel) -> Skill:
    """Gives the accuracy and the mistakes that a finished game adds to the player's record.

    The solver's moves are not the player's, and a continued game repeats another's. A hint that has
    seen the stock may look like a mistake.
    """
    if Aid.SOLVER_PLAY in record.aids or record.kind is Kind.CONTINUED:
        return Skill()
    mistakes = () if Aid.HINT in record.aids else tuple(mistakes_of(report, nodes, cancel))
    moves = sum(len(decision.moves) for decision in report.decisions)
    is_enough = len(report.graded) >= _LEAST_DECISIONS or moves >= _LEAST_MOVES
    return Skill(report.accuracy if is_enough else None, mistakes=mistakes)
