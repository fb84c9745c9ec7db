"""The solver's thread, and whose search runs on it next."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QThread, Signal

from streets_qt.solver import Cancel

T = TypeVar("T")


class Priority(IntEnum):
    """A search gives way at once to one of a higher priority, and starts again afterwards."""

    GRADING = 0
    NEXT_DEAL = 1
    LONG_SEARCH = 2
    INDICATOR = 3
    AWAITED_DEAL = 4
    ASKED = 5
    HINT = 6


@dataclass(eq=False, slots=True)
class _Job:
    """`search` runs on the solver's thread, and the other two on the GUI thread."""

    priority: Priority
    search: Callable[[Cancel], Iterable[Any]]
    on_answer: Callable[[Any], None]
    on_end: Callable[[bool], None]


@dataclass(frozen=True, eq=False, slots=True)
class _Attempt:
    job: _Job
    cancel: Cancel


class SolverThread(QThread):
    """Runs one search at a time, for its `SolverClient`s. It starts at the first search.

    Only `run` is on the thread. All else, the choice of the next search too, is on the GUI thread.

    Signals:
        failed(str): a search raised this error. It has been logged, and the thread carries on.
    """

    failed = Signal(str)
    _answered = Signal(object, object)
    _ended = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._jobs: list[_Job] = []
        self._running: _Attempt | None = None
        self._is_closed = False
        self._attempts: SimpleQueue[_Attempt | None] = SimpleQueue()
        self._answered.connect(self._deliver)
        self._ended.connect(self._end)

    @property
    def is_idle(self) -> bool:
        return self._running is None

    def submit(self, job: _Job) -> None:
        self._jobs.append(job)
        self.schedule()

    def withdraw(self, job: _Job) -> None:
        """The job is never heard from again."""
        if job in self._jobs:
            self._jobs.remove(job)
        # A busy thread gets no slots, so the flag is set from here.
        if self._running and self._running.job is job:
            self._running.cancel.set()

    def schedule(self) -> None:
        """Start the job of the highest priority, or stop a lesser one to make way for it."""
        if self._is_closed or not self._jobs:
            return
        first = max(self._jobs, key=lambda job: job.priority)
        if self._running is None:
            self._running = _Attempt(first, Cancel())
            self._attempts.put(self._running)
            self.start()
        elif self._running.job.priority < first.priority:
            self._running.cancel.set()

    def close(self) -> None:
        """Cancel everything and wait for the thread, which Qt would otherwise abort on."""
        self._is_closed = True
        if self._running:
            self._running.cancel.set()
        self._attempts.put(None)
        self.wait()

    def run(self) -> None:
        while attempt := self._attempts.get():
            self._ended.emit(attempt, self._make(attempt))

    def _make(self, attempt: _Attempt) -> Exception | None:
        try:
            for answer in attempt.job.search(attempt.cancel):
                if attempt.cancel.is_set():
                    break
                self._answered.emit(attempt, answer)
        except Exception as error:
            logging.getLogger(__name__).exception("A search failed")
            return error
        return None

    def _deliver(self, attempt: _Attempt, answer: object) -> None:
        if not attempt.cancel.is_set():
            attempt.job.on_answer(answer)

    def _end(self, attempt: _Attempt, error: Exception | None) -> None:
        self._running = None
        try:
            if not attempt.cancel.is_set():
                self._jobs.remove(attempt.job)
                attempt.job.on_end(error is None)
                if error:
                    self.failed.emit(f"{type(error).__name__}: {error}")
        finally:
            self.schedule()


class SolverClient:
    """Has at most one search on the thread: starting another cancels it, and drops its answers."""

    def __init__(
        self, thread: SolverThread, priority: Priority, on_failure: Callable[[], None]
    ) -> None:
        self._thread = thread
        self._priority = priority
        self._on_failure = on_failure
        self._job: _Job | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start(self, search: Callable[[Cancel], T], on_answer: Callable[[T], None]) -> None:
        """Run a search with one answer. The client is free again when that arrives."""
        answers: list[T] = []
        self.stream(lambda cancel: [search(cancel)], answers.append, lambda: on_answer(answers[-1]))

    def stream(
        self,
        search: Callable[[Cancel], Iterable[T]],
        on_answer: Callable[[T], None],
        on_done: Callable[[], None],
    ) -> None:
        """Run a search that yields its answers as it goes."""

        def end(succeeded: bool) -> None:
            self._job = None
            (on_done if succeeded else self._on_failure)()

        self.cancel()
        self._job = _Job(self._priority, search, on_answer, end)
        self._thread.submit(self._job)

    def set_priority(self, priority: Priority) -> None:
        """It applies to the search in hand too, which does not start again for that."""
        self._priority = priority
        if self._job:
            self._job.priority = priority
            self._thread.schedule()

    def cancel(self) -> None:
        if self._job:
            self._thread.withdraw(self._job)
            self._job = None
