"""The command line, one module a command. Only its flags and output are public.

Each module is loaded by name when it is wanted. So a command pays only for what it uses, and an
early Ctrl-C meets the handlers of `main`.
"""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from streets_qt.complaint import complain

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
    except OSError as error:
        _abandon_output()
        return _READER_GONE if _is_closed_pipe(error) else _complain(str(error), _FAILED)
    except MemoryError:
        return _complain("there is not enough memory", _FAILED)
    except RuntimeError as error:
        # Python has no class of error for this.
        if "can't start new thread" not in str(error):
            raise
        return _complain("the system would not start another thread", _FAILED)


def _run(words: list[str]) -> int:
    # On Windows a pipe or a file would get a code page that has no suit signs.
    encoding = "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A suit sign must not crash a legacy console.
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        return int(import_module("streets_qt.cli.commands").run(words))
    finally:
        print(end="", flush=True)  # A failure to write must show here, not as Python exits.


def _complain(message: str, status: int) -> int:
    complain(message)
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument, as it does a file's name that it cannot take."""
    is_windows_way = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return is_windows_way or isinstance(error, BrokenPipeError)


def _abandon_output() -> None:
    """Drops unwritten output, which Python would otherwise complain of as it exits."""
    if sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
