"""The optional word on whether the game can still be won."""

from typing import Final

from PySide6.QtCore import QObject, Signal

from streets_qt.coach.time_limits import NORMAL
from streets_qt.coach.verdicts import Verdicts
from streets_qt.engine.record import Aid
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Key, Settings
from streets_qt.model.solver_thread import Priority, SolverClient, SolverThread
from streets_qt.model.verdict_store import VerdictStore
from streets_qt.solver import Verdict

INDICATOR: Final = Key("coach/indicator", False)


class Indicator(QObject):
    """Searches each new position once, while it is switched on.

    Signals:
        changed(): any of its properties may be different.
        left_open(): the search of the position on the table settled nothing.
    """

    changed = Signal()
    left_open = Signal()

    def __init__(
        self, model: GameModel, settings: Settings, verdicts: VerdictStore, thread: SolverThread
    ) -> None:
        super().__init__()
        self._model = model
        self._settings = settings
        self._verdicts = verdicts
        self._client = SolverClient(thread, Priority.INDICATOR, self._show)
        verdicts.learned.connect(self._show)
        self.check()

    @property
    def is_on(self) -> bool:
        return self._settings.get(INDICATOR)

    @property
    def is_shown(self) -> bool:
        """A review has verdicts of its own to show, and a won game needs none."""
        return self.is_on and not (self._model.is_viewing or self._model.position.is_won)

    @property
    def is_checking(self) -> bool:
        return self._client.is_busy

    @property
    def verdict(self) -> Verdict:
        return self._verdicts.current.at_cursor

    def switch(self, is_on: bool) -> None:
        self._settings.set(INDICATOR, is_on)
        self.check()

    def check(self) -> None:
        """Take up the position on the table."""
        self._client.cancel()
        if self.is_shown and not self._model.position.unknown:
            self._model.note_aid(Aid.INDICATOR)
            if self.verdict is Verdict.UNKNOWN:
                self._client.start(self._verdicts.search(NORMAL), self._learn)
        self.changed.emit()

    def _learn(self, verdicts: Verdicts) -> None:
        self._verdicts.learn(verdicts)
        if self.verdict is Verdict.UNKNOWN:
            self.left_open.emit()

    def _show(self) -> None:
        if self.verdict is not Verdict.UNKNOWN:
            self._client.cancel()
        self.changed.emit()
