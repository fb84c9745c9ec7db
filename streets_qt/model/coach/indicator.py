"""The optional word on whether the game can still be won."""

from typing import Final

from PySide6.QtCore import QObject, Signal

from streets_qt.engine.record import Aid
from streets_qt.model.coach.effort import LOOK
from streets_qt.model.coach.findings import Findings
from streets_qt.model.coach.inquiry import Inquiry
from streets_qt.model.coach.proofs import Outlook
from streets_qt.model.coach.worker import Urgency, Worker
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Key, Settings

INDICATOR: Final = Key("coach/indicator", False)


class Indicator(QObject):
    """Looks once at each new position, while it is switched on.

    Signals:
        changed(): any of its three properties may be different.
    """

    changed = Signal()

    def __init__(
        self,
        model: GameModel,
        settings: Settings,
        findings: Findings,
        worker: Worker,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self._model = model
        self._settings = settings
        self._findings = findings
        self._inquiry = Inquiry(worker, Urgency.INDICATOR, self._show)
        model.changed.connect(self._check)
        settings.changed.connect(self._check_if_switched)
        findings.learned.connect(self._show)
        self._check()

    @property
    def is_on(self) -> bool:
        return self._settings.get(INDICATOR) and not self._model.is_viewing

    @property
    def is_checking(self) -> bool:
        return self._inquiry.is_busy

    @property
    def outlook(self) -> Outlook:
        proofs = self._findings.proofs
        return proofs.outlook(proofs.game.cursor)

    def _check_if_switched(self, key: object) -> None:
        if key == INDICATOR:
            self._check()

    def _check(self) -> None:
        self._inquiry.cancel()
        if self.is_on and not self._model.position.unknown:
            self._model.note_aid(Aid.INDICATOR)
            if self.outlook is Outlook.NOT_KNOWN:
                self._inquiry.start(self._findings.search(LOOK), self._findings.learn)
        self.changed.emit()

    def _show(self) -> None:
        if self.outlook is not Outlook.NOT_KNOWN:
            self._inquiry.cancel()
        self.changed.emit()
