"""The game clock, and today's date."""

import time
from collections.abc import Callable
from datetime import date
from typing import Final

from PySide6.QtCore import QDate, QObject, Qt, QTimer, QTimerEvent, Signal

_LONGEST_GAP: Final = 5.0
_LOOK_AT_DATE_MS: Final = 2000


class Clock(QObject):
    """Counts seconds of play, whatever happens to the time of day.

    On some systems even the monotonic clock runs on while the machine sleeps. So time is added up
    at each tick, and a gap far longer than a tick is left out.

    Signals:
        ticked(): the whole seconds have changed.
    """

    ticked = Signal()

    def __init__(self, parent: QObject | None = None, now: Callable[[], float] = time.monotonic):
        super().__init__(parent)
        self._now = now
        self._counted = 0.0
        self._since: float | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        gap = 0.0 if self._since is None else self._now() - self._since
        return self._counted + (gap if gap <= _LONGEST_GAP else 0.0)

    def reset(self, seconds: float) -> None:
        """Stop, and show `seconds`."""
        self.set_running(False)
        self._counted = seconds

    def set_running(self, running: bool) -> None:
        self._counted = self.seconds
        self._since = self._now() if running else None
        if running:
            self._timer.start(1001 - int(self._counted % 1 * 1000))
        else:
            self._timer.stop()

    def _tick(self) -> None:
        self.set_running(True)
        self.ticked.emit()


class Today(QObject):
    """Follows the date. A timer set for midnight would miss a sleep or a change of time zone.

    Signals:
        changed(): `date` is another day now.
    """

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.date = local_date()
        self.startTimer(_LOOK_AT_DATE_MS)

    def timerEvent(self, event: QTimerEvent) -> None:
        if (today := local_date()) != self.date:
            self.date = today
            self.changed.emit()


def local_date() -> date:
    """Qt notices a change of time zone while the program runs, as Python does not."""
    return as_date(QDate.currentDate())


def as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
