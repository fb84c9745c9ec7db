"""The chance of winning from the position on the table, and the best plans there."""

from typing import Final

from PySide6.QtCore import QObject, Signal

from streets_qt.coach.time_limits import Budgets
from streets_qt.engine.observation import Observation
from streets_qt.engine.record import Aid
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Key, Settings
from streets_qt.model.solver_thread import Priority, SolverClient, SolverThread
from streets_qt.solver.fair.chance import Assessment, assess

SHOW_CHANCE: Final = Key("coach/chance", False)


class Chances(QObject):
    """Assesses each new position while the chance is shown, and any one when plans are asked for.

    Signals:
        changed(): `is_shown` or `assessment` may be different.
        planned(Assessment): the answer to `ask_for_plans`.
    """

    changed = Signal()
    planned = Signal(object)

    def __init__(
        self, model: GameModel, settings: Settings, thread: SolverThread, budgets: Budgets
    ) -> None:
        super().__init__()
        self.assessment: Assessment | None = None
        self._model = model
        self._settings = settings
        self._budgets = budgets
        self._client = SolverClient(thread, Priority.ASKED, self.changed.emit)
        self._owes_plans = False
        self.follow()

    @property
    def is_on(self) -> bool:
        return self._settings.get(SHOW_CHANCE)

    @property
    def is_shown(self) -> bool:
        """A review has chances of its own to show, and a won game needs none."""
        return self.is_on and not (self._model.is_viewing or self._model.position.is_won)

    def switch(self, is_on: bool) -> None:
        self._settings.set(SHOW_CHANCE, is_on)
        self.follow()

    def follow(self) -> None:
        """Take up the position on the table."""
        self._client.cancel()
        self.assessment, self._owes_plans = None, False
        if self.is_shown:
            self._model.note_aid(Aid.CHANCE)
            self._assess()
        self.changed.emit()

    def ask_for_plans(self) -> None:
        self._owes_plans = True
        if self.assessment:
            self._learn(self.assessment)
        elif not self._client.is_busy:
            self._assess()

    def drop_request(self) -> None:
        self._owes_plans = False

    def _assess(self) -> None:
        seen, nodes = Observation(self._model.position), self._budgets.fair_nodes
        self._client.start(lambda cancel: assess(seen, nodes=nodes, cancel=cancel), self._learn)

    def _learn(self, assessment: Assessment) -> None:
        self.assessment = assessment
        self.changed.emit()
        if self._owes_plans:
            self._owes_plans = False
            if assessment.plans:
                self._model.note_aid(Aid.FAIR_HINT)
            self.planned.emit(assessment)
