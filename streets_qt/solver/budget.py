"""How long a search may go on, and how it is stopped."""

import math
import threading
import time
from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Budget:
    """`Budget(seconds=1)` or `Budget(nodes=100_000)`; with both, whichever runs out first.

    A node is one position that the search makes, or as much of the prover's work. A node budget
    always gives the same answer.
    """

    seconds: float | None = None
    nodes: int | None = None

    def __post_init__(self) -> None:
        limits = [limit for limit in (self.seconds, self.nodes) if limit is not None]
        if not limits or not all(0 < limit < math.inf for limit in limits):
            raise ValueError("a budget needs a positive number of seconds or of nodes")


def what_is_left(budget: Budget, seconds: float, nodes: int) -> Budget | None:
    """The rest of a budget after a search that took so much, or None if it has run out."""
    if seconds >= (budget.seconds or math.inf) or nodes >= (budget.nodes or math.inf):
        return None
    return Budget(
        seconds=budget.seconds and budget.seconds - seconds,
        nodes=budget.nodes and budget.nodes - nodes,
    )


class Cancel(threading.Event):
    """Stops a search when any thread calls `set()`."""


class Deadline(Cancel):
    """A `Cancel` that is also set once so many seconds have passed, or once `other` is."""

    def __init__(self, other: Cancel, seconds: float) -> None:
        super().__init__()
        self._other = other
        self._due = time.monotonic() + seconds

    def is_set(self) -> bool:
        return super().is_set() or self._other.is_set() or time.monotonic() >= self._due


class Meter:
    """What is left of a budget. The threads of one search share it."""

    def __init__(self, budget: Budget, cancel: Cancel | None) -> None:
        self._most_nodes = budget.nodes
        self._most_seconds = budget.seconds
        self._cancel = cancel or Cancel()
        self._started = time.monotonic()
        self._lock = threading.Lock()
        self.nodes = 0
        self._is_stopped = False

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._started

    @property
    def is_cancelled(self) -> bool:
        return self._cancel.is_set()

    def spend(self, nodes: int) -> None:
        with self._lock:
            self.nodes += nodes

    def hurry(self, seconds: float) -> None:
        """Leave at most this long. A budget of nodes alone never heeds the clock."""
        if self._most_seconds is not None:
            self._most_seconds = min(self._most_seconds, self.seconds + seconds)

    def stop(self) -> None:
        self._is_stopped = True

    def allowance(self, wanted: int) -> int:
        """How many of the nodes wanted may be searched now; 0 means stop."""
        is_late = self.seconds >= (self._most_seconds or math.inf)
        if is_late or self._is_stopped or self.is_cancelled:
            return 0
        if self._most_nodes is None:
            return wanted
        return max(min(wanted, self._most_nodes - self.nodes), 0)
