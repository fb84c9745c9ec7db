"""Back to Winnable."""

from PySide6.QtCore import QObject, Signal

from streets_qt.coach.turning_point import find_last_win
from streets_qt.coach.verdicts import Searcher, Verdicts
from streets_qt.engine.record import Aid
from streets_qt.model.game_model import GameModel
from streets_qt.model.solver_thread import Priority, SolverClient, SolverThread
from streets_qt.model.verdict_store import VerdictStore


class BackToWinnable(QObject):
    """Undoes to the latest position with a known win.

    Signals:
        searching(bool): the search has begun, or is over for whatever reason.
        arrived(int): this many turns were undone, and none if the position has a win as it is.
        found_none(bool): no position has a known win; True if the deal is proven lost.
    """

    searching = Signal(bool)
    arrived = Signal(int)
    found_none = Signal(bool)

    def __init__(self, model: GameModel, verdicts: VerdictStore, thread: SolverThread) -> None:
        super().__init__()
        self._model = model
        self._verdicts = verdicts
        self._client = SolverClient(thread, Priority.ASKED, lambda: self.searching.emit(False))

    @property
    def can_go(self) -> bool:
        position = self._model.position
        return self._model.is_playable and not position.is_won and not position.unknown

    def go(self) -> None:
        verdicts, budgets = self._verdicts.current, self._verdicts.budgets
        if self.can_go and not self._client.is_busy:
            self._client.start(
                lambda cancel: find_last_win(Searcher(budgets, cancel), verdicts), self._arrive
            )
            self.searching.emit(True)

    def cancel(self) -> None:
        if self._client.is_busy:
            self._client.cancel()
            self.searching.emit(False)

    def _arrive(self, verdicts: Verdicts) -> None:
        self.searching.emit(False)
        self._verdicts.learn(verdicts.for_game(self._model.game))
        self._model.note_aid(Aid.BACK_TO_WINNABLE)
        if not verdicts.lines:
            self.found_none.emit(verdicts.is_lost(0))
            return
        undone = self._model.game.cursor - verdicts.last_win
        self._model.go_to(verdicts.last_win)
        self.arrived.emit(undone)
