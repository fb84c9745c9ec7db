"""What the coach says of the player's own moves: What About My Move, and the tutor."""

from PySide6.QtWidgets import QWidget

from streets_qt.app.coach import Coach
from streets_qt.coach.grade_words import grade_name, judgement_sentences
from streets_qt.engine import words
from streets_qt.engine.actions import first_action
from streets_qt.engine.observation import until_unseen
from streets_qt.features.tutor.tutor import Tutor
from streets_qt.model.game_model import GameModel
from streets_qt.ui.coach_panel import CoachPanel, Remark
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import Menus
from streets_qt.ui.messages import Messages
from streets_qt.ui.plan_preview import PlanPreview
from streets_qt.ui.table.highlights import Mark, MarkStyle
from streets_qt.ui.table.view import TableView


class WhatAboutFeature(Feature):
    """The move asked about is dotted on the table, and a better one is solid."""

    def __init__(
        self,
        window: QWidget,
        menus: Menus,
        table: TableView,
        panel: CoachPanel,
        preview: PlanPreview,
        model: GameModel,
        coach: Coach,
    ) -> None:
        super().__init__(window)
        self._action = menus["what-about"]
        self._table = table
        self._panel = panel
        self._preview = preview
        self._model = model
        self._what_about = what_about = coach.what_about
        self._play = self._offer(self.tr("Play My Move"), what_about.play)
        self._better = self._offer(self.tr("Show the Better Plan"), self._show_better)
        menus.connect("what-about", coach.ask_what_about)
        what_about.changed.connect(self._show)

    def refresh(self) -> None:
        self._action.setEnabled(self._model.is_playable and not self._model.position.is_won)

    def _show(self) -> None:
        asked, position = self._what_about, self._model.position
        self._table.mark()
        if not asked.is_asked:
            self._panel.withdraw(self)
        elif asked.action is None:
            point = self.tr("Make a move on the table.")
            text = self.tr("It will be compared with the best plan, and not played.")
            self._panel.say(self, Remark(self._action.iconText(), point, text, dismiss=asked.end))
        elif asked.answer is None:
            self._table.mark(Mark(asked.action, style=MarkStyle.PLAYED))
            heading = words.action(position, asked.action)
            self._panel.say(self, Remark(heading, self.tr("Judging…"), dismiss=asked.end))
        else:
            judgement, marks = asked.answer.judgement, [Mark(asked.action, style=MarkStyle.PLAYED)]
            if judgement.better and not judgement.shared:
                marks.append(Mark(first_action(position, judgement.better)[0]))
            self._table.mark(*marks)
            remark = Remark(
                words.action(position, asked.action),
                f"{grade_name(judgement.grade)}.",
                judgement_sentences(asked.answer.decision, judgement),
                [self._play, self._better] if judgement.better else [self._play],
                dismiss=asked.end,
            )
            self._panel.say(self, remark)

    def _show_better(self) -> None:
        if answer := self._what_about.answer:
            plan = until_unseen(self._model.position, answer.judgement.better)
            self._preview.show(plan, self._show)


class TutorFeature(Feature):
    def __init__(
        self, window: QWidget, menus: Menus, messages: Messages, panel: CoachPanel, tutor: Tutor
    ) -> None:
        super().__init__(window)
        self._messages = messages
        self._panel = panel
        self._tutor = tutor
        self._offers = (
            self._offer(self.tr("Take It Back"), tutor.take_back),
            self._offer(self.tr("Play On"), tutor.play_on),
        )
        menus.connect_switch("tutor", self._switch, tutor.is_on)
        tutor.changed.connect(self._show)

    def _switch(self, is_on: bool) -> None:
        self._tutor.switch(is_on)
        text = self.tr("The tutor will stop you after a blunder. A win counts as aided.")
        self._messages.say(text if is_on else "")

    def _show(self) -> None:
        if warning := self._tutor.warning:
            remark = Remark(
                self.tr("Tutor"),
                self.tr("That is a blunder."),
                judgement_sentences(warning.decision, warning.judgement),
                self._offers,
                dismiss=self._tutor.dismiss,
            )
            self._panel.say(self, remark)
        else:
            self._panel.withdraw(self)
