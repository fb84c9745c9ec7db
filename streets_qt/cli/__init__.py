"""The command line, one module a command. Only its flags and output are public.

Each module is loaded by name when it is wanted. So a command pays only for what it uses, and an
early Ctrl-C meets the handlers of `main`.
"""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

__all__: list[str] = []

_FAILED = 1
_BAD_INPUT = 2
# What a shell reports for a program that SIGINT or SIGPIPE has ended.
INTERRUPTED = 130
_READER_GONE = 141


class BadInputError(Exception):
    """Ends the command with its message and exit status 2."""


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except BadInputError as error:
        return _complain(str(error), _BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
        return _READER_GONE
    except OSError as error:
        _abandon_output()
        return _complain(str(error), _FAILED)
    except MemoryError:
        return _complain("there is not enough memory", _FAILED)
    except RuntimeError as error:
        # Python has no class of error for this.
        if "can't start new thread" not in str(error):
            raise
        return _complain("the system would not start another thread", _FAILED)


def _run(words: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A suit sign must not crash a legacy console.
            stream.reconfigure(errors="backslashreplace")
    try:
        return int(import_module("streets_qt.cli.commands").run(words))
    finally:
        print(end="", flush=True)  # A failure to write must show here, not as Python exits.


def _complain(message: str, status: int) -> int:
    if sys.stderr:  # Without one, print would fall back on standard output.
        print("streets-qt:", *message.splitlines(), file=sys.stderr)
    return status


def _abandon_output() -> None:
    """Otherwise Python would try again to write what is left as it exits, and complain."""
    if sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
