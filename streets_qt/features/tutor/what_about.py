"""What About My Move: judging a move instead of playing it."""

from functools import partial

from streets_qt.coach.grade_words import cards_meant, grade_name, judgement_sentences
from streets_qt.coach.grades import Judged
from streets_qt.engine import words
from streets_qt.engine.actions import first_action
from streets_qt.engine.observation import until_unseen
from streets_qt.engine.record import Aid
from streets_qt.model.attempt import Attempt
from streets_qt.model.game_model import Change
from streets_qt.model.solver_thread import Priority
from streets_qt.ui.coach_panel import Remark
from streets_qt.ui.feature import Feature
from streets_qt.ui.table.highlights import Mark, MarkStyle


class WhatAbout(Feature):
    """Once asked, it takes the player's moves. Each is dotted, and a better one is solid."""

    def set_up(self) -> None:
        self.is_asked = False
        self._client = self.solver_client(Priority.HINT, self.interrupt)
        self._play = self.offer(self.tr("Play My Move"), self._play_attempt)
        self._better = self.offer(self.tr("Show the Better Plan"), self._show_better)
        self._attempt: Attempt | None = None
        self._answer: Judged | None = None
        text = self.tr("What About &My Move?")
        self._command = self.menus.hints.add("what-about", text, self._ask, "M")
        self._command.enable_when(lambda: self.model.is_in_play)

    def take(self, attempt: Attempt) -> bool:
        if self.is_asked:
            self._attempt, self._answer = attempt, None
            model, judge = self.model, self.session.grades.judge
            moves = attempt.moves(model.game, model.auto_lift)
            self._client.start(
                partial(judge, model.record.id, model.position, moves, 0), self._learn
            )
            self._show()
        return self.is_asked

    def follow(self, change: Change) -> None:
        self.interrupt()

    def interrupt(self) -> None:
        if self.is_asked:
            self._client.cancel()
            self.is_asked, self._attempt, self._answer = False, None, None
            self.table.mark()
            self.panel.withdraw(self)

    def _ask(self) -> None:
        self.interrupt()
        self.panel.claim(self.interrupt)
        self.is_asked = True
        text = self.tr("It will be compared with the best plan, and not played.")
        point = self.tr("Make a move on the table.")
        remark = Remark(self._command.iconText(), point, text, dismiss=self.interrupt)
        self.panel.say(self, remark)

    def _learn(self, answer: Judged) -> None:
        self._answer = answer
        self.model.note_aid(Aid.FAIR_HINT)
        self._show()

    def _show(self) -> None:
        if self._attempt is None:
            return
        position, action = self.model.position, self._attempt.action
        marks = [Mark(action, style=MarkStyle.PLAYED)]
        point, text, offers = self.tr("Judging…"), "", []
        if self._answer:
            judgement = self._answer.judgement
            point, text = f"{grade_name(judgement.grade)}.", judgement_sentences(*self._answer)
            offers = [self._play, self._better] if judgement.better else [self._play]
            if judgement.better and not judgement.shared:
                marks.append(Mark(first_action(position, judgement.better)[0]))
        self.table.mark(*marks)
        heading = words.action(position, action)
        if self._attempt.sends_all_home:
            heading = self.menus["send-all-home"].iconText()
        cards = cards_meant(*self._answer, position) if self._answer else ()
        remark = Remark(heading, point, text, offers, dismiss=self.interrupt, cards=cards)
        self.panel.say(self, remark)

    def _play_attempt(self) -> None:
        if self._attempt:
            self._attempt.play(self.model)

    def _show_better(self) -> None:
        if self._answer:
            plan = until_unseen(self.model.position, self._answer.judgement.better)
            self.window.plan_preview.show(self.model.game, plan, self._show)
