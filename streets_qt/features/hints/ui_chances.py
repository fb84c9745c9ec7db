"""The chance of winning in the status bar, and the best plans with theirs."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from streets_qt.app.coach import Coach
from streets_qt.coach.grade_words import chance_label, plan_sentence
from streets_qt.coach.reason_words import percent, sentences
from streets_qt.coach.reasons import explain
from streets_qt.engine.moves import Move
from streets_qt.model.game_model import GameModel
from streets_qt.solver.fair.calibration import is_calibrated
from streets_qt.solver.fair.chance import Assessment
from streets_qt.translation import as_sentence
from streets_qt.ui.coach_panel import CoachPanel, Option, Remark
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import Menus
from streets_qt.ui.messages import Messages

_WORTH_ANNOUNCING: Final = 0.05
"""A screen reader hears the chance when it has moved so far, not after every move."""


class ChanceFeature(Feature):
    """`adopt` is given the plan that the player chooses."""

    def __init__(
        self,
        window: QWidget,
        menus: Menus,
        messages: Messages,
        panel: CoachPanel,
        model: GameModel,
        coach: Coach,
        adopt: Callable[[tuple[Move, ...]], None],
    ) -> None:
        super().__init__(window)
        self._menus = menus
        self._messages = messages
        self._panel = panel
        self._model = model
        self._chances = chances = coach.chances
        self._adopt = adopt
        self._announced = inf
        self._label = QLabel(textFormat=Qt.TextFormat.PlainText)
        self._label.setObjectName("status-chance")
        self._label.setContentsMargins(5, 0, 5, 0)
        self._label.setMinimumWidth(
            self._label.fontMetrics().horizontalAdvance(self._text(0.001)) + 12
        )
        self._label.setToolTip(self.tr("How likely fair hints are to win, from what you can see."))
        messages.add_to_status_bar(self._label)
        menus.connect_switch("chance", self._switch, chances.is_on)
        menus.connect("other-plans", coach.ask_for_plans)
        chances.changed.connect(self._show_chance)
        chances.planned.connect(self._show_plans)

    def refresh(self) -> None:
        model = self._model
        self._menus["other-plans"].setEnabled(model.is_playable and not model.position.is_won)
        self._panel.withdraw(self)
        self._show_chance()

    def _switch(self, is_on: bool) -> None:
        self._chances.switch(is_on)
        text = self.tr("While the chance is shown, a win counts as aided.")
        self._messages.say(text if is_on else "")

    def _text(self, chance: float | None) -> str:
        return chance_label(chance, self._model.variant)

    def _show_chance(self) -> None:
        assessment = self._chances.assessment
        self._label.setVisible(self._chances.is_shown)
        self._label.setText(self._text(assessment.chance if assessment else None))
        if not self._chances.is_shown:
            self._announced = inf
        elif assessment and abs(assessment.chance - self._announced) >= _WORTH_ANNOUNCING:
            self._announced = assessment.chance
            self._messages.announce(f"{self._label.text()}.")

    def _show_plans(self, assessment: Assessment) -> None:
        position = self._model.position
        options = [
            Option(
                percent(chance),
                as_sentence(plan_sentence(position, plan).removesuffix(".")),
                sentences(explain(position, plan)[:2]),
                partial(self._adopt, plan),
            )
            for plan, chance in assessment.plans
        ]
        if is_calibrated(position.variant):
            heading = self.tr("The best plans, with the chance that fair hints win")
        else:
            heading = self.tr("The best plans, with a rough chance that fair hints win")
        text = {
            0: self.tr("No move that helps was found."),
            1: self.tr("There is only one to offer here."),
        }.get(len(options), "")
        self._panel.say(self, Remark(heading, text=text, options=options))
