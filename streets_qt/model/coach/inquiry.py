"""One service's place on the solver's thread."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from streets_qt.model.coach.worker import Job, Urgency, Worker

if TYPE_CHECKING:
    from streets_qt.solver import Cancel

Answer = TypeVar("Answer")


class Inquiry:
    """Holds at most one search: starting another cancels it, and its answers are dropped."""

    def __init__(self, worker: Worker, urgency: Urgency, on_failure: Callable[[], None]) -> None:
        self._urgency = urgency
        self._worker = worker
        self._on_failure = on_failure
        self._job: Job | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start(
        self, search: Callable[["Cancel"], Answer], on_answer: Callable[[Answer], None]
    ) -> None:
        """Run a search with one answer. The inquiry is free again when that arrives."""
        answers: list[Answer] = []
        self.follow(lambda cancel: [search(cancel)], answers.append, lambda: on_answer(answers[-1]))

    def follow(
        self,
        search: Callable[["Cancel"], Iterable[Answer]],
        on_answer: Callable[[Answer], None],
        on_done: Callable[[], None],
    ) -> None:
        """Run a search that yields its answers as it goes."""

        def end(succeeded: bool) -> None:
            self._job = None
            (on_done if succeeded else self._on_failure)()

        self.cancel()
        self._job = Job(self._urgency, search, on_answer, end)
        self._worker.submit(self._job)

    def hurry(self, urgency: Urgency) -> None:
        """Raise the urgency of the search in hand, without starting it again."""
        if self._job:
            self._worker.hurry(self._job, urgency)

    def cancel(self) -> None:
        if self._job:
            self._worker.withdraw(self._job)
            self._job = None
