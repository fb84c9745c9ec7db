"""Showing a hint, and Back to Winnable. `model.coach` chooses them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from streets_qt.app.coach import Coach
from streets_qt.coach.hints import Advice, move_sentence
from streets_qt.coach.next_turn import Hint
from streets_qt.engine.actions import is_stuck
from streets_qt.engine.moves import Move
from streets_qt.engine.record import Aid
from streets_qt.features.hints.autoplay import Watching
from streets_qt.features.hints.back_to_winnable import BackToWinnable
from streets_qt.ui.coach_panel import CoachPanel, Remark
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import Menus
from streets_qt.ui.messages import Messages
from streets_qt.ui.plan_preview import PlanPreview
from streets_qt.ui.table.highlights import Mark
from streets_qt.ui.table.view import TableView


class HintFeature(Feature):
    """Marks the hint on the table and says it in the coach's panel. Enter plays it.

    While the solver plays by itself, the status bar has the words, so that no panel flickers.
    """

    def __init__(
        self,
        window: QWidget,
        menus: Menus,
        messages: Messages,
        table: TableView,
        panel: CoachPanel,
        preview: PlanPreview,
        coach: Coach,
        show_stuck: Callable[[str], None],
    ) -> None:
        super().__init__(window)
        self._menus = menus
        self._messages = messages
        self._table = table
        self._panel = panel
        self._preview = preview
        self._coach = coach
        self._hints = hints = coach.hints
        self._show_stuck = show_stuck
        menus.connect("hint", partial(self._ask, Aid.HINT))
        menus.connect("fair-hint", partial(self._ask, Aid.FAIR_HINT))
        menus.connect("play-hint", hints.play)
        menus.connect("show-plan", self._show_plan)
        # Someone tapping H and Enter in turn can be quicker than the search.
        self._early_enter = QShortcut(table)
        self._early_enter.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._early_enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
        self._early_enter.activated.connect(self._accept_early)
        self._is_accepted = False
        table.hint_accepted.connect(hints.play)
        hints.searching.connect(self._say_searching)
        hints.advised.connect(self._show)
        hints.withdrawn.connect(self._clear)

    def adopt(self, plan: tuple[Move, ...]) -> None:
        """Give hints by a plan that the player has chosen, and show the whole of it."""
        self._hints.choose(plan)
        if self._has_more_to_show():
            self._show_plan()

    def refresh(self) -> None:
        advice = self._hints.advice
        self._menus["hint"].setEnabled(self._coach.can_advise)
        self._menus["fair-hint"].setEnabled(self._hints.can_advise)
        self._menus["play-hint"].setEnabled(bool(advice and advice.hint))
        self._menus["show-plan"].setEnabled(self._has_more_to_show())
        self._early_enter.setEnabled(self._hints.is_searching)

    def _ask(self, aid: Aid) -> None:
        self._coach.ask_for_hint(aid)
        self.refresh()

    def _has_more_to_show(self) -> bool:
        advice = self._hints.advice
        return bool(advice and advice.hint and not advice.is_one_action)

    def _show_plan(self) -> None:
        if (advice := self._hints.advice) and advice.hint:
            self._preview.show(advice.hint.plan, self._show_again)

    def _show_again(self) -> None:
        if self._hints.advice:
            self._show(self._hints.advice)

    def _accept_early(self) -> None:
        self._is_accepted = True

    def _say_searching(self, is_longer: bool) -> None:
        if is_longer:
            self._messages.say(self.tr("Looking harder for a win… Shift+H gives a fair hint now."))
        else:
            self._messages.say(self.tr("Looking for a win…"), announce=False)

    def _show(self, advice: Advice) -> None:
        if advice.hint:
            self._table.mark(Mark(advice.hint.action, advice.hint.hold))
        elif not is_stuck(advice.position):
            # Most games end so: moves are left, but they lead nowhere.
            self._show_stuck(self.tr("The hints end here. You can go back, or deal again."))
        self.refresh()
        if advice.hint and self._coach.autoplay.state is Watching.OFF:
            self._messages.say("")
            self._panel.say(self, self._remark(advice, advice.hint))
        else:
            self._messages.say(str(advice))
        if self._is_accepted:
            self._hints.play()

    def _remark(self, advice: Advice, hint: Hint) -> Remark:
        names = ("play-hint", "show-plan", "other-plans")
        offers = [self._menus[name] for name in names if self._menus[name].isEnabled()]
        point = move_sentence(advice.position, hint)
        return Remark(advice.heading, point, advice.reason, offers, dismiss=self._hints.withdraw)

    def _clear(self) -> None:
        self._is_accepted = False
        self._preview.end()
        self._panel.withdraw(self)
        self._table.mark()
        self._messages.say("")
        self.refresh()


class BackToWinnableFeature(Feature):
    """Says what came of the search."""

    def __init__(
        self, window: QWidget, menus: Menus, messages: Messages, back: BackToWinnable
    ) -> None:
        super().__init__(window)
        self._action = menus["back-to-winnable"]
        self._messages = messages
        self._back = back
        menus.connect("back-to-winnable", back.go)
        back.searching.connect(self._say_searching)
        back.arrived.connect(self._say_arrived)
        back.found_none.connect(self._say_found_none)

    def refresh(self) -> None:
        self._action.setEnabled(self._back.can_go)

    def _say_searching(self, is_searching: bool) -> None:
        text = self.tr("Looking for the last winnable position…")
        self._messages.say(text if is_searching else "")

    def _say_arrived(self, undone: int) -> None:
        if undone:
            text = self.tr(
                "Went back %n turn(s), to the last position with a known win.", "", undone
            )
        else:
            text = self.tr("This position can be won as it is. H gives a hint.")
        self._messages.say(text)

    def _say_found_none(self, is_proven: bool) -> None:
        if is_proven:
            text = self.tr("This game was lost from the start.")
        else:
            text = self.tr("No win was found, even from the start. There may still be one.")
        self._messages.say(text)
