"""Showing and hiding the tracker of unseen cards."""

from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QObject, Qt

from streets_qt.model.settings import Key
from streets_qt.ui.host import Host, Menu

if TYPE_CHECKING:
    from streets_qt.ui.coach.tracker_panel import TrackerPanel

TRACKER: Final = Key("coach/tracker", False)


class TrackerFeature(QObject):
    """The tracker is no aid: it counts only what anyone at the table could count."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        self._panel: TrackerPanel | None = None
        host.add_action(
            Menu.COACH,
            self.tr("Show &Unseen Cards"),
            self._switch,
            name="tracker",
            group=30,
            keys=["T"],
            checked=host.settings.get(TRACKER),
        )
        host.model.changed.connect(self._show)
        host.model.paused_changed.connect(self._show)
        self._show()

    def _switch(self, is_on: bool) -> None:
        self._host.settings.set(TRACKER, is_on)
        self._show()

    def _show(self) -> None:
        if self._host.settings.get(TRACKER):
            model = self._host.model
            self._open_panel().count(None if model.is_paused else model.position)
        elif self._panel and not self._panel.isHidden():
            if self._panel.hasFocus():
                self._host.table.setFocus()
            self._panel.hide()

    def _open_panel(self) -> "TrackerPanel":
        if self._panel is None:
            from streets_qt.ui.coach.tracker_panel import TrackerPanel

            self._panel = TrackerPanel()
            self._host.add_panel(self._panel, Qt.Edge.RightEdge)
        self._panel.show()
        return self._panel
