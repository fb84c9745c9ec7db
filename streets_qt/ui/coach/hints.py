"""Hint and Fair Hint."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut

from streets_qt.engine.actions import is_stuck
from streets_qt.engine.record import Aid
from streets_qt.model.coach.advice import Advice
from streets_qt.model.coach.hint_service import HintService
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.host import Ending, Host, Menu
from streets_qt.ui.table.marks import Mark


class HintFeature(QObject):
    """Marks the hint on the table and says it in the status bar. Enter plays it."""

    def __init__(self, host: Host, hints: HintService) -> None:
        super().__init__(host.window)
        self._host = host
        self._hints = hints
        self._hint = host.add_action(
            Menu.COACH,
            self.tr("&Hint"),
            self._ask,
            name="hint",
            group=10,
            keys=["H"],
            icon=icon(Icon.HINT),
            toolbar=True,
        )
        self._hint.setToolTip(self.tr("The next move of a win. It may look at the stock. (H)"))
        self._fair_hint = host.add_action(
            Menu.COACH,
            self.tr("&Fair Hint"),
            self._ask_fairly,
            name="fair-hint",
            group=10,
            keys=["Shift+H"],
            icon=icon(Icon.FAIR_HINT),
            toolbar=True,
        )
        self._fair_hint.setToolTip(self.tr("A good move, from what you can see. (Shift+H)"))
        self._play = host.add_action(
            Menu.COACH, self.tr("&Play the Hint\tEnter"), hints.play, name="play-hint", group=10
        )
        # Someone tapping H and Enter in turn can be quicker than the search.
        self._early_enter = QShortcut(host.table)
        self._early_enter.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._early_enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
        self._early_enter.activated.connect(self._accept_early)
        self._is_accepted = False
        host.table.hint_accepted.connect(hints.play)
        host.model.changed.connect(self._enable)
        host.model.paused_changed.connect(self._enable)
        hints.searching.connect(self._say_searching)
        hints.advised.connect(self._show)
        hints.withdrawn.connect(self._clear)
        hints.worker.failed.connect(self._report)
        self._enable()
        if hints.advice:
            self._show(hints.advice)

    def _ask(self, aid: Aid = Aid.HINT) -> None:
        self._hints.ask(aid)
        self._enable()

    def _ask_fairly(self) -> None:
        self._ask(Aid.FAIR_HINT)

    def _accept_early(self) -> None:
        self._is_accepted = True

    def _enable(self) -> None:
        advice = self._hints.advice
        self._hint.setEnabled(self._hints.can_advise)
        self._fair_hint.setEnabled(self._hints.can_advise)
        self._play.setEnabled(bool(advice and advice.hint))
        self._early_enter.setEnabled(self._hints.is_searching)

    def _say_searching(self, is_harder: bool) -> None:
        if is_harder:
            self._host.say(self.tr("Looking harder for a win… Shift+H gives a fair hint now."))
        else:
            self._host.say(self.tr("Looking for a win…"), announce=False)

    def _show(self, advice: Advice) -> None:
        from streets_qt.ui.coach import hint_words

        if advice.hint:
            self._host.table.mark(Mark(advice.hint.action, advice.hint.hold))
        elif not is_stuck(advice.position):
            # Most games end so: moves are left, but they lead nowhere.
            text = self.tr("The hints end here. You can go back, or deal again.")
            self._host.show_ending(Ending.STUCK, text)
        self._host.say(hint_words.advice(advice))
        self._enable()
        if self._is_accepted:
            self._hints.play()

    def _clear(self) -> None:
        self._is_accepted = False
        self._host.table.mark()
        self._host.say("")
        self._enable()

    def _report(self, error: str) -> None:
        text = self.tr("The solver failed ({error}). Your game is safe, and the log has details.")
        self._host.notify("solver-failed", text.format(error=error), warning=True)
