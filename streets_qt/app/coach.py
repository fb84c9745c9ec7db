"""The parts of the coach, built together and told of each change in a fixed order."""

from PySide6.QtCore import QObject

from streets_qt.coach.time_limits import Budgets
from streets_qt.engine.moves import Move
from streets_qt.engine.record import Aid, GameRecord
from streets_qt.features.hints.autoplay import Autoplay
from streets_qt.features.hints.back_to_winnable import BackToWinnable
from streets_qt.features.hints.chances import Chances
from streets_qt.features.hints.hints import Hints
from streets_qt.features.hints.indicator import Indicator
from streets_qt.features.hints.long_search import LongSearch
from streets_qt.features.practice.practice import Practice
from streets_qt.features.review.review import Review
from streets_qt.features.tutor.tutor import Tutor, WhatAbout
from streets_qt.model.archive import Archive
from streets_qt.model.game_model import Change, GameModel
from streets_qt.model.grade_store import Grader
from streets_qt.model.settings import Settings, auto_lift_key
from streets_qt.model.solver_thread import SolverThread
from streets_qt.model.verdict_store import VerdictStore


class Coach(QObject):
    def __init__(
        self,
        model: GameModel,
        settings: Settings,
        archive: Archive,
        thread: SolverThread,
        budgets: Budgets,
    ) -> None:
        super().__init__()
        self._model = model
        self._archive = archive
        self.verdicts = VerdictStore(model, budgets)
        self.hints = Hints(model, self.verdicts, thread)
        self.indicator = Indicator(model, settings, self.verdicts, thread)
        self.back_to_winnable = BackToWinnable(model, self.verdicts, thread)
        self.long_search = LongSearch(model, self.verdicts, thread)
        self.chances = Chances(model, settings, thread, budgets)
        self.what_about = WhatAbout(model, thread, budgets)
        self.tutor = Tutor(model, settings, thread, budgets)
        self.autoplay = Autoplay(settings, self.hints)
        self.review = Review(model, self.verdicts, thread)
        self.practice = Practice(model, archive, thread, budgets)
        self.grader = Grader(settings, archive, thread, budgets)
        self.hints.left_open.connect(self.long_search.begin_unasked)
        self.indicator.left_open.connect(self.long_search.begin_unasked)
        self.tutor.taken_back.connect(self.hints.choose)
        self.review.graded.connect(self._note_grades)
        self.review.proved.connect(archive.note_proofs)
        self.review.proved_winnable.connect(archive.note_winnable)
        model.recorded.connect(self._note_ended_games)
        settings.changed.connect(self._withdraw_if_lifts_differ)

    @property
    def can_advise(self) -> bool:
        return self.hints.can_advise or self._model.is_practising

    def take(self, action: Move, hold_unsafe: bool) -> bool:
        """Hand a legal action of the player's to whoever it is for. False if nobody can use it."""
        advice = self.hints.advice
        if self.review.record:
            return self.review.try_action(action, hold_unsafe)
        if self.practice.exercise:
            self.practice.exercise.take(action)
        elif self.what_about.is_asked:
            self.what_about.consider(action, hold_unsafe)
        elif advice and advice.hint and advice.hint.action == action:
            self._model.play(action, hold_unsafe=hold_unsafe)
        else:
            self.tutor.play(action, hold_unsafe)
        return True

    def ask_for_hint(self, aid: Aid) -> None:
        self._drop_questions()
        if self.practice.exercise:
            self.practice.exercise.help()
        else:
            self.hints.ask(aid)

    def ask_for_plans(self) -> None:
        self._drop_questions()
        self.hints.withdraw()
        self.chances.ask_for_plans()

    def ask_what_about(self) -> None:
        self._drop_questions()
        self.hints.withdraw()
        self.what_about.ask()

    def follow(self, change: Change) -> None:
        """The table has changed. A hint that was taken passes its line on to the indicator."""
        self.grader.postpone()
        self.review.follow()
        self.practice.follow()
        self.back_to_winnable.cancel()
        self.long_search.follow()
        was_hinted = self.hints.follow(change)
        self.what_about.end()
        self.tutor.follow(change, was_hinted=was_hinted)
        self.chances.follow()
        self.indicator.check()

    def interrupt(self) -> None:
        """Drop what the player has asked for, as a pause does."""
        self.back_to_winnable.cancel()
        self.long_search.stop()
        self.hints.withdraw()
        self._drop_questions()

    def close(self) -> None:
        self.autoplay.stop()
        self.long_search.stop()
        self.grader.close()

    def _drop_questions(self) -> None:
        """The coach has one panel, so it answers one question at a time."""
        self.chances.drop_request()
        self.what_about.end()
        self.tutor.dismiss()

    def _withdraw_if_lifts_differ(self, key: object) -> None:
        """What a hint holds back depends on the auto-lift setting."""
        if key == auto_lift_key(self._model.variant):
            self.hints.withdraw()

    def _note_grades(self, game_id: str, text: str) -> None:
        self._model.note_review(game_id, text)
        self._archive.note_review(game_id, text)

    def _note_ended_games(self, records: tuple[GameRecord, ...]) -> None:
        for record in records:
            if record.is_finished:
                self.review.last_ended = record
