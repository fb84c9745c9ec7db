"""Back to Winnable."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from streets_qt.engine.record import Aid
from streets_qt.model.coach.findings import Findings
from streets_qt.model.coach.inquiry import Inquiry
from streets_qt.model.coach.proofs import Proofs
from streets_qt.model.coach.worker import Urgency, Worker
from streets_qt.model.game_model import GameModel

if TYPE_CHECKING:
    from streets_qt.solver import Cancel


class WayBack(QObject):
    """Undoes to the latest position with a known win. Any change on the table calls it off.

    Signals:
        searching(bool): the search has begun, or is over for whatever reason.
        arrived(int): this many turns were undone, and none if the position has a win as it is.
        found_none(bool): no position has a known win; True if the deal is proven lost.
    """

    searching = Signal(bool)
    arrived = Signal(int)
    found_none = Signal(bool)

    def __init__(
        self, model: GameModel, findings: Findings, worker: Worker, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._model = model
        self._findings = findings
        self._inquiry = Inquiry(worker, Urgency.ASKED, lambda: self.searching.emit(False))
        model.changed.connect(self.cancel)
        model.paused_changed.connect(self.cancel)

    @property
    def can_go(self) -> bool:
        position = self._model.position
        return self._model.is_playable and not position.is_won and not position.unknown

    def go(self) -> None:
        proofs, effort = self._findings.proofs, self._findings.effort

        def search(cancel: "Cancel") -> Proofs:
            from streets_qt.model.coach.analysis import find_last_win
            from streets_qt.model.coach.judge import Judge

            return find_last_win(Judge(effort, cancel), proofs)

        if self.can_go and not self._inquiry.is_busy:
            self._inquiry.start(search, self._arrive)
            self.searching.emit(True)

    def cancel(self) -> None:
        if self._inquiry.is_busy:
            self._inquiry.cancel()
            self.searching.emit(False)

    def _arrive(self, proofs: Proofs) -> None:
        self.searching.emit(False)
        self._findings.learn(proofs)
        self._model.note_aid(Aid.BACK_TO_WINNABLE)
        if not proofs.lines:
            self.found_none.emit(proofs.is_lost(0))
            return
        undone = self._model.game.cursor - proofs.last_win
        if undone:
            self._model.go_to(proofs.last_win)
        self.arrived.emit(undone)
