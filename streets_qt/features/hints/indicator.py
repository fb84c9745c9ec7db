"""The indicator in the status bar, which says whether the game can still be won."""

from typing import Final

from PySide6.QtCore import Signal

from streets_qt.coach.time_limits import NORMAL
from streets_qt.coach.verdicts import Verdicts
from streets_qt.engine.record import Aid
from streets_qt.model.game_model import Change
from streets_qt.model.settings import Key
from streets_qt.model.solver_thread import Priority
from streets_qt.solver import Verdict
from streets_qt.ui.feature import Feature
from streets_qt.ui.verdict_label import VerdictLabel, verdict_name

INDICATOR: Final = Key("coach/indicator", False)


class Indicator(Feature):
    """Searches each new position once. A screen reader hears the verdict only when it changes.

    Signals:
        left_open(): the search of the position on the table settled nothing.
    """

    left_open = Signal()

    def set_up(self) -> None:
        self._client = self.solver_client(Priority.INDICATOR, self.refresh)
        self._announced: Verdict | None = None
        self._checking = self.tr("Checking…")
        self._widget = VerdictLabel(Verdict.UNKNOWN)
        self._widget.setObjectName("indicator")
        texts = (self._checking, *map(verdict_name, Verdict))
        widest = max(map(self._widget.fontMetrics().horizontalAdvance, texts))
        self._widget.label.setMinimumWidth(widest)
        self.window.status_bar.add_fact(self._widget)
        text, is_on = self.tr("Show Whether It Can Be &Won"), self.settings.get(INDICATOR)
        self.menus.indicators.add_switch("indicator", text, self._switch, "Ctrl+I", is_on=is_on)
        self.session.verdicts.learned.connect(self.refresh)
        self._check()

    @property
    def is_checking(self) -> bool:
        return self._client.is_busy

    def follow(self, change: Change) -> None:
        self._check()

    def refresh(self) -> None:
        self._widget.setVisible(self._is_shown)
        if not self._is_shown:
            self._announced = None
            return
        if (verdict := self._verdict) is not Verdict.UNKNOWN:
            self._client.cancel()
        self._widget.show_verdict(verdict, self._checking if self.is_checking else "")
        self._widget.setToolTip(self._meaning(verdict))
        if not self.is_checking and verdict is not self._announced:
            self._announced = verdict
            self.table.announce(self._meaning(verdict))

    @property
    def _is_shown(self) -> bool:
        """A review has verdicts of its own to show, and a won game needs none."""
        is_needless = self.model.is_viewing or self.model.position.is_won
        return self.settings.get(INDICATOR) and not is_needless

    @property
    def _verdict(self) -> Verdict:
        return self.session.verdicts.current.at_cursor

    def _switch(self, is_on: bool) -> None:
        self.settings.set(INDICATOR, is_on)
        self._check()
        self.refresh()
        text = self.tr("While the indicator is on, a win counts as aided.")
        self.messages.say(text if is_on else "")

    def _check(self) -> None:
        self._client.cancel()
        if self._is_shown and not self.model.position.unknown:
            self.model.note_aid(Aid.INDICATOR)
            if self._verdict is Verdict.UNKNOWN:
                self._client.start(self.session.verdicts.search(NORMAL), self._learn)

    def _learn(self, verdicts: Verdicts) -> None:
        self.session.verdicts.learn(verdicts)
        if self._verdict is Verdict.UNKNOWN:
            self.left_open.emit()

    def _meaning(self, verdict: Verdict) -> str:
        return {
            Verdict.WINNABLE: self.tr("A win has been found from this position."),
            Verdict.UNKNOWN: self.tr("It is not known whether this position can be won."),
            Verdict.LOST: self.tr("This position is proven lost."),
        }[verdict]
