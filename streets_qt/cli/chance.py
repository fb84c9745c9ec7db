"""`streets-qt chance`: how likely fair hints are to win from here, and the best plans."""

from argparse import ArgumentParser, Namespace

from streets_qt.cli import arguments as options
from streets_qt.cli.batch import Answer, answer_files
from streets_qt.cli.output import wrap_text
from streets_qt.coach.grade_words import percent
from streets_qt.coach.plan_words import plan_sentence
from streets_qt.coach.reasons import explain
from streets_qt.engine import Observation, Position, read_position
from streets_qt.engine.text.games import wrap_line
from streets_qt.solver import Cancel
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.fair.chance import assess


def add_arguments(parser: ArgumentParser) -> None:
    options.add_files(parser, "+")
    options.add_jobs(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    answer_files(arguments, read_position, _answer)
    return 0


def _answer(position: Position, cancel: Cancel) -> Answer:
    assessment = assess(Observation(position), cancel=cancel)
    lines, plans = [f"Chance that fair hints win: {percent(assessment.chance)}"], []
    for moves, chance in assessment.plans:
        reason = str(explain(position, moves)) or plan_sentence(position, moves)
        lines += [wrap_line(moves, f"{percent(chance)}: "), wrap_text(reason)]
        plans.append({"moves": list(map(str, moves)), "chance": round(chance, 4), "reason": reason})
    return Answer(
        "\n".join(lines),
        {
            "chance": round(assessment.chance, 4),
            "calibrated": IS_COMPILED,
            "plans": plans,
        },
    )
