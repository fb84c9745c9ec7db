"""Saying why the program cannot go on, even where it has no terminal."""

import sys

_ERROR_ICON = 0x10


def complain(message: str) -> None:
    """Print one line. A windowed program on Windows has no standard error, so it shows a box."""
    line = " ".join(message.splitlines())
    if sys.stderr:
        print("streets-qt:", line, file=sys.stderr, flush=True)
    elif sys.platform == "win32":
        import ctypes  # noqa: PLC0415

        ctypes.windll.user32.MessageBoxW(None, f"streets-qt: {line}", "Streets", _ERROR_ICON)
