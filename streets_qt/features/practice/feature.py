"""The Learn menu's practice: which exercise is on the table, its panel and its marks."""

from sqlite3 import Connection
from typing import Final

from PySide6.QtCore import Qt

from streets_qt.coach.puzzles import nearest_with_puzzles
from streets_qt.engine.record import GameRecord
from streets_qt.engine.skill import MistakeKind
from streets_qt.engine.variants import Variant
from streets_qt.features.practice.exercise import Exercise
from streets_qt.features.practice.pages import page_of
from streets_qt.features.practice.panel import PracticePanel
from streets_qt.features.practice.puzzles import Puzzles
from streets_qt.features.practice.retries import Retries
from streets_qt.features.practice.tutorial import Tutorial
from streets_qt.model.archive import Answer
from streets_qt.model.attempt import Attempt
from streets_qt.model.clock import local_date
from streets_qt.model.game_model import Change
from streets_qt.storage.errors import StorageError
from streets_qt.storage.practice import PuzzleResult, Retry, due_mistakes, puzzle_results
from streets_qt.storage.saved_games import load_record
from streets_qt.storage.skills import newest_ungraded
from streets_qt.ui.feature import Feature
from streets_qt.ui.table.table_box import remove_panel
from streets_qt.ui.words import failure

_BANNER: Final = "retries"
_LOW_WINDOW: Final = 1.85
"""Where the width is so many times the height, a panel beside the table leaves larger cards."""


class PracticeFeature(Feature):
    """An `exercise` lasts until the table shows anything else.

    It belongs to the session, so that it goes on through a change of language. One that is still
    waiting for the archive or for grades is given up at any change on the table.
    """

    def set_up(self) -> None:
        self.exercise = self.session.findChild(Exercise)
        self._panel: PracticePanel | None = None
        self._spoken = ""
        self._question = Answer()
        self._awaited: GameRecord | None = None
        self._passed_over: set[str] = set()
        self._cancel = self.offer(self.tr("Cancel"), self._stop_waiting)
        add = self.menus.practice.add
        add("retry", self.tr("Retry My &Mistakes"), self._ask_for_retries, "Ctrl+Shift+R")
        add("puzzles", self.tr("&Puzzles"), self._ask_for_puzzles, "Ctrl+P")
        add("tutorial", self.tr("&Tutorial"), lambda: self._take_up(Tutorial(self.session)).next())
        self.menus["hint"].triggered.connect(self._help)
        self.table.hint_accepted.connect(self._play_hint)
        self.session.retries_wanted.connect(self._ask_for_retries)
        self.session.grades.ended.connect(self._look_again)
        self.session.grades.failed.connect(self._look_again)
        if self.exercise:
            self.exercise.changed.connect(self.refresh)

    def take(self, attempt: Attempt) -> bool:
        if self.exercise:
            self.exercise.take(attempt.action)
        return self.exercise is not None

    def follow(self, change: Change) -> None:
        self._stop_waiting()
        if self.exercise and self.model.is_practising:
            self.exercise.follow()
        else:
            self._leave()

    def interrupt(self) -> None:
        self._stop_waiting()
        if self.exercise:
            self.exercise.put_away()

    def refresh(self) -> None:
        if self.exercise is None:
            if self._panel:
                remove_panel(self._panel, self.table)
                self._panel, self._spoken = None, ""
            return
        if self._panel is None:
            is_low = self.window.width() > _LOW_WINDOW * self.window.height()
            self._panel = PracticePanel(self.table, self.model.stop_viewing, is_beside=is_low)
            self.window.add_panel(self._panel, Qt.Edge.RightEdge if is_low else Qt.Edge.BottomEdge)
        page = page_of(self.exercise, self.menus)
        self.table.mark(*page.marks)
        self._panel.show_page(page, self.exercise)
        stock = self._panel.stock.accessibleName() if page.stock else ""
        if (spoken := f"{page.heading}. {page.text} {stock}") != self._spoken:
            self._spoken = spoken
            self.table.announce(spoken)

    def _ask_for_puzzles(
        self, variant: Variant | None = None, theme: MistakeKind | None = None
    ) -> None:
        """They can be played while the saved results are out of reach."""

        def begin(results: list[PuzzleResult]) -> None:
            puzzles = Puzzles(self.session, results)
            self._take_up(puzzles)
            if theme or not puzzles.resume():
                puzzles.choose(nearest_with_puzzles(variant or self.model.variant).name, theme)

        self._wait_for(self.session.archive.ask(puzzle_results)).then(begin, lambda _: begin([]))

    def _ask_for_retries(
        self, variant: Variant | None = None, kind: MistakeKind | None = None
    ) -> None:
        """If no mistake of the `kind` is due, the puzzles of that theme stand in."""
        name = variant.name if variant else None
        today, passed_over = local_date(), set(self._passed_over)

        def find(db: Connection) -> tuple[list[Retry], GameRecord | None]:
            due = due_mistakes(db, name, kind, today)
            ungraded = None if due or kind else newest_ungraded(db, name, passed_over)
            return due, load_record(db, ungraded) if ungraded else None

        def begin(found: tuple[list[Retry], GameRecord | None]) -> None:
            due, ungraded = found
            if due:
                self._take_up(Retries(self.session, due)).next()
            elif kind:
                self._ask_for_puzzles(variant, kind)
            elif ungraded:
                self._grade(ungraded)
            else:
                self._say_nothing_to_retry()

        self._wait_for(self.session.archive.ask(find)).then(begin, self._say_failed)

    def _grade(self, record: GameRecord) -> None:
        if self.exercise is None:
            self.model.stop_viewing()  # One game is graded at a time, so a review gives way.
        self._awaited = record
        self.session.grades.grade(record)
        text = self.tr("Looking for mistakes in the games that are not graded yet…")
        self.messages.notify(_BANNER, text, [self._cancel], closable=False)

    def _look_again(self, record: GameRecord, error: StorageError | None = None) -> None:
        if record is self._awaited and error:
            self._say_failed(error)
        elif record is self._awaited:
            self._passed_over.add(record.id)
            self._ask_for_retries()

    def _wait_for(self, question: Answer) -> Answer:
        self._question.blockSignals(True)
        self._question = question
        return question

    def _stop_waiting(self) -> None:
        self.messages.withdraw(_BANNER)
        self._question.blockSignals(True)
        if self._awaited and self._awaited is self.session.grades.record:
            self.session.grades.stop()
        self._awaited = None

    def _take_up(self, exercise: Exercise) -> Exercise:
        self._leave()
        self.exercise = exercise
        exercise.setParent(self.session)
        exercise.changed.connect(self.refresh)
        return exercise

    def _leave(self) -> None:
        if self.exercise:
            self.exercise.put_away()
            self.exercise.stop()
            self.exercise.setParent(None)
            self.exercise = None

    def _help(self) -> None:
        if self.exercise:
            self.exercise.help()

    def _play_hint(self) -> None:
        if self.exercise:
            self.exercise.play_hint()

    def _say_failed(self, error: StorageError) -> None:
        self.messages.notify(_BANNER, failure(error), warning=True)

    def _say_nothing_to_retry(self) -> None:
        text = self.tr(
            "No mistake is waiting. They come from finished games in which you did not use Hint, "
            "and one that you miss comes back the next day."
        )
        self.messages.notify(_BANNER, text, [self.menus["puzzles"]])
