"""`streets-qt solve`: look for a win with every card known."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from streets_qt.cli import BadInputError
from streets_qt.cli import arguments as options
from streets_qt.cli.batch import in_order
from streets_qt.cli.output import counted, print_json, print_with_progress
from streets_qt.engine import Position, deal
from streets_qt.engine.text.games import wrap_line
from streets_qt.solver import Analysis, Cancel
from streets_qt.solver.solving import Method, solve_by


class _Question(NamedTuple):
    kind: Literal["deal", "file"]
    name: str
    position: Position


class _Answer(NamedTuple):
    question: _Question
    analysis: Analysis


def add_arguments(parser: ArgumentParser) -> None:
    options.add_files(parser, "*")
    options.add_variant(parser, required=False)
    options.add_deal_range(parser, required=False)
    options.add_budget(parser, default_seconds=10)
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
    budget, method = options.budget(arguments), Method(arguments.method)

    def answer(question: _Question, cancel: Cancel) -> _Answer:
        return _Answer(question, solve_by(method, question.position, budget, cancel))

    with in_order(answer, questions, arguments.jobs) as answers:
        if arguments.json:
            print_json(map(_fields, answers))
        else:
            _print_for_people(answers, total, method)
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
    files = zip(arguments.files, options.load_positions(arguments.files), strict=True)
    questions = [_Question("file", name, position) for name, position in files]
    for _, name, position in questions:
        if position.unknown:
            raise BadInputError(
                f"{options.file_title(name)}: this is an observation, with unknown cards"
                " ('stock: ?' or '(?)'); solve needs every card, so use hint --fair"
            )
    return questions, len(questions)


def _fields(answer: _Answer) -> dict[str, object]:
    question, analysis = answer
    return {
        question.kind: question.name,
        "verdict": analysis.verdict.value,
        "moves": list(map(str, analysis.moves)),
        "nodes": analysis.nodes,
        "seconds": round(analysis.seconds, 4),
    }


def _print_for_people(answers: Iterable[_Answer], total: int, method: Method) -> None:
    """One position gets its winning line, and several get a line each and a count."""
    verdicts: Counter[str] = Counter()

    def describe(answer: _Answer) -> str:
        (kind, name, _), analysis = answer
        verdicts[analysis.verdict.value] += 1
        title = f"deal {name}" if kind == "deal" else options.file_title(name)
        length = f" in {counted(len(analysis.moves), 'move')}" if analysis.moves else ""
        effort = f"{counted(analysis.nodes, 'node')}, {analysis.seconds:.2f} s"
        line = f"\n{wrap_line(analysis.moves)}" if analysis.moves and total == 1 else ""
        return f"{title}: {analysis.verdict.value}{length} ({effort}){line}"

    print_with_progress(map(describe, answers), total)
    if total > 1:
        print(*(f"{verdicts[word]} {word}" for word in ("winnable", "lost", "unknown")), sep=", ")
    elif verdicts["unknown"] and method is Method.PROOF:
        print("No proof of loss was found. The position may be winnable, or lost all the same.")
    elif verdicts["unknown"]:
        print("Neither a win nor a proof of loss was found. More --seconds or --nodes may tell.")
