"""Asking for a hint, and showing it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from streets_qt.coach.hints import Advice, Basis, move_sentence
from streets_qt.coach.next_turn import Hint
from streets_qt.engine.moves import Line
from streets_qt.engine.record import Aid
from streets_qt.features.hints.autoplay import Autoplay, Watching
from streets_qt.features.hints.back_to_winnable import BackToWinnable
from streets_qt.features.hints.chance import Chance
from streets_qt.features.hints.hint_search import HintSearch
from streets_qt.features.hints.indicator import Indicator
from streets_qt.features.hints.long_search import LongSearch
from streets_qt.model.game_model import Change
from streets_qt.model.settings import auto_lift_key
from streets_qt.ui.art.icons import Icon
from streets_qt.ui.coach_panel import Remark
from streets_qt.ui.feature import Feature
from streets_qt.ui.table.highlights import Mark


class HintsFeature(Feature):
    """Marks the hint on the table and says it in the coach's panel. Enter plays it.

    While the solver plays by itself, the status bar has the words, or the panel would flicker.
    """

    def set_up(self) -> None:
        self.hints = hints = HintSearch(self)
        self._add_commands()
        Chance(self.window, self.session).plan_adopted.connect(self._adopt)
        BackToWinnable(self.window, self.session)
        long_search = LongSearch(self.window, self.session)
        Indicator(self.window, self.session).left_open.connect(long_search.begin_unasked)
        self._autoplay = Autoplay(self.window, self.session, hints)
        # Someone tapping H and Enter in turn can be quicker than the search.
        self._early_enter = QShortcut(self.table)
        self._early_enter.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._early_enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
        self._early_enter.activated.connect(self._accept_early)
        self._is_accepted = False
        self.table.hint_accepted.connect(hints.play)
        hints.searching.connect(self._say_searching)
        hints.advised.connect(self._show)
        hints.withdrawn.connect(self._clear)
        hints.left_open.connect(long_search.begin_unasked)
        self.session.plan_chosen.connect(self._follow_plan)
        self.settings.changed.connect(self._withdraw_if_lifts_differ)

    def follow(self, change: Change) -> None:
        self.hints.follow(change)

    def refresh(self) -> None:
        self.menus.refresh()
        text = self.tr("Ask for a hint, or try a move before you play it.")
        names = ("fair-hint", "other-plans", "what-about", "tutor", "chance")
        self.panel.rest_with(Remark(self.tr("Coach"), "", text, [self.menus[n] for n in names]))
        self._early_enter.setEnabled(self.hints.is_searching)

    def interrupt(self) -> None:
        self.hints.withdraw()

    def _add_commands(self) -> None:
        model, hints, add = self.model, self.hints, self.menus.hints.add
        text, ask = self.tr("Peeking &Hint (Sees Hidden Cards)"), partial(self._ask, Aid.HINT)
        hint = add("hint", text, ask, "H", picture=Icon.HINT)
        hint.setIconText(self.tr("Peeking Hint"))
        hint.setToolTip(self.tr("The next move of a win. It may look at hidden cards. (H)"))
        text, ask = self.tr("&Fair Hint (Sees What You See)"), partial(self._ask, Aid.FAIR_HINT)
        fair = add("fair-hint", text, ask, "Shift+H", picture=Icon.FAIR_HINT)
        fair.setIconText(self.tr("Fair Hint"))
        fair.setToolTip(self.tr("A good move, from what you can see. (Shift+H)"))
        for command in (hint, fair):
            command.enable_when(lambda: not (model.is_paused or model.position.is_won))
        add = self.menus.answers.add
        play = add("play-hint", self.tr("Play It"), hints.play)
        play.setToolTip(self.tr("Play the hint (Enter)"))
        play.enable_when(lambda: bool(hints.advice and hints.advice.hint))
        add("show-plan", self.tr("Show the Plan"), self._show_plan, "V").enable_when(
            self._has_more_to_show
        )

    def _ask(self, aid: Aid) -> None:
        self.panel.claim(self.interrupt)
        self.hints.ask(aid)
        self.refresh()

    def _follow_plan(self, plan: Line) -> None:
        self.panel.claim(self.interrupt)
        self.hints.choose(plan)

    def _adopt(self, plan: Line) -> None:
        self._follow_plan(plan)
        if self._has_more_to_show():
            self._show_plan()

    def _withdraw_if_lifts_differ(self, key: object) -> None:
        """What a hint holds back depends on the auto-lift setting."""
        if key == auto_lift_key(self.model.variant):
            self.hints.withdraw()

    def _has_more_to_show(self) -> bool:
        advice = self.hints.advice
        return bool(advice and advice.hint and not advice.is_one_action)

    def _show_plan(self) -> None:
        if (advice := self.hints.advice) and advice.hint:
            self.window.plan_preview.show(self.model.game, advice.hint.plan, self._show_again)

    def _show_again(self) -> None:
        if self.hints.advice:
            self._show(self.hints.advice)

    def _accept_early(self) -> None:
        self._is_accepted = True

    def _say_searching(self, is_longer: bool) -> None:
        if is_longer:
            self.messages.say(self.tr("Looking harder for a win… Shift+H gives a fair hint now."))
        else:
            self.messages.say(self.tr("Looking for a win…"), announce=False)

    def _show(self, advice: Advice) -> None:
        if advice.hint:
            self.table.mark(Mark(advice.hint.action, advice.hint.hold))
        elif not self.model.is_stuck:
            # Most games end so: moves are left, but they lead nowhere.
            self.session.hints_ended.emit()
        self.refresh()
        if advice.hint and self._autoplay.state is Watching.OFF:
            self.messages.say("")
            self.panel.say(self, self._remark(advice, advice.hint))
        else:
            self.messages.say(advice.in_brief)
        if self._is_accepted:
            self.hints.play()

    def _remark(self, advice: Advice, hint: Hint) -> Remark:
        names: tuple[str, ...] = ("play-hint", "show-plan", "other-plans")
        names += ("search-longer",) * (advice.basis is Basis.NO_WIN_FOUND)
        names += ("back-to-winnable",) * (advice.basis is Basis.PROVEN_LOST)
        offers = [self.menus[name] for name in names if self.menus[name].isEnabled()]
        point, reason = move_sentence(advice.position, hint), hint.reason
        close = self.hints.withdraw
        return Remark(advice.heading, point, str(reason), offers, dismiss=close, cards=reason.cards)

    def _clear(self) -> None:
        self._is_accepted = False
        self.window.plan_preview.drop()
        self.panel.withdraw(self)
        self.table.mark()
        self.messages.say("")
        self.refresh()
