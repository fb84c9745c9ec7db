"""The indicator in the status bar, which says whether the game can still be won."""

from PySide6.QtWidgets import QWidget

from streets_qt.features.hints.indicator import Indicator
from streets_qt.solver import Verdict
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import Menus
from streets_qt.ui.messages import Messages
from streets_qt.ui.verdict_label import VerdictLabel, verdict_name


class IndicatorFeature(Feature):
    """A screen reader hears the verdict when it changes, not after every move."""

    def __init__(
        self, window: QWidget, menus: Menus, messages: Messages, indicator: Indicator
    ) -> None:
        super().__init__(window)
        self._messages = messages
        self._indicator = indicator
        self._announced: Verdict | None = None
        self._checking = self.tr("Checking…")
        self._widget = VerdictLabel(Verdict.UNKNOWN)
        self._widget.setObjectName("indicator")
        texts = (self._checking, *map(verdict_name, Verdict))
        widest = max(map(self._widget.fontMetrics().horizontalAdvance, texts))
        self._widget.label.setMinimumWidth(widest)
        messages.add_to_status_bar(self._widget)
        menus.connect_switch("indicator", self._switch, indicator.is_on)
        indicator.changed.connect(self.refresh)

    def refresh(self) -> None:
        indicator = self._indicator
        self._widget.setVisible(indicator.is_shown)
        if not indicator.is_shown:
            self._announced = None
            return
        verdict = indicator.verdict
        self._widget.show_verdict(verdict, self._checking if indicator.is_checking else "")
        self._widget.setToolTip(self._meaning(verdict))
        if not indicator.is_checking and verdict is not self._announced:
            self._announced = verdict
            self._messages.announce(self._meaning(verdict))

    def _switch(self, is_on: bool) -> None:
        self._indicator.switch(is_on)
        text = self.tr("While the indicator is on, a win counts as aided.")
        self._messages.say(text if is_on else "")

    def _meaning(self, verdict: Verdict) -> str:
        return {
            Verdict.WINNABLE: self.tr("A win has been found from this position."),
            Verdict.UNKNOWN: self.tr("It is not known whether this position can be won."),
            Verdict.LOST: self.tr("This position is proven lost."),
        }[verdict]
