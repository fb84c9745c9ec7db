"""Where a decision went wrong, and of what kind its mistake is."""

from collections.abc import Iterator
from typing import NamedTuple

from streets_qt.coach.contrast import Contrast, contrast
from streets_qt.coach.grades import Decision, Judgement, Report
from streets_qt.coach.grading import judge_moves
from streets_qt.engine.moves import Line
from streets_qt.engine.position import Position
from streets_qt.engine.skill import Mistake
from streets_qt.engine.text.positions import write_position
from streets_qt.solver.budget import Cancel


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


def mistakes_of(report: Report, nodes: int, cancel: Cancel) -> Iterator[Mistake]:
    """The bad decisions that are bad again when judged from the fork, as a retry is."""
    for decision, judgement in report.graded:
        if judgement.grade.is_bad and judgement.better and not cancel.is_set():
            seen, played, _, difference = fork_of(decision, judgement)
            again = judge_moves(seen, played, 0, nodes, cancel).judgement
            if again.grade.is_bad and not cancel.is_set():
                at, line = decision.at + judgement.shared, " ".join(map(str, played))
                yield Mistake(at, difference.kind, judgement.loss, write_position(seen), line)
