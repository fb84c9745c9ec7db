"""`streets-qt hint`: give the next move and its reason."""

from argparse import ArgumentParser, Namespace
from typing import NamedTuple

from streets_qt.cli import arguments as options
from streets_qt.cli.output import headed, print_json, print_with_progress
from streets_qt.coach.hints import Advice, Basis
from streets_qt.coach.next_turn import next_hint
from streets_qt.engine import Move, Observation, Position
from streets_qt.engine.observation import until_unseen
from streets_qt.engine.text.games import wrap_line
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import Budget, Verdict, fair_plan, solve


class _Answer(NamedTuple):
    """`verdict` is None when no search looked at the hidden cards."""

    advice: Advice
    plan: tuple[Move, ...]
    verdict: Verdict | None

    def __str__(self) -> str:
        plan = f"\n{wrap_line(self.plan, 'Plan: ')}" if self.plan else ""
        return f"{self.advice}{plan}"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_files(parser, "+")
    parser.add_argument(
        "--fair", action="store_true", help="never look at the stock or at face-down cards"
    )
    options.add_budget(parser, default_seconds=2)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    names, positions = arguments.files, options.load_positions(arguments.files)
    budget = None if arguments.fair else options.budget(arguments)
    answers = (_answer(position, budget) for position in positions)
    if arguments.json:
        print_json(map(_fields, names, answers))
    else:
        print_with_progress(headed(list(map(options.file_title, names)), answers), len(names))
    return 0


def _answer(position: Position, budget: Budget | None) -> _Answer:
    """From a winning line if there is a budget to look for one, and otherwise the fair plan."""
    analysis = solve(position, budget) if budget and not position.unknown else None
    line = analysis.moves if analysis and analysis.moves else fair_plan(Observation(position))
    if analysis:
        basis = Basis.of(analysis.verdict)
    else:
        basis = Basis.CARDS_UNKNOWN if budget else Basis.ASKED_FAIR
    # A line spells out every lift, so no card has to be kept down.
    hint = next_hint(position, frozenset(), line, AutoLift.OFF) if line else None
    verdict = analysis.verdict if analysis else None
    return _Answer(Advice(position, basis, hint), until_unseen(position, line), verdict)


def _fields(name: str, answer: _Answer) -> dict[str, object]:
    moves = list(map(str, answer.plan))
    return {
        "file": name,
        "move": moves[0] if moves else None,
        "moves": moves,
        "reason": answer.advice.reason.removesuffix("."),
        "verdict": answer.verdict and answer.verdict.value,
    }
