"""The one place that grades a game's decisions, and knows the grades."""

import json
from collections.abc import Iterator
from functools import partial
from sqlite3 import Connection
from typing import Final

from PySide6.QtCore import QObject, Signal

from streets_qt.coach.grades import Decision, Judged, Report, Rows, read_rows, recall
from streets_qt.coach.grading import grade_game, judge_decision
from streets_qt.coach.mistakes import skill_of
from streets_qt.coach.time_limits import Budgets
from streets_qt.engine.moves import Line
from streets_qt.engine.position import Position
from streets_qt.engine.record import GameRecord
from streets_qt.engine.skill import Skill
from streets_qt.model.archive import Archive
from streets_qt.model.solver_thread import Priority, SolverClient, SolverThread
from streets_qt.solver import Cancel
from streets_qt.storage import saved_games, skills

_MOST_GAMES: Final = 8


class GradeStore(QObject):
    """The review, the tutor, the retries and the idle grading all read and add here.

    So no decision is judged twice. One whole game is graded at a time: `record`, at `priority`.
    Once a finished game has all its grades, its accuracy and its mistakes are stored at once,
    for the history, the statistics and the retries.

    Signals:
        reported(GameRecord, Report): more of that game has been graded.
        ended(GameRecord): its grading is over, and all that came of it is stored.
        failed(GameRecord, StorageError | None): its grades could not be stored, or with no such
            error, its grading raised one.
    """

    reported = Signal(object, object)
    ended = Signal(object)
    failed = Signal(object, object)
    _judged = Signal(str, object)

    def __init__(self, archive: Archive, thread: SolverThread, budgets: Budgets) -> None:
        super().__init__()
        self.budgets = budgets
        self.record: GameRecord | None = None
        self.priority = Priority.GRADING
        self._archive = archive
        self._client = SolverClient(thread, self.priority, self._fail)
        self._by_game: dict[str, Rows] = {}
        self._judged.connect(self._learn_judgement)

    def judge(self, game_id: str, start: Position, moves: Line, at: int, cancel: Cancel) -> Judged:
        """Grade moves that were made or tried in a game. It runs on the solver's thread."""
        decision = Decision.of(start, moves, at)
        if judgement := recall(decision, self._by_game.get(game_id, {})):
            return Judged(decision, judgement)
        judged = Judged(decision, judge_decision(decision, self.budgets.fair_nodes, cancel))
        if not cancel.is_set():
            self._judged.emit(game_id, judged)
        return judged

    def grade(self, record: GameRecord, priority: Priority = Priority.ASKED) -> None:
        """Grade a whole game in place of any other, going on from all that is known of it."""
        self.stop()
        self.record, self.priority = record, priority

        def read(db: Connection) -> tuple[Rows, bool]:
            return _stored_rows(db, record.id), skills.has_skill(db, record.id)

        self._archive.ask(read).then(
            lambda stored: self._begin(record, *stored), lambda _: self._begin(record, {}, False)
        )

    def stop(self) -> None:
        """What has been graded so far is kept."""
        self._client.cancel()
        if self.record:
            self._save(self.record.id)
        self.record = None

    def _begin(self, record: GameRecord, stored: Rows, has_skill: bool) -> None:
        if record is not self.record or self._client.is_busy:
            return
        self._remember(record.id, stored)
        nodes, skill = self.budgets.fair_nodes, list[Skill]()
        threads = 1 if self.priority is Priority.GRADING else self.budgets.spare_threads

        def search(cancel: Cancel) -> Iterator[Report]:
            known = self._by_game.get(record.id)
            reports = grade_game(record.line, known, nodes=nodes, cancel=cancel, threads=threads)
            for report in reports:
                yield report
            if record.is_finished and not (has_skill or cancel.is_set()):
                skill[:] = [skill_of(record, report, nodes, cancel)]

        self._client.set_priority(self.priority)
        self._client.stream(
            search, partial(self._learn_report, record), lambda: self._end(record, *skill)
        )

    def _learn_report(self, record: GameRecord, report: Report) -> None:
        self._remember(record.id, report.rows)
        self.reported.emit(record, report)

    def _learn_judgement(self, game_id: str, judged: Judged) -> None:
        self._remember(game_id, Report((judged.decision,), (judged.judgement,)).rows)
        self._save(game_id)

    def _end(self, record: GameRecord, skill: Skill | None = None) -> None:
        self.stop()
        if skill is None:
            self.ended.emit(record)
            return
        put = partial(skills.put_skill, game_id=record.id, skill=skill)
        self._archive.write(put, is_counted=True).then(
            lambda _: self.ended.emit(record), lambda error: self.failed.emit(record, error)
        )

    def _fail(self) -> None:
        record = self.record
        self.stop()
        self.failed.emit(record, None)

    def _remember(self, game_id: str, rows: Rows) -> None:
        self._by_game[game_id] = self._by_game.pop(game_id, {}) | rows
        if len(self._by_game) > _MOST_GAMES:
            del self._by_game[next(iter(self._by_game))]

    def _save(self, game_id: str) -> None:
        def add(db: Connection) -> None:
            both = _stored_rows(db, game_id) | known
            saved_games.put_review(db, game_id, json.dumps(both, separators=(",", ":")))

        if known := self._by_game.get(game_id, {}):
            self._archive.write(add)


def _stored_rows(db: Connection, game_id: str) -> Rows:
    return read_rows(saved_games.find_review(db, game_id))
