"""Keeping track of cards: counting those not yet seen, and pointing out twins."""

from typing import Final

from PySide6.QtCore import Qt

from streets_qt.features.play.tracker_panel import TrackerPanel
from streets_qt.model.session import Session
from streets_qt.model.settings import TRACKER, Key
from streets_qt.ui.feature import Feature
from streets_qt.ui.main_window import MainWindow

TWINS: Final = Key("coach/twins", False)


class Tracker(Feature):
    """Neither is an aid: they show only what anyone at the table could work out."""

    def __init__(self, window: MainWindow, session: Session) -> None:
        super().__init__(window, session)
        self._panel: TrackerPanel | None = None
        add, is_on = self.menus.counting.add_switch, self.settings.get
        add("tracker", self.tr("Show U&nseen Cards"), self._switch_panel, "T", is_on=is_on(TRACKER))
        text = self.tr("Point Out &Twins and Places")
        add("twins", text, self._switch_twins, "Shift+T", is_on=is_on(TWINS))
        self.table.set_twin_pointing(is_on(TWINS))

    def refresh(self) -> None:
        if self.settings.get(TRACKER):
            if self._panel is None:
                self._panel = TrackerPanel()
                self.window.add_panel(self._panel, Qt.Edge.RightEdge)
            self._panel.show()
            self._panel.count(None if self.model.is_paused else self.model.position)
        elif self._panel and not self._panel.isHidden():
            if self._panel.hasFocus():
                self.table.setFocus()
            self._panel.hide()

    def _switch_panel(self, is_on: bool) -> None:
        self.settings.set(TRACKER, is_on)
        self.refresh()

    def _switch_twins(self, is_on: bool) -> None:
        self.settings.set(TWINS, is_on)
        self.table.set_twin_pointing(is_on)
        text = self.tr("Point at a card to see its twin and where it could go.")
        self.messages.say(text if is_on else "")
