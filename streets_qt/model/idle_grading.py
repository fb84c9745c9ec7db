"""Going through finished games in spare moments, for the statistics of skill and for practice."""

import time
from collections.abc import Iterator
from functools import partial
from sqlite3 import Connection
from typing import Final

from PySide6.QtCore import QObject, QTimer

from streets_qt.coach.time_limits import PROOF
from streets_qt.coach.verdicts import Searcher, Verdicts
from streets_qt.engine.position import Position
from streets_qt.engine.record import GameRecord
from streets_qt.engine.skill import Skill
from streets_qt.model.archive import Archive
from streets_qt.model.grade_store import GradeStore
from streets_qt.model.settings import GRADE_WHEN_IDLE, Settings
from streets_qt.model.solver_thread import Priority, SolverClient, SolverThread
from streets_qt.solver import Cancel
from streets_qt.solver.fair.plans import fair_game
from streets_qt.storage import saved_games, skills
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.rows import Winnability

_QUIET_MS: Final = 10_000
_BUSY_MS: Final = 60_000
_LEAST_SHARE_OF_A_CORE: Final = 0.7
_SECONDS_TO_TELL: Final = 1.0
"""Work that gets less than that share over so long is keeping other programs waiting."""


class IdleGrading(QObject):
    """Has each game graded, and then has fair hints play its deal, the newest game first.

    It starts once the player has left the table alone for a while, and goes on from where it was
    interrupted. When all is done it has no timer running.
    """

    def __init__(
        self, settings: Settings, archive: Archive, thread: SolverThread, grades: GradeStore
    ) -> None:
        super().__init__()
        self._settings = settings
        self._archive = archive
        self._grades = grades
        self._budgets = grades.budgets
        self._client = SolverClient(thread, Priority.GRADING, self._pass_over)
        self._game_id = ""
        self._fair_position: Position | None = None
        self._passed_over: set[str] = set()
        self._may_have_work = True
        self._is_working = False
        self._clocks = _clocks()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.go_on)
        archive.history_changed.connect(self._note_change)
        settings.changed.connect(self._follow_setting)
        grades.reported.connect(self._give_way_if_crowded)
        grades.ended.connect(self._follow_end)
        grades.failed.connect(self._follow_failure)
        self.postpone()

    @property
    def is_resting(self) -> bool:
        return not (self._is_working or self._timer.isActive())

    def postpone(self, milliseconds: int = _QUIET_MS) -> None:
        self._is_working = False
        self._client.cancel()
        if self._grades.priority is Priority.GRADING:
            self._grades.stop()
        self._timer.stop()
        if self._is_wanted:
            self._timer.start(milliseconds)

    def go_on(self) -> None:
        """Start now, without waiting for quiet."""
        self._timer.stop()
        if self._is_wanted and not self._is_working:
            self._next()

    def close(self) -> None:
        self._rest()
        self.postpone()

    @property
    def _is_wanted(self) -> bool:
        """The interpreted solver would slow the window down, unasked, and grade poorly."""
        is_on = self._settings.get(GRADE_WHEN_IDLE)
        return is_on and self._may_have_work and not self._budgets.is_slow

    def _note_change(self) -> None:
        self._may_have_work = True
        if self.is_resting:
            self.postpone()

    def _follow_setting(self, key: object) -> None:
        if key == GRADE_WHEN_IDLE:
            self.postpone(0)

    def _next(self, _result: object = None) -> None:
        if self._is_wanted and not self._timer.isActive():
            self._is_working = True
            query = partial(skills.newest_to_work_on, passed_over=frozenset(self._passed_over))
            self._archive.ask(query).then(self._take_on, self._rest)

    def _take_on(self, work: tuple[str, bool] | None) -> None:
        if work is None:
            self._rest()
            return
        game_id, is_graded = work
        if game_id != self._game_id:
            self._game_id, self._fair_position = game_id, None
        self._archive.game(game_id).then(partial(self._begin, is_graded), self._note_unreadable)

    def _begin(self, is_graded: bool, record: GameRecord) -> None:
        self._clocks = _clocks()
        if not self._is_working or self._grades.record:
            self.postpone()
        elif is_graded:
            self._play_deal(record)
        else:
            self._grades.grade(record, Priority.GRADING)

    def _play_deal(self, record: GameRecord) -> None:
        def play(cancel: Cancel) -> Iterator[Position]:
            position = self._fair_position or record.line.opening
            for plan in fair_game(position, nodes=self._budgets.fair_nodes, cancel=cancel):
                yield (position := position.after_line(plan))

        self._client.stream(play, self._note_progress, partial(self._decide_deal, record))

    def _note_progress(self, position: Position) -> None:
        self._fair_position = position
        self._give_way_if_crowded()

    def _decide_deal(self, record: GameRecord) -> None:
        """Where neither the player nor fair hints won, look for a win or a proof from the deal."""
        fair_hints_won = bool(self._fair_position and self._fair_position.is_won)
        is_winnable = fair_hints_won or record.known_winnable

        def search(cancel: Cancel) -> Verdicts:
            known = Verdicts.of(record.line).with_proofs(record.proofs)
            if is_winnable or known.is_decided(0):
                return known
            return Searcher(self._budgets, cancel).search(known, 0, PROOF)

        def put(verdicts: Verdicts, db: Connection) -> None:
            # A review may have proven more meanwhile.
            verdicts = verdicts.with_proofs(saved_games.find_proofs(db, record.id))
            saved_games.put_proofs(db, record.id, verdicts.proofs)
            has_win = is_winnable or verdicts.is_winnable(0)
            found = Winnability.WINNABLE if has_win else Winnability.NO_WIN_FOUND
            saved_games.note_analysis(db, record.id, found)
            skills.put_comparison(db, record.id, fair_hints_won, verdicts.is_lost(0))

        def store(verdicts: Verdicts) -> None:
            written = self._archive.write(partial(put, verdicts), is_counted=True)
            written.then(self._next, self._rest)

        self._client.start(search, store)

    def _give_way_if_crowded(self) -> None:
        passed, worked = (now - then for now, then in zip(_clocks(), self._clocks, strict=True))
        is_timed = self._budgets.nodes_a_second is None and passed > _SECONDS_TO_TELL
        if self._is_working and is_timed and worked < _LEAST_SHARE_OF_A_CORE * passed:
            self.postpone(_BUSY_MS)

    def _follow_end(self) -> None:
        if self._is_working and not self._client.is_busy:
            self._next()

    def _follow_failure(self, record: GameRecord) -> None:
        if self._is_working and record.id == self._game_id:
            self._pass_over()

    def _note_unreadable(self, error: StorageError) -> None:
        if error.trouble is Trouble.DAMAGED_GAME:
            self._pass_over()
        else:
            self._rest()

    def _pass_over(self) -> None:
        """A game that cannot be graded gets no figures, and holds up no other."""
        self._passed_over.add(self._game_id)
        put = partial(skills.put_skill, game_id=self._game_id, skill=Skill())
        self._archive.write(put).then(self._next, self._rest)

    def _rest(self, _error: object = None) -> None:
        self._is_working = self._may_have_work = False
        self._timer.stop()


def _clocks() -> tuple[float, float]:
    return time.monotonic(), time.process_time()
