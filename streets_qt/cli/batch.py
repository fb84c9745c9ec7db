"""Working through many positions on several threads, with the answers in input order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Final, TypeVar

from streets_qt.solver.budget import Cancel

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")

_AHEAD: Final = 64
"""Tasks in hand for each job: enough that one slow answer leaves no thread idle."""

_WAKE_SECONDS: Final = 0.2


@contextmanager
def in_order(
    work: Callable[[_Task, Cancel], _Answer], tasks: Iterable[_Task], jobs: int
) -> Iterator[Iterator[_Answer]]:
    """Gives the answers, and cancels all work on leaving.

    Tasks are taken as needed, so a range of any size starts at once.
    """
    cancel = Cancel()
    pool = ThreadPoolExecutor(jobs)

    def answers() -> Iterator[_Answer]:
        waiting: deque[Future[_Answer]] = deque()
        for task in tasks:
            waiting.append(pool.submit(work, task, cancel))
            if len(waiting) > _AHEAD * jobs:
                yield _result(waiting.popleft())
        while waiting:
            yield _result(waiting.popleft())

    try:
        yield answers()
    finally:
        cancel.set()
        pool.shutdown(cancel_futures=True)


def _result(future: Future[_Answer]) -> _Answer:
    """On Windows, Ctrl-C is not heard during an endless wait."""
    while not wait([future], _WAKE_SECONDS).done:
        pass
    return future.result()
