"""The one driver of everything that moves on the table."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Final

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer

_FRAME_MS: Final = 12
_LONGEST_FRAME: Final = 0.05


@dataclass(slots=True)
class _Motion:
    seconds: float
    show: Callable[[float], None]
    elapsed: float = 0


class Animator(QObject):
    """Calls each motion with its progress, from 0 to exactly 1, and sleeps when none is left.

    `pace` stretches every motion. At 0, whoever starts one calls `finish`.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0
        self._motions: dict[Hashable, _Motion] = {}
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._next_frame)

    @property
    def is_running(self) -> bool:
        return bool(self._motions)

    def runs(self, key: Hashable) -> bool:
        return key in self._motions

    def start(self, key: Hashable, seconds: float, show: Callable[[float], None]) -> None:
        """Begin a motion, in place of any other under the same `key`."""
        self._motions[key] = _Motion(seconds, show)
        if not self._timer.isActive():
            self._clock.start()
            self._timer.start()

    def stop(self, key: Hashable) -> None:
        """Drop a motion where it is."""
        self._motions.pop(key, None)

    def advance(self, seconds: float) -> None:
        """Move on by that much time at normal speed. A motion may start or stop others."""
        for key, motion in list(self._motions.items()):
            if self._motions.get(key) is motion:
                motion.elapsed += seconds
                is_over = motion.elapsed >= motion.seconds
                if is_over:
                    del self._motions[key]
                motion.show(1 if is_over else motion.elapsed / motion.seconds)
        if not self._motions:
            self._timer.stop()

    def finish(self) -> None:
        """Bring every motion to its end, and those that follow from them."""
        while self._motions:
            self.advance(float("inf"))

    def _next_frame(self) -> None:
        # After a stall the cards go on from where they were seen, rather than leap.
        seconds = min(self._clock.nsecsElapsed() / 1e9, _LONGEST_FRAME)
        self._clock.start()
        self.advance(seconds / self.pace if self.pace else float("inf"))


def ease_out(share: float) -> float:
    """Off at once, so that a card answers the hand, and slowing to land."""
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)
