"""Back to Winnable."""

from PySide6.QtCore import QObject

from streets_qt.model.coach.way_back import WayBack
from streets_qt.ui.host import Ending, Host, Menu


class WayBackFeature(QObject):
    """The menu item, which the banner of a stuck game offers too, and what came of it."""

    def __init__(self, host: Host, way_back: WayBack) -> None:
        super().__init__(host.window)
        self._host = host
        self._way_back = way_back
        self._action = host.add_action(
            Menu.COACH,
            self.tr("&Back to Winnable"),
            way_back.go,
            name="back-to-winnable",
            group=20,
            keys=["B"],
        )
        host.offer(Ending.STUCK, self._action)
        host.model.changed.connect(self._enable)
        host.model.paused_changed.connect(self._enable)
        way_back.searching.connect(self._say_searching)
        way_back.arrived.connect(self._say_arrived)
        way_back.found_none.connect(self._say_found_none)
        self._enable()

    def _enable(self) -> None:
        self._action.setEnabled(self._way_back.can_go)

    def _say_searching(self, is_searching: bool) -> None:
        self._host.say(self.tr("Looking for the last winnable position…") if is_searching else "")

    def _say_arrived(self, undone: int) -> None:
        if undone:
            text = self.tr(
                "Went back %n turn(s), to the last position with a known win.", "", undone
            )
        else:
            text = self.tr("This position can be won as it is. H gives a hint.")
        self._host.say(text)

    def _say_found_none(self, is_proven: bool) -> None:
        if is_proven:
            self._host.say(self.tr("This game was lost from the start."))
        else:
            self._host.say(
                self.tr("No win was found, even from the start. There may still be one.")
            )
