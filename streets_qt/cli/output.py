"""Printing answers: as JSON lines, or for people above a progress bar."""

import json
import sys
import textwrap
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

_BAR_WIDTH: Final = 30
_LINE_WIDTH: Final = 79
_TICK_SECONDS: Final = 0.5


def print_json(answers: Iterable[dict[str, object]]) -> None:
    for fields in answers:
        print(json.dumps(fields), flush=True)


def print_with_progress(answers: Iterable[str], total: int) -> None:
    """Print each answer as it comes. On a terminal, a run that takes a while gets a bar."""
    bar = _ProgressBar(total)
    try:
        for answer in answers:
            bar.print_above(answer)
    finally:
        bar.close()


def headed(titles: Sequence[str], answers: Iterable[object]) -> Iterator[str]:
    """Several answers each stand under a title."""
    for title, answer in zip(titles, answers, strict=True):
        yield f"{title}:\n{answer}\n" if titles[1:] else str(answer)


def wrap_text(text: str, indent: int = 2) -> str:
    return textwrap.indent(textwrap.fill(text, _LINE_WIDTH - indent), " " * indent)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)


class _ProgressBar:
    """A thread of its own redraws it, so that its clock runs through a long search."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0
        self._shown = ""
        self._started = time.monotonic()
        self._lock = threading.Lock()
        self._closed = threading.Event()
        if sys.stderr and sys.stderr.isatty():
            threading.Thread(target=self._tick, daemon=True).start()

    def print_above(self, answer: str) -> None:
        with self._lock:
            was_shown = self._shown
            self._show("")
            print(answer, flush=True)
            self._done += 1
            if was_shown:
                self._show(self._text())

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            self._show("")

    def _tick(self) -> None:
        while not self._closed.wait(_TICK_SECONDS):
            with self._lock:
                if not self._closed.is_set():
                    self._show(self._text())

    def _text(self) -> str:
        filled = "#" * (_BAR_WIDTH * self._done // self._total)
        seconds = time.monotonic() - self._started
        return f"[{filled:{_BAR_WIDTH}}] {self._done}/{self._total}, {seconds:.0f} s"

    def _show(self, text: str) -> None:
        if text != self._shown:
            print(f"\r{' ' * len(self._shown)}\r{text}", end="", file=sys.stderr, flush=True)
            self._shown = text
