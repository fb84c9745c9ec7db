"""The winnability indicator in the status bar."""

from PySide6.QtCore import QObject

from streets_qt.model.coach.indicator import INDICATOR, Indicator
from streets_qt.model.coach.proofs import Outlook
from streets_qt.ui.coach import outlooks
from streets_qt.ui.host import Host, Menu


class IndicatorFeature(QObject):
    """A screen reader hears the outlook when it changes, not after every move."""

    def __init__(self, host: Host, indicator: Indicator) -> None:
        super().__init__(host.window)
        self._host = host
        self._indicator = indicator
        self._announced: Outlook | None = None
        self._checking = self.tr("Checking…")
        self._widget = outlooks.OutlookLabel(Outlook.NOT_KNOWN)
        self._widget.setObjectName("indicator")
        texts = (self._checking, *map(outlooks.name, Outlook))
        widest = max(map(self._widget.fontMetrics().horizontalAdvance, texts))
        self._widget.label.setMinimumWidth(widest)
        host.add_status_widget(self._widget)
        host.add_action(
            Menu.COACH,
            self.tr("Show Whether It Can Be &Won"),
            self._switch,
            name="indicator",
            group=30,
            keys=["Ctrl+I"],
            checked=host.settings.get(INDICATOR),
        )
        indicator.changed.connect(self._show)
        self._show()

    def _switch(self, is_on: bool) -> None:
        self._host.settings.set(INDICATOR, is_on)
        text = self.tr("While the indicator is on, a win counts as aided.")
        self._host.say(text if is_on else "")

    def _show(self) -> None:
        indicator = self._indicator
        self._widget.setVisible(indicator.is_on)
        if not indicator.is_on:
            self._announced = None
            return
        outlook = indicator.outlook
        self._widget.show_outlook(outlook, self._checking if indicator.is_checking else "")
        self._widget.setToolTip(self._meaning(outlook))
        if not indicator.is_checking and outlook is not self._announced:
            self._announced = outlook
            self._host.table.announce(self._meaning(outlook))

    def _meaning(self, outlook: Outlook) -> str:
        return {
            Outlook.WINNABLE: self.tr("A win has been found from this position."),
            Outlook.NOT_KNOWN: self.tr("It is not known whether this position can be won."),
            Outlook.LOST: self.tr("This position is proven lost."),
        }[outlook]
