"""`streets-qt hint`: give the next move and its reason."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from streets_qt.cli import arguments as options

if TYPE_CHECKING:
    from streets_qt.cli.advice import Advice


def add_arguments(parser: ArgumentParser) -> None:
    options.add_files(parser, "+")
    parser.add_argument(
        "--fair", action="store_true", help="never look at the stock or at face-down cards"
    )
    options.add_budget(parser, default_seconds=2)
    options.add_json(parser)


def run(arguments: Namespace) -> int:
    from streets_qt.cli.advice import advise
    from streets_qt.cli.output import print_json, print_with_progress

    names, positions = arguments.files, options.load_positions(arguments.files)
    budget = None if arguments.fair else options.budget(arguments)
    hints = (advise(position, budget) for position in positions)
    if arguments.json:
        print_json(map(_fields, names, hints))
    else:
        print_with_progress(
            map(_headed, names, hints) if names[1:] else map(str, hints), len(names)
        )
    return 0


def _fields(name: str, advice: "Advice") -> dict[str, object]:
    moves = list(map(str, advice.plan))
    return {
        "file": name,
        "move": moves[0] if moves else None,
        "moves": moves,
        "reason": advice.reason,
        "verdict": advice.verdict and advice.verdict.value,
    }


def _headed(name: str, advice: "Advice") -> str:
    return f"{options.file_title(name)}:\n{advice}\n"
