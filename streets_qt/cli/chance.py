"""`streets-qt chance`: how likely fair hints are to win from here, and the best plans."""

from argparse import ArgumentParser, Namespace
from typing import NamedTuple

from streets_qt.cli import arguments as options
from streets_qt.cli.batch import in_order
from streets_qt.cli.output import headed, print_json, print_with_progress, wrap_text
from streets_qt.coach.reason_words import percent, sentences
from streets_qt.coach.reasons import explain
from streets_qt.engine import Observation, Position
from streets_qt.engine.text.games import wrap_line
from streets_qt.solver import Cancel
from streets_qt.solver.fair.calibration import is_calibrated
from streets_qt.solver.fair.chance import Assessment, RatedPlan, assess


class _Answer(NamedTuple):
    seen: Position
    assessment: Assessment

    def reason(self, plan: RatedPlan) -> str:
        return sentences(explain(self.seen, plan.moves))

    def __str__(self) -> str:
        is_certain = self.assessment.chance in (0, 1)
        rough = "" if is_certain or is_calibrated(self.seen.variant) else ", roughly"
        lines = [f"Chance that fair hints win: {percent(self.assessment.chance)}{rough}"]
        for plan in self.assessment.plans:
            lines.append(wrap_line(plan.moves, f"{percent(plan.chance)}: "))
            lines.append(wrap_text(self.reason(plan)))
        return "\n".join(lines)


def add_arguments(parser: ArgumentParser) -> None:
    options.add_files(parser, "+")
    options.add_jobs(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    names, positions = arguments.files, options.load_positions(arguments.files)
    with in_order(_answer, positions, arguments.jobs) as answers:
        if arguments.json:
            print_json(map(_fields, names, answers))
        else:
            print_with_progress(headed(list(map(options.file_title, names)), answers), len(names))
    return 0


def _answer(position: Position, cancel: Cancel) -> _Answer:
    observation = Observation(position)
    return _Answer(observation.position, assess(observation, cancel=cancel))


def _fields(name: str, answer: _Answer) -> dict[str, object]:
    plans = [
        {
            "moves": list(map(str, plan.moves)),
            "chance": round(plan.chance, 4),
            "reason": answer.reason(plan),
        }
        for plan in answer.assessment.plans
    ]
    return {
        "file": name,
        "chance": round(answer.assessment.chance, 4),
        "calibrated": is_calibrated(answer.seen.variant),
        "plans": plans,
    }
