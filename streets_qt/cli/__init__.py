"""The command line, one module a command. Only its flags and output are public."""

import io
import os
import sys
from argparse import RawDescriptionHelpFormatter
from collections.abc import Sequence
from typing import Final

from streets_qt.cli import deal, hint, play, selfplay, solve, stats
from streets_qt.cli.arguments import BadInputError, Parser

__all__: list[str] = []

_COMMANDS: Final = {
    "play": (play, "open the window (the default)", "--variant maria --deal 7"),
    "deal": (deal, "print a deal as position text", "--variant streets --deal 1 > game.txt"),
    "solve": (solve, "look for a win with every card known", "--variant streets --deal 1-100"),
    "hint": (hint, "give the next move and its reason", "--fair game.txt"),
    "selfplay": (selfplay, "play whole games by fair hints alone", "--variant maria --deal 1-20"),
    "stats": (stats, "print the statistics", "--csv > games.csv"),
}

_FAILED_OUTPUT: Final = 1
_BAD_INPUT: Final = 2
# What a shell reports for a program that SIGINT or SIGPIPE has ended.
_INTERRUPTED: Final = 130
_READER_GONE: Final = 141


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A suit sign must not crash a legacy console.
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            print(end="", flush=True)  # A failure to write must show here, not as Python exits.
    except BadInputError as error:
        _complain(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
        return _READER_GONE
    except OSError as error:
        _complain(str(error))
        _abandon_output()
        return _FAILED_OUTPUT


def _run(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    parser, commands = _parsers()
    if words[0] in commands:
        command = commands[words[0]]
        # Intermixed parsing takes files on both sides of a flag, but in Python 3.11 ignores `--`.
        parse = command.parse_args if "--" in words else command.parse_intermixed_args
        arguments = parse(words[1:])
        return int(arguments.run(arguments))
    if not words[0].startswith("-"):
        raise BadInputError(f"{words[0]!r} is not a command; choose from {', '.join(commands)}")
    parser.parse_args(words[:1])
    print(_version())
    return 0


def _parsers() -> tuple[Parser, dict[str, Parser]]:
    parser = Parser(
        prog="streets-qt",
        description="Streets, Forty Thieves and their family: a solitaire and its solver.",
        epilog="'streets-qt COMMAND --help' lists a command's options.",
    )
    parser.add_argument("--version", action="store_true", help="print the version and the solver")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (module, summary, example) in _COMMANDS.items():
        command = commands.add_parser(
            name,
            help=summary,
            description=f"{summary.capitalize()}.",
            epilog=f"example:\n  streets-qt {name} {example}",
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,  # So that a flag added later cannot break a script.
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser, commands.choices


def _version() -> str:
    from importlib.metadata import version

    from streets_qt.solver.build import IS_COMPILED

    solver = "compiled solver" if IS_COMPILED else "interpreted solver, which is the slow one"
    return f"streets-qt {version('streets-qt')} ({solver})"


def _complain(message: str) -> None:
    if sys.stderr:  # Without one, print would fall back on standard output.
        print("streets-qt:", *message.splitlines(), file=sys.stderr)


def _abandon_output() -> None:
    """Otherwise Python would try again to write what is left as it exits, and complain."""
    if sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
