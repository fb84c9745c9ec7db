"""Finding out, in spare moments, which lost games could have been won."""

from typing import Final

from PySide6.QtCore import QObject, QTimer

from streets_qt.engine.record import GameRecord
from streets_qt.model.archive import Archive
from streets_qt.model.coach.verdict_store import VerdictStore
from streets_qt.model.solver_thread import Priority, SolverClient, SolverThread
from streets_qt.solver.efforts import PROOF
from streets_qt.solver.verdicts import Searcher, Verdicts

_QUIET_MS: Final = 3000
_MOST_AT_A_TIME: Final = 10


class LossChecker(QObject):
    """Checks the newest unchecked losses, each once, after the launch and after each game.

    It takes a few at a time, so that a long restored history never keeps a core busy.
    """

    def __init__(self, archive: Archive, verdicts: VerdictStore, thread: SolverThread) -> None:
        super().__init__()
        self._archive = archive
        self._verdicts = verdicts
        self._client = SolverClient(thread, Priority.LOSS_CHECK, self._rest)
        self._waiting: list[str] = []
        self._is_at_work = False
        self._timer = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._timer.timeout.connect(self.check)

    def check_soon(self) -> None:
        # The interpreted solver would slow the window down, unasked, and find little.
        if not self._verdicts.budgets.is_slow:
            self._timer.start()

    def check(self) -> None:
        if self._is_at_work:
            self.check_soon()
            return
        self._is_at_work = True
        self._archive.unanalysed_losses(_MOST_AT_A_TIME).then(self._take_on, self._rest)

    def close(self) -> None:
        self._timer.stop()
        self._waiting.clear()

    def _take_on(self, ids: list[str]) -> None:
        self._waiting = ids
        self._next()

    def _next(self, _error: object = None) -> None:
        if self._waiting:
            self._archive.game(self._waiting.pop(0)).then(self._search, self._next)
        else:
            self._rest()

    def _rest(self, _error: object = None) -> None:
        self._is_at_work = False

    def _search(self, record: GameRecord) -> None:
        known, budgets = self._verdicts.recall(record.line, record.proofs), self._verdicts.budgets

        def note(verdicts: Verdicts) -> None:
            self._verdicts.learn(verdicts)
            self._archive.note_proofs(record.id, self._verdicts.of(record.line).proofs)
            self._archive.note_analysis(record.id, verdicts.is_winnable(0))
            self._next()

        if known.is_decided(0):
            note(known)
        else:
            self._client.start(
                lambda cancel: Searcher(budgets, cancel).search(known, 0, PROOF), note
            )
