"""The solver playing on while the player watches."""

from enum import Enum, auto
from typing import Final

from PySide6.QtCore import QObject, QTimer, Signal

from streets_qt.coach.hints import Advice
from streets_qt.engine.record import Aid
from streets_qt.features.hints.hints import Hints
from streets_qt.model.settings import Key, Settings

PAUSES_MS: Final = (2500, 1500, 900, 450, 200, 60)
"""How long each move is shown before it is made, by speed."""

WATCH_SPEED: Final = Key("coach/watch-speed", 2)


class Watching(Enum):
    OFF = auto()
    PLAYING = auto()
    PAUSED = auto()


class Autoplay(QObject):
    """Takes hint after hint. A change that it didn't make hands the game back to the player.

    Signals:
        changed(): `state` is different.
    """

    changed = Signal()

    def __init__(self, settings: Settings, hints: Hints) -> None:
        super().__init__()
        self.state = Watching.OFF
        self._settings = settings
        self._hints = hints
        self._is_moving = False
        self._owes_step = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)
        hints.advised.connect(self._consider)
        hints.withdrawn.connect(self._stop_unless_moving)

    @property
    def can_play(self) -> bool:
        return self._hints.can_advise

    @property
    def speed(self) -> int:
        return min(max(self._settings.get(WATCH_SPEED), 0), len(PAUSES_MS) - 1)

    def set_speed(self, speed: int) -> None:
        self._settings.set(WATCH_SPEED, speed)
        if self._timer.isActive():
            self._timer.start(min(self._timer.remainingTime(), PAUSES_MS[self.speed]))

    def play(self) -> None:
        if self.can_play:
            self._ask(Watching.PLAYING)

    def pause(self) -> None:
        if self.state is Watching.PLAYING:
            self._timer.stop()
            self._set_state(Watching.PAUSED)

    def step(self) -> None:
        """Make one move, as soon as it is known, and pause."""
        self.pause()
        if self.state is Watching.PAUSED and self._hints.advice:
            self._move()
        elif self.state is Watching.PAUSED:
            self._owes_step = True

    def stop(self) -> None:
        """Hand the game back to the player."""
        if self.state is not Watching.OFF:
            self._end()
            self._hints.withdraw()

    def _end(self) -> None:
        self._timer.stop()
        self._owes_step = False
        self._set_state(Watching.OFF)

    def _set_state(self, state: Watching) -> None:
        if state is not self.state:
            self.state = state
            self.changed.emit()

    def _stop_unless_moving(self) -> None:
        if not self._is_moving:
            self._end()

    def _ask(self, state: Watching) -> None:
        self._is_moving = True
        self._hints.withdraw()
        self._is_moving = False
        self._set_state(state)
        self._hints.ask(Aid.SOLVER_PLAY)

    def _consider(self, advice: Advice) -> None:
        if advice.hint is None:
            self._end()
        elif self._owes_step:
            self._timer.start(0)
        elif self.state is Watching.PLAYING:
            self._timer.start(PAUSES_MS[self.speed])

    def _move(self) -> None:
        self._timer.stop()
        self._owes_step, self._is_moving = False, True
        try:
            moved = self._hints.play()
        finally:
            self._is_moving = False
        if moved and self.can_play:
            self._ask(self.state)
        else:
            self._end()
