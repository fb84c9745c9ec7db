"""Working through many positions on several threads, and printing the answers in order."""

import json
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Final, TypeVar

from streets_qt.solver.budget import Cancel

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")

_AHEAD: Final = 64
_BAR: Final = 30


def in_order(
    work: Callable[[_Task, Cancel], _Answer], tasks: Iterable[_Task], jobs: int
) -> Iterator[_Answer]:
    """Tasks are taken as needed, so a range of any size starts at once."""
    cancel = Cancel()
    waiting: deque[Future[_Answer]] = deque()
    pool = ThreadPoolExecutor(jobs)
    try:
        for task in tasks:
            waiting.append(pool.submit(work, task, cancel))
            if len(waiting) > _AHEAD * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        cancel.set()
        pool.shutdown(cancel_futures=True)


def print_with_progress(lines: Iterable[str], total: int) -> None:
    """Print each line as it comes, above a progress bar if a person is watching."""
    has_bar = total > 1 and sys.stderr.isatty()

    def show(text: str) -> None:
        if has_bar:
            print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)

    def bar(done: int) -> str:
        return f"[{'#' * (_BAR * done // total):{_BAR}}] {done}/{total}"

    try:
        show(bar(0))
        for done, line in enumerate(lines, 1):
            show("")
            print(line, flush=True)
            show(bar(done))
    finally:
        show("")


def json_line(**fields: object) -> str:
    """A deal number is text, since most readers of JSON would round a large one."""
    if "deal" in fields:
        fields["deal"] = str(fields["deal"])
    return json.dumps(fields)
