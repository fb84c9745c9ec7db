"""The chance of winning in the status bar, and the best plans with theirs."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel

from streets_qt.coach.grade_words import chance_label, percent
from streets_qt.coach.other_plans import parting_of
from streets_qt.engine.observation import Observation
from streets_qt.engine.record import Aid
from streets_qt.model.game_model import Change
from streets_qt.model.settings import Key
from streets_qt.model.solver_thread import Priority
from streets_qt.solver import Cancel
from streets_qt.solver.fair.chance import MOST_PLANS, Assessment, assess
from streets_qt.ui.coach_panel import Option, Remark
from streets_qt.ui.feature import Feature
from streets_qt.ui.theme import scaled_font

SHOW_CHANCE: Final = Key("coach/chance", False)
_WORTH_ANNOUNCING: Final = 0.05
"""A screen reader hears the chance when it has moved so far, not after every move."""


class Chance(Feature):
    """Assesses each new position while the chance is shown, and any one when plans are asked for.

    Signals:
        plan_adopted(Line): the player has chosen this one of the plans.
    """

    plan_adopted = Signal(object)

    def set_up(self) -> None:
        self.chance: float | None = None
        self._client = self.solver_client(Priority.ASKED, self.refresh)
        self._planner = self.solver_client(Priority.ASKED, self.interrupt)
        self._announced = inf
        self._label = QLabel(textFormat=Qt.TextFormat.PlainText)
        self._label.setObjectName("status-chance")
        self._label.setContentsMargins(5, 0, 5, 0)
        self._label.setToolTip(self.tr("How likely fair hints are to win, from what you can see."))
        self._label.setFont(scaled_font(self._label.font(), 1, bold=True))
        self.panel.add_fact(self._label)
        plans = self.menus.answers.add("other-plans", self.tr("Other Plans"), self._ask, "O")
        plans.enable_when(lambda: self.model.is_in_play)
        text, is_on = self.tr("Show the &Chance of Winning"), self.settings.get(SHOW_CHANCE)
        add_switch = self.menus.indicators.add_switch
        switch = add_switch("chance", text, self._switch, "Ctrl+Shift+I", is_on=is_on)
        switch.setIconText(self.tr("Chance"))
        self._start_over()

    def follow(self, change: Change) -> None:
        self._start_over()

    def refresh(self) -> None:
        chance = self.chance
        self._label.setVisible(self._is_shown)
        self._label.setText(chance_label(chance))
        if not self._is_shown:
            self._announced = inf
        elif chance is not None and abs(chance - self._announced) >= _WORTH_ANNOUNCING:
            self._announced = chance
            self.table.announce(f"{self._label.text()}.")

    def interrupt(self) -> None:
        self._planner.cancel()
        self.panel.withdraw(self)

    @property
    def _is_shown(self) -> bool:
        """A review has chances of its own to show, and a won game needs none."""
        is_needless = self.model.is_viewing or self.model.position.is_won
        return self.settings.get(SHOW_CHANCE) and not is_needless

    def _switch(self, is_on: bool) -> None:
        self.settings.set(SHOW_CHANCE, is_on)
        self._start_over()
        self.refresh()
        text = self.tr("While the chance is shown, a win counts as aided.")
        self.messages.say(text if is_on else "")

    def _start_over(self) -> None:
        self.interrupt()
        self._client.cancel()
        self.chance = None
        if self._is_shown:
            self.model.note_aid(Aid.CHANCE)
            self._client.start(self._assessing(plans=0), self._learn)

    def _ask(self) -> None:
        self.panel.claim(self.interrupt)
        self._planner.start(self._assessing(plans=MOST_PLANS), self._show_plans)

    def _assessing(self, plans: int) -> Callable[[Cancel], Assessment]:
        seen, nodes = Observation(self.model.position), self.session.budgets.fair_nodes
        return lambda cancel: assess(seen, plans=plans, nodes=nodes, cancel=cancel)

    def _learn(self, assessment: Assessment) -> None:
        self.chance = assessment.chance
        self.refresh()

    def _show_plans(self, assessment: Assessment) -> None:
        if assessment.plans:
            self.model.note_aid(Aid.FAIR_HINT)
        parting = parting_of(self.model.position, [plan.moves for plan in assessment.plans])
        options = [
            Option(
                percent(chance), branch.moves, branch.gain, partial(self.plan_adopted.emit, plan)
            )
            for (plan, chance), branch in zip(assessment.plans, parting.branches, strict=True)
        ]
        heading = self.tr("Plans, with the chance that fair hints win")
        text = {
            0: self.tr("No move that helps was found."),
            1: self.tr("There is only one idea here."),
        }.get(len(options), parting.start)
        self.panel.say(self, Remark(heading, text=text, options=options, dismiss=self.interrupt))
