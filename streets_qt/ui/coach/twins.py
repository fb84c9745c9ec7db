"""The switch for pointing out a card's twin."""

from typing import Final

from PySide6.QtCore import QObject

from streets_qt.model.settings import Key
from streets_qt.ui.host import Host, Menu

TWINS: Final = Key("coach/twins", False)


class TwinsFeature(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        host.add_action(
            Menu.COACH,
            self.tr("Point Out &Twins and Places"),
            self._switch,
            name="twins",
            group=30,
            keys=["Shift+T"],
            checked=host.settings.get(TWINS),
        )
        host.table.set_twin_pointing(host.settings.get(TWINS))

    def _switch(self, is_on: bool) -> None:
        self._host.settings.set(TWINS, is_on)
        self._host.table.set_twin_pointing(is_on)
        text = self.tr("Point at a card to see its twin and where it could go.")
        self._host.say(text if is_on else "")
