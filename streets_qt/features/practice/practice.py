"""Which exercise is on the table."""

from sqlite3 import Connection

from PySide6.QtCore import QObject, Signal

from streets_qt.coach.puzzles import nearest_with_puzzles
from streets_qt.engine.record import GameRecord
from streets_qt.engine.skill import MistakeKind
from streets_qt.engine.variants import Variant
from streets_qt.features.practice.exercise import Exercise
from streets_qt.features.practice.puzzles import Puzzles
from streets_qt.features.practice.retries import Retries
from streets_qt.features.practice.tutorial import Tutorial
from streets_qt.model.clock import local_date
from streets_qt.model.session import Session
from streets_qt.storage.practice import PuzzleResult, Retry, due_mistakes, puzzle_results
from streets_qt.storage.saved_games import load_record
from streets_qt.storage.skills import newest_ungraded


class Practice(QObject):
    """An `exercise` lasts until the table shows anything else.

    Signals:
        changed(): the exercise holds something else, with no change on the table.
        grading(): no mistake is due yet, and games that may have one are being graded.
        nothing_to_retry(): every finished game is graded, and no mistake is due.
        failed(StorageError): the mistakes are out of reach.
    """

    changed = Signal()
    grading = Signal()
    nothing_to_retry = Signal()
    failed = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.exercise: Exercise | None = None
        self._session = session
        self._model = session.model
        self._awaited: GameRecord | None = None
        self._tried_to_grade: set[str] = set()
        session.grades.ended.connect(self._look_again)
        session.grades.failed.connect(self._look_again)

    def begin_tutorial(self) -> None:
        self._take_up(Tutorial(self._session)).next()

    def begin_retries(
        self, variant: Variant | None = None, kind: MistakeKind | None = None
    ) -> None:
        """If no mistake of the `kind` is due, the puzzles of that theme stand in."""
        name = variant.name if variant else None
        today, tried = local_date(), set(self._tried_to_grade)

        def find(db: Connection) -> tuple[list[Retry], GameRecord | None]:
            due = due_mistakes(db, name, kind, today)
            ungraded = None if due or kind else newest_ungraded(db, name, tried)
            return due, load_record(db, ungraded) if ungraded else None

        def begin(found: tuple[list[Retry], GameRecord | None]) -> None:
            due, self._awaited = found
            if due:
                self._take_up(Retries(self._session, due)).next()
            elif kind:
                self.begin_puzzles(variant, kind)
            elif self._awaited:
                self._session.grades.grade(self._awaited)
                self.grading.emit()
            else:
                self.nothing_to_retry.emit()

        self._session.archive.ask(find).then(begin, self.failed.emit)

    def stop_waiting(self) -> None:
        """Give up waiting for games to be graded."""
        if self._awaited and self._awaited is self._session.grades.record:
            self._session.grades.stop()
        self._awaited = None

    def begin_puzzles(
        self, variant: Variant | None = None, theme: MistakeKind | None = None
    ) -> None:
        """They can be played while the saved results are out of reach."""

        def begin(results: list[PuzzleResult]) -> None:
            puzzles = Puzzles(self._session, results)
            self._take_up(puzzles)
            if theme or not puzzles.resume():
                puzzles.choose(nearest_with_puzzles(variant or self._model.variant).name, theme)

        self._session.archive.ask(puzzle_results).then(begin, lambda _error: begin([]))

    def end(self) -> None:
        if self.exercise:
            self._model.stop_viewing()

    def follow(self) -> None:
        self.stop_waiting()
        if self.exercise and self._model.is_practising:
            self.exercise.follow()
        else:
            self._leave()

    def _leave(self) -> None:
        if self.exercise:
            self.exercise.put_away()
            self.exercise.stop()
            self.exercise = None

    def _look_again(self, record: GameRecord) -> None:
        if record is self._awaited:
            self._tried_to_grade.add(record.id)
            self.begin_retries()

    def _take_up(self, exercise: Exercise) -> Exercise:
        self._leave()
        self.exercise = exercise
        exercise.changed.connect(self.changed)
        return exercise
