"""The command line, one module a command. Only its flags and output are public."""

import io
import os
import sys
from collections.abc import Sequence
from typing import Final

from streets_qt.cli import deal, hint, play, selfplay, solve, stats
from streets_qt.cli.arguments import BadInputError, Parser

__all__: list[str] = []

_COMMANDS: Final = {
    "play": (play, "open the window (the default)"),
    "deal": (deal, "print a numbered deal"),
    "solve": (solve, "look for a win with every card known"),
    "hint": (hint, "give the next move and its reason"),
    "selfplay": (selfplay, "play whole games by fair hints alone"),
    "stats": (stats, "print the statistics"),
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A suit sign must not crash a legacy console.
            stream.reconfigure(errors="backslashreplace")
    try:
        arguments = _parser().parse_args(words)
        if arguments.version:
            print(_version())
            return 0
        return int(arguments.run(arguments))
    except BadInputError as error:
        print("streets-qt:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again as it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _parser() -> Parser:
    parser = Parser(prog="streets-qt", description="Streets, Forty Thieves and their family.")
    parser.add_argument("--version", action="store_true", help="print the version and the solver")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (module, summary) in _COMMANDS.items():
        # Without abbreviations, a flag added later cannot break a script.
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def _version() -> str:
    from importlib.metadata import version

    from streets_qt.solver.build import IS_COMPILED

    solver = "compiled solver" if IS_COMPILED else "interpreted solver, which is the slow one"
    return f"streets-qt {version('streets-qt')} ({solver})"
