"""`streets-qt hint`: give the next move and its reason."""

from argparse import ArgumentParser, Namespace
from functools import partial

from streets_qt.cli import arguments as options
from streets_qt.cli.batch import Answer, add_budget, answer_files, budget_of
from streets_qt.coach.hints import advise
from streets_qt.engine import Position, read_position
from streets_qt.engine.text.games import wrap_line
from streets_qt.solver import Budget, Cancel


def add_arguments(parser: ArgumentParser) -> None:
    options.add_files(parser, "+")
    parser.add_argument(
        "--fair", action="store_true", help="never look at the stock or at face-down cards"
    )
    add_budget(parser, default_seconds=2)
    options.add_json(parser)
    parser.set_defaults(jobs=1)


def run(arguments: Namespace) -> int:
    budget = None if arguments.fair else budget_of(arguments)
    answer_files(arguments, read_position, partial(_answer, budget))
    return 0


def _answer(budget: Budget | None, position: Position, cancel: Cancel) -> Answer:
    advice = advise(position, budget, cancel)
    plan = advice.hint.plan if advice.hint else ()
    fields: dict[str, object] = {
        "move": str(plan[0]) if plan else None,
        "moves": list(map(str, plan)),
        "reason": advice.reason.removesuffix("."),
        "verdict": advice.basis.verdict and advice.basis.verdict.value,
    }
    return Answer(f"{advice}\n{wrap_line(plan, 'Plan: ')}" if plan else str(advice), fields)
