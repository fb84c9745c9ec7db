"""`streets-qt solve`: look for a win with every card known."""

import textwrap
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from streets_qt.cli import arguments as options
from streets_qt.cli.arguments import BadInputError
from streets_qt.engine import Position, deal

if TYPE_CHECKING:
    from streets_qt.solver import Analysis


class _Question(NamedTuple):
    kind: str  # "deal" or "file"
    name: str
    position: Position


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="position text; - for stdin")
    parser.add_argument("--variant", type=options.variant_name, metavar="V")
    parser.add_argument("--deal", type=options.deal_range, metavar="A[-B]")
    options.add_budget(parser, default_seconds=10)
    options.add_jobs(parser)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    from streets_qt.cli.batch import in_order, json_line, print_with_progress
    from streets_qt.solver import Budget, Cancel, solve

    questions, total = _questions(arguments)
    budget = Budget(nodes=arguments.nodes) if arguments.nodes else Budget(seconds=arguments.seconds)
    verdicts: Counter[str] = Counter()

    def answer(question: _Question, cancel: Cancel) -> tuple[_Question, "Analysis"]:
        return question, solve(question.position, budget, cancel=cancel)

    def report(question: _Question, analysis: "Analysis") -> str:
        verdicts[analysis.verdict.value] += 1
        if not arguments.json:
            return _for_people(question, analysis, with_line=total == 1)
        return json_line(
            **{question.kind: question.name},
            verdict=analysis.verdict.value,
            moves=list(map(str, analysis.moves)),
            nodes=analysis.nodes,
            seconds=round(analysis.seconds, 4),
        )

    answers = in_order(answer, questions, arguments.jobs)
    print_with_progress((report(*each) for each in answers), total)
    if total > 1 and not arguments.json:
        print(*(f"{verdicts[word]} {word}" for word in ("winnable", "lost", "unknown")), sep=", ")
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
                f"{name}: this is an observation, with unknown cards ('stock: ?' or '(?)');"
                " solve needs every card, so use hint --fair"
            )
    return questions, len(questions)


def _for_people(question: _Question, analysis: "Analysis", *, with_line: bool) -> str:
    name = f"deal {question.name}" if question.kind == "deal" else question.name
    length = f" in {len(analysis.moves)} moves" if analysis.moves else ""
    effort = f"{analysis.nodes:,} positions, {analysis.seconds:.2f} s"
    line = textwrap.wrap(" ".join(map(str, analysis.moves)), 80, break_on_hyphens=False)
    return "\n".join([f"{name}: {analysis.verdict.value}{length} ({effort})", *line * with_line])
