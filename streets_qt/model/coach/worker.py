"""The solver's thread, and whose search runs on it next."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QThread, Signal

if TYPE_CHECKING:
    from streets_qt.solver import Cancel


class Urgency(IntEnum):
    """A search gives way at once to a more urgent one, and starts again afterwards."""

    AUDIT = 0
    NEXT_DEAL = 1
    INDICATOR = 2
    AWAITED_DEAL = 3
    ASKED = 4
    HINT = 5


@dataclass(eq=False, slots=True)
class Job:
    """`search` runs on the solver's thread, and the other two on the GUI thread."""

    urgency: Urgency
    search: Callable[["Cancel"], Iterable[Any]]
    on_answer: Callable[[Any], None]
    on_end: Callable[[bool], None]


@dataclass(frozen=True, eq=False, slots=True)
class _Attempt:
    job: Job
    cancel: "Cancel"


class _SolverThread(QThread):
    """Sleeps until it is handed an attempt, and ends when it is handed None."""

    answered = Signal(object, object)
    ended = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.attempts: SimpleQueue[_Attempt | None] = SimpleQueue()

    def run(self) -> None:
        while attempt := self.attempts.get():
            self.ended.emit(attempt, self._make(attempt))

    def _make(self, attempt: _Attempt) -> Exception | None:
        try:
            for answer in attempt.job.search(attempt.cancel):
                if attempt.cancel.is_set():
                    break
                self.answered.emit(attempt, answer)
        except Exception as error:
            logging.getLogger(__name__).exception("A search failed")
            return error
        return None


class Worker(QObject):
    """Runs one job at a time, the most urgent first. A withdrawn job is never heard from again.

    Signals:
        failed(str): a search raised this error. It has been logged, and the thread carries on.
    """

    failed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._jobs: list[Job] = []
        self._running: _Attempt | None = None
        self._is_closed = False
        self._thread = _SolverThread(self)
        self._thread.answered.connect(self._deliver)
        self._thread.ended.connect(self._end)

    @property
    def is_idle(self) -> bool:
        return self._running is None

    def submit(self, job: Job) -> None:
        self._jobs.append(job)
        self._make_way_for(job)
        self._start_next()

    def hurry(self, job: Job, urgency: Urgency) -> None:
        job.urgency = urgency
        self._make_way_for(job)

    def withdraw(self, job: Job) -> None:
        if job in self._jobs:
            self._jobs.remove(job)
        # A busy thread gets no slots, so the flag is set from here.
        if self._running and self._running.job is job:
            self._running.cancel.set()

    def close(self) -> None:
        """Cancel everything and wait for the thread, which Qt would otherwise abort on."""
        self._is_closed = True
        if self._running:
            self._running.cancel.set()
        self._thread.attempts.put(None)
        self._thread.wait()

    def _make_way_for(self, job: Job) -> None:
        if self._running and self._running.job.urgency < job.urgency:
            self._running.cancel.set()

    def _start_next(self) -> None:
        if self._running or self._is_closed or not self._jobs:
            return
        from streets_qt.solver import Cancel

        self._running = _Attempt(max(self._jobs, key=lambda job: job.urgency), Cancel())
        self._thread.attempts.put(self._running)
        self._thread.start()

    def _deliver(self, attempt: _Attempt, answer: object) -> None:
        if not attempt.cancel.is_set():
            attempt.job.on_answer(answer)

    def _end(self, attempt: _Attempt, error: Exception | None) -> None:
        self._running = None
        is_over = not attempt.cancel.is_set()
        if is_over:
            self._jobs.remove(attempt.job)
        try:
            if is_over:
                attempt.job.on_end(error is None)
            if is_over and error:
                self.failed.emit(f"{type(error).__name__}: {error}")
        finally:
            self._start_next()
