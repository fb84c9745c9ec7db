"""Finding out, in spare moments, which lost games could have been won."""

from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QObject, QTimer

from streets_qt.engine.record import GameRecord
from streets_qt.model.archive import Archive
from streets_qt.model.coach.effort import Effort, Look
from streets_qt.model.coach.inquiry import Inquiry
from streets_qt.model.coach.proofs import Proofs
from streets_qt.model.coach.worker import Urgency, Worker

if TYPE_CHECKING:
    from streets_qt.solver import Cancel

_LOOK: Final = Look(2.0)
_QUIET_MS: Final = 3000
_MOST_AT_A_TIME: Final = 10


class Auditor(QObject):
    """Checks the newest unchecked losses, each once, after the launch and after each game.

    It takes a few at a time, so that a long restored history never keeps a core busy.
    """

    def __init__(
        self, archive: Archive, effort: Effort, worker: Worker, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._archive = archive
        self._effort = effort
        self._inquiry = Inquiry(worker, Urgency.AUDIT, self._rest)
        self._waiting: list[str] = []
        self._is_at_work = False
        self._timer = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._timer.timeout.connect(self.audit)

    def audit_soon(self) -> None:
        self._timer.start()

    def audit(self) -> None:
        if self._is_at_work:
            self.audit_soon()
            return
        self._is_at_work = True
        self._archive.unanalysed_losses(_MOST_AT_A_TIME).then(self._take_on, self._rest)

    def close(self) -> None:
        self._timer.stop()
        self._waiting.clear()

    def _take_on(self, ids: list[str]) -> None:
        # The interpreted solver would slow the window down, unasked, and find little.
        self._waiting = [] if ids and self._effort.is_slow else ids
        self._next()

    def _next(self, _error: object = None) -> None:
        if self._waiting:
            self._archive.game(self._waiting.pop(0)).then(self._check, self._next)
        else:
            self._rest()

    def _rest(self, _error: object = None) -> None:
        self._is_at_work = False

    def _check(self, record: GameRecord) -> None:
        effort = self._effort

        def has_win(cancel: "Cancel") -> bool:
            from streets_qt.model.coach.judge import Judge

            return bool(Judge(effort, cancel).examine(Proofs.of(record.line), 0, _LOOK).lines)

        def note(is_winnable: bool) -> None:
            self._archive.note_analysis(record.id, is_winnable)
            self._next()

        self._inquiry.start(has_win, note)
