"""The Learn menu's practice: which exercise is on the table, its words and its marks."""

from functools import partial
from sqlite3 import Connection
from typing import Final

from PySide6.QtGui import QAction

from streets_qt.coach.principles import maxim
from streets_qt.coach.puzzles import Ending, Puzzle, nearest_with_puzzles
from streets_qt.engine.game import Game
from streets_qt.engine.record import GameRecord, Kind
from streets_qt.engine.skill import Principle
from streets_qt.engine.text.positions import read_position
from streets_qt.engine.variants import Variant
from streets_qt.features.practice.exercise import Exercise
from streets_qt.features.practice.pages import Command, Commands, page_of
from streets_qt.features.practice.problems import Lesson, Problems
from streets_qt.features.practice.puzzle_list import PuzzleList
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
from streets_qt.ui.art.icons import Icon
from streets_qt.ui.coach_panel import Remark
from streets_qt.ui.dialogs import open_dialog
from streets_qt.ui.feature import Feature
from streets_qt.ui.words import failure

_BANNER: Final = "retries"


class PracticeFeature(Feature):
    """An `exercise` lasts until the table shows anything else.

    It belongs to the session, so that it goes on through a change of language. One that is still
    waiting for the archive or for grades is given up at any change on the table.
    """

    def set_up(self) -> None:
        self.exercise = self.session.findChild(Exercise)
        self._offers: dict[str, QAction] = {}
        self._work: dict[str, Command] = {}
        self._spoken = ""
        self._question = Answer()
        self._awaited: GameRecord | None = None
        self._passed_over: set[str] = set()
        self._cancel = self.offer(self.tr("Cancel"), self._stop_waiting)
        self._commands = Commands(self._go_on_to_puzzles, self._list_puzzles, self._show_why)
        self._add_commands()
        for name in ("hint", "fair-hint"):
            self.menus[name].triggered.connect(self._help)
        self.table.hint_accepted.connect(self._play_hint)
        self.session.practice_wanted.connect(self._ask_for_retries)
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
            self.panel.withdraw(self)
            self._spoken = ""
            return
        page = page_of(self.exercise, self._commands)
        self._work = page.offers | {self.tr("Back to My Game"): self.model.stop_viewing}
        offers = list(map(self._offer_of, self._work))
        remark = Remark(page.heading, page.point, page.text, offers, cards=page.cards)
        self.table.mark(*page.marks)
        self.panel.say(self, remark, announce=str(remark) != self._spoken)
        self._spoken = str(remark)

    def _add_commands(self) -> None:
        section, text = self.menus.practice, self.tr("&Puzzles")
        section.add("puzzles", text, self._ask_for_puzzles, "Ctrl+P", picture=Icon.PUZZLE)
        lessons = section.add_submenu(self.tr("&Lessons"))
        for each in Principle:
            lessons.add(f"lesson-{each.value}", maxim(each), partial(self._teach, each))
        section.add("retry", self.tr("Retry My &Mistakes"), self._ask_for_retries, "Ctrl+Shift+R")
        section.add(
            "tutorial", self.tr("&Tutorial"), lambda: self._take_up(Tutorial(self.session)).next()
        )

    def _offer_of(self, text: str) -> QAction:
        """A button with the same words stays the same, and so keeps the keyboard."""
        if text not in self._offers:
            self._offers[text] = self.offer(text, lambda: self._work[text]())
        return self._offers[text]

    def _teach(self, principle: Principle) -> None:
        self._take_up(Lesson(self.session, principle)).next()

    def _show_why(self) -> None:
        if isinstance(self.exercise, Problems) and self.exercise.check:
            self.window.plan_preview.show(self.model.game, self.exercise.check.line, self.refresh)

    def _go_on_to_puzzles(self) -> None:
        lesson = self.exercise if isinstance(self.exercise, Lesson) else None
        self._ask_for_puzzles(lesson.problem.principle if lesson else None)

    def _ask_for_puzzles(self, principle: Principle | None = None) -> None:
        """They can be played while the saved results are out of reach."""

        def begin(results: list[PuzzleResult]) -> None:
            variant, puzzles = (
                nearest_with_puzzles(self.model.variant),
                Puzzles(self.session, results),
            )
            self._take_up(puzzles)
            if principle or not puzzles.resume():
                puzzles.choose(variant.name, principle)

        self._wait_for(self.session.archive.ask(puzzle_results)).then(begin, lambda _: begin([]))

    def _list_puzzles(self) -> None:
        if isinstance(self.exercise, Puzzles):
            dialog = PuzzleList(self.exercise.results, self.exercise.variant, self.window)
            dialog.chosen.connect(self._open_puzzle)
            open_dialog(dialog)

    def _open_puzzle(self, puzzle: Puzzle | Ending, principle: Principle | None) -> None:
        if isinstance(puzzle, Ending):
            self.model.open_side_game(Game(read_position(puzzle.text)), Kind.TYPED)
        elif isinstance(self.exercise, Puzzles):
            self.exercise.open(puzzle, principle)

    def _ask_for_retries(
        self, variant: Variant | None = None, principle: Principle | None = None
    ) -> None:
        """If no mistake against the `principle` is due, its lesson stands in."""
        name = variant.name if variant else None
        today, passed_over = local_date(), set(self._passed_over)

        def find(db: Connection) -> tuple[list[Retry], GameRecord | None]:
            due = due_mistakes(db, name, principle, today)
            ungraded = None if due or principle else newest_ungraded(db, name, passed_over)
            return due, load_record(db, ungraded) if ungraded else None

        def begin(found: tuple[list[Retry], GameRecord | None]) -> None:
            due, ungraded = found
            if due:
                self._take_up(Retries(self.session, due)).next()
            elif principle:
                self._teach(principle)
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
            "No mistake is waiting. They come from finished games in which you took no peeking "
            "hint, and one that you miss comes back the next day."
        )
        self.messages.notify(_BANNER, text, [self.menus["puzzles"]])
