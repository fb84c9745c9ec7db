"""The table of commands, and finding the one that the arguments name."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module
from typing import Final, NoReturn

from streets_qt.cli import BadInputError

_COMMANDS: Final = {
    "play": ("open the window (the default)", "--variant maria --deal 7"),
    "variants": ("list the variants, with their options", "--json"),
    "deal": ("print a deal as position text", "--variant streets --deal 1 > game.txt"),
    "solve": ("look for a win with every card known", "--variant streets --deal 1-100"),
    "hint": ("give the next move and its reason", "--fair game.txt"),
    "chance": ("say how likely fair hints are to win, with the best plans", "game.txt"),
    "review": ("grade each decision of a game, and find its turning point", "game.txt"),
    "puzzles": ("list the practice positions", "--variant streets --json"),
    "selfplay": ("play whole games by fair hints alone", "--variant maria --deal 1-20"),
    "stats": ("print the statistics", "--csv > games.csv"),
}
"""Each has a module of its name, with `add_arguments(parser)` and `run(arguments)`."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(message)


def run(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    name, *rest = words
    if name in _COMMANDS:
        return _run_command(name, rest)
    if not name.startswith("-"):
        raise BadInputError(f"{name!r} is not a command; choose from {', '.join(_COMMANDS)}")
    _main_parser().parse_args([name])
    print(import_module("streets_qt.cli.version").describe())
    return 0


def _run_command(name: str, words: list[str]) -> int:
    command, (summary, example) = import_module(f"streets_qt.cli.{name}"), _COMMANDS[name]
    parser = _Parser(
        prog=f"streets-qt {name}",
        description=f"{summary.capitalize()}.",
        epilog=f"example:\n  streets-qt {name} {example}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,  # So that a flag added later cannot break a script.
    )
    command.add_arguments(parser)
    # Intermixed parsing takes files on both sides of a flag, but in Python 3.11 ignores `--`.
    parse = parser.parse_args if "--" in words else parser.parse_intermixed_args
    return int(command.run(parse(words)))


def _main_parser() -> ArgumentParser:
    parser = _Parser(
        prog="streets-qt",
        description="Streets, Forty Thieves and their family: a solitaire and its solver.",
        epilog="'streets-qt COMMAND --help' lists a command's options.",
    )
    parser.add_argument("--version", action="store_true", help="print the version and the solver")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (summary, _) in _COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser
