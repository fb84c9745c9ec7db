"""`streets-qt solve`: look for a win with every card known."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from functools import partial
from typing import Literal, NamedTuple

from streets_qt.cli import BadInputError
from streets_qt.cli import arguments as options
from streets_qt.cli.batch import Answer, add_budget, budget_of, print_answers
from streets_qt.cli.output import counted
from streets_qt.engine import Position, deal, read_position
from streets_qt.engine.text.games import wrap_line
from streets_qt.solver import Analysis, Budget, Cancel, Verdict
from streets_qt.solver.budget import what_is_left
from streets_qt.solver.prover.prover import formulas
from streets_qt.solver.solving import Method, solve_by


class _Question(NamedTuple):
    kind: Literal["deal", "file"]
    name: str
    position: Position


def add_arguments(parser: ArgumentParser) -> None:
    options.add_files(parser, "*")
    options.add_variant(parser, required=False)
    options.add_deal_range(parser, required=False)
    add_budget(parser, default_seconds=10)
    parser.add_argument(
        "--method",
        choices=[method.value for method in Method],
        default=Method.BOTH.value,
        help="'search' leaves out the prover; 'proof' runs it alone, and answers lost or unknown"
        " (default: both)",
    )
    options.add_jobs(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    questions, total = _questions(arguments)
    work = partial(_answer, Method(arguments.method), budget_of(arguments), total == 1)
    counts = print_answers(arguments, work, questions, total)
    if total > 1 and not arguments.json:
        print(*(f"{counts[verdict.value]} {verdict.value}" for verdict in Verdict), sep=", ")
    return 0


def _questions(arguments: Namespace) -> tuple[Iterable[_Question], int]:
    numbers, variant = arguments.deal, arguments.variant
    if arguments.files and (numbers or variant):
        raise BadInputError("give FILE, or --variant with --deal, not both")
    if not arguments.files:
        if not (numbers and variant):
            raise BadInputError("give FILE, or --variant with --deal")
        dealt = (_Question("deal", str(number), deal(variant, number)) for number in numbers)
        return dealt, numbers.stop - numbers.start
    files = zip(arguments.files, options.load_files(arguments.files, read_position), strict=True)
    questions = [_Question("file", name, position) for name, position in files]
    for _, name, position in questions:
        if position.unknown:
            raise BadInputError(
                f"{options.file_title(name)}: this is an observation, with unknown cards"
                " ('stock: ?' or '(?)'); solve needs every card, so use hint --fair"
            )
    return questions, len(questions)


def _answer(
    method: Method, budget: Budget, is_alone: bool, question: _Question, cancel: Cancel
) -> Answer:
    """Solves a position. One that is alone also gets its line, or what might decide it."""
    kind, name, position = question
    analysis = solve_by(method, position, budget, cancel)
    verdict, moves = analysis.verdict.value, analysis.moves
    title = f"deal {name}" if kind == "deal" else options.file_title(name)
    length = f" in {counted(len(moves), 'move')}" if moves else ""
    text = (
        f"{title}: {verdict}{length} ({counted(analysis.nodes, 'node')}, {analysis.seconds:.2f} s)"
    )
    if is_alone and moves:
        text += f"\n{wrap_line(moves)}"
    elif is_alone and analysis.verdict is Verdict.UNKNOWN:
        text += f"\n{_what_might_tell(method, position, budget, analysis)}"
    fields: dict[str, object] = {
        kind: name,
        "verdict": verdict,
        "moves": list(map(str, moves)),
        "nodes": analysis.nodes,
        "seconds": round(analysis.seconds, 4),
    }
    return Answer(text, fields, verdict)


def _what_might_tell(method: Method, position: Position, budget: Budget, analysis: Analysis) -> str:
    """More of a budget is advised only if the budget is what stopped the work."""
    more = f"More {'--nodes' if budget.nodes else '--seconds'} may tell."
    has_run_out = what_is_left(budget, analysis.seconds, analysis.nodes) is None
    if method is not Method.PROOF:
        advice = more if has_run_out else "A longer search would find no more."
        return f"Neither a win nor a proof of loss was found. {advice}"
    if not formulas(position):
        return "The prover does not cover these rules. Without --method, a search may tell."
    advice = more if has_run_out else "Without --method, a search may tell."
    return f"No proof of loss was found. {advice}"
