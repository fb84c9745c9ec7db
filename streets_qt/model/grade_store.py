"""Grading finished games in spare moments, for the statistics of skill and for practice."""

import time
from functools import partial
from sqlite3 import Connection
from typing import Final

from PySide6.QtCore import QObject, QTimer

from streets_qt.coach.grades import Report
from streets_qt.coach.grading import grade_game
from streets_qt.coach.mistakes import mistakes_of
from streets_qt.coach.time_limits import PROOF, Budgets
from streets_qt.coach.verdicts import Searcher, Verdicts
from streets_qt.engine.record import Aid, GameRecord, Kind
from streets_qt.engine.skill import Skill
from streets_qt.model.archive import Archive
from streets_qt.model.settings import GRADE_WHEN_IDLE, Settings
from streets_qt.model.solver_thread import Priority, SolverClient, SolverThread
from streets_qt.solver import Cancel
from streets_qt.solver.fair.plans import fair_game
from streets_qt.storage import saved_games, skills
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.rows import Winnability

_LEAST_DECISIONS: Final = 5
"""A game that is given up sooner would only flatter the accuracy."""

_QUIET_MS: Final = 10_000
_BUSY_MS: Final = 60_000
_LEAST_SHARE_OF_A_CORE: Final = 0.7
_SECONDS_TO_TELL: Final = 1.0
"""A thread that gets less than that share over so long is keeping other programs waiting."""


class _Grading:
    """The work on one game. If it is interrupted, it goes on afterwards from where it was."""

    def __init__(self, record: GameRecord, budgets: Budgets) -> None:
        self._record = record
        self._budgets = budgets
        self._report = Report(())
        self._verdicts = Verdicts.of(record.line)
        self._fair_position = record.line.opening
        self._has_deal = bool(record.deal) and not record.is_side_game
        self._skill = Skill()

    def run(self, cancel: Cancel) -> bool:
        """On the solver's thread. False if it stopped because the machine is busy."""
        record, nodes = self._record, self._budgets.fair_nodes
        began, worked = time.monotonic(), time.thread_time()

        def is_crowded() -> bool:
            passed = time.monotonic() - began
            is_timed = self._budgets.nodes_a_second is None and passed > _SECONDS_TO_TELL
            return is_timed and time.thread_time() - worked < _LEAST_SHARE_OF_A_CORE * passed

        known = self._report.dump() if self._report.judgements else record.review
        for report in grade_game(record.line, known, nodes=nodes, cancel=cancel):
            self._report = report
            if is_crowded():
                return False
        if self._has_deal:
            for plan in fair_game(self._fair_position, nodes=nodes, cancel=cancel):
                # A plan that was cut short is not the fair one.
                if cancel.is_set() or is_crowded():
                    return False
                self._fair_position = self._fair_position.after_line(plan)
            self._verdicts = self._verdicts.with_proofs(record.proofs)
            if not (self._is_winnable or self._verdicts.is_lost(0) or cancel.is_set()):
                self._verdicts = Searcher(self._budgets, cancel).search(self._verdicts, 0, PROOF)
        self._skill = self._sum_up(cancel)
        return True

    def store(self, db: Connection) -> None:
        game_id = self._record.id
        saved_games.put_review(db, game_id, self._report.dump())
        # A review may have proven more meanwhile.
        verdicts = self._verdicts.with_proofs(saved_games.find_proofs(db, game_id))
        saved_games.put_proofs(db, game_id, verdicts.proofs)
        if self._has_deal:
            found = Winnability.WINNABLE if self._is_winnable else Winnability.NO_WIN_FOUND
            saved_games.note_analysis(db, game_id, found)
        skills.put_skill(db, game_id, self._skill)

    @property
    def _is_winnable(self) -> bool:
        is_known = self._record.known_winnable or self._verdicts.is_winnable(0)
        return is_known or self._fair_position.is_won

    def _sum_up(self, cancel: Cancel) -> Skill:
        """The solver's moves are not the player's, and a continued game repeats another's.

        A hint that has seen the stock may look like a mistake.
        """
        record, report = self._record, self._report
        is_own = Aid.SOLVER_PLAY not in record.aids and record.kind is not Kind.CONTINUED
        return Skill(
            report.accuracy if is_own and len(report.graded) >= _LEAST_DECISIONS else None,
            self._fair_position.is_won if self._has_deal else None,
            self._verdicts.is_lost(0),
            tuple(mistakes_of(report, self._budgets.fair_nodes, cancel))
            if is_own and Aid.HINT not in record.aids
            else (),
        )


class Grader(QObject):
    """Takes the newest game first, once the player has left the table alone for a while.

    When every game is graded it has no timer running.
    """

    def __init__(
        self, settings: Settings, archive: Archive, thread: SolverThread, budgets: Budgets
    ) -> None:
        super().__init__()
        self._settings = settings
        self._archive = archive
        self._budgets = budgets
        self._client = SolverClient(thread, Priority.GRADING, self._pass_over)
        self._game_id = ""
        self._grading: _Grading | None = None
        self._may_have_work = True
        self._is_asking = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.go_on)
        archive.history_changed.connect(self._note_change)
        settings.changed.connect(self._follow_setting)
        self.postpone()

    @property
    def is_resting(self) -> bool:
        return not (self._is_asking or self._client.is_busy or self._timer.isActive())

    def postpone(self, milliseconds: int = _QUIET_MS) -> None:
        self._client.cancel()
        self._timer.stop()
        if self._is_wanted:
            self._timer.start(milliseconds)

    def go_on(self) -> None:
        """Without waiting for quiet."""
        self._timer.stop()
        if self._is_wanted and not (self._is_asking or self._client.is_busy):
            self._is_asking = True
            self._archive.ask(skills.newest_ungraded).then(self._take_on, self._rest)

    def close(self) -> None:
        self._may_have_work = False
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

    def _take_on(self, game_id: str | None) -> None:
        if game_id is None:
            self._rest()
        elif game_id == self._game_id and self._grading:
            self._start(self._grading)
        else:
            self._game_id, self._grading = game_id, None
            self._archive.game(game_id).then(self._begin, self._note_unreadable)

    def _begin(self, record: GameRecord) -> None:
        self._grading = _Grading(record, self._budgets)
        self._start(self._grading)

    def _start(self, grading: _Grading) -> None:
        self._is_asking = False
        if self._is_wanted and not self._timer.isActive():
            self._client.start(grading.run, partial(self._end, grading))

    def _end(self, grading: _Grading, is_done: bool) -> None:
        if is_done:
            self._is_asking, self._grading = True, None
            self._archive.write(grading.store, is_counted=True).then(self._next, self._rest)
        else:
            self.postpone(_BUSY_MS)

    def _note_unreadable(self, error: StorageError) -> None:
        if error.trouble is Trouble.DAMAGED_GAME:
            self._pass_over()
        else:
            self._rest()

    def _pass_over(self) -> None:
        """A game that cannot be graded is not tried again."""
        self._is_asking = True
        put = partial(skills.put_skill, game_id=self._game_id, skill=Skill())
        self._archive.write(put).then(self._next, self._rest)

    def _next(self, _result: object) -> None:
        self._is_asking = False
        if not self._timer.isActive():
            self.go_on()

    def _rest(self, _error: object = None) -> None:
        self._is_asking = self._may_have_work = False
        self._timer.stop()
