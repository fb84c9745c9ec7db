"""Keeping track of cards: counting those not yet seen, and pointing out twins."""

from typing import TYPE_CHECKING, Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QWidget,
)

from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Key, Settings
from streets_qt.ui.feature import AddPanel, Feature
from streets_qt.ui.menus import Menus
from streets_qt.ui.messages import Messages
from streets_qt.ui.table.view import TableView

if TYPE_CHECKING:
    from streets_qt.features.play.tracker_panel import TrackerPanel

TRACKER: Final = Key("coach/tracker", False)
TWINS: Final = Key("coach/twins", False)


class Tracker(Feature):
    """Neither is an aid: they show only what anyone at the table could work out."""

    def __init__(
        self,
        window: QWidget,
        menus: Menus,
        messages: Messages,
        table: TableView,
        add_panel: AddPanel,
        model: GameModel,
        settings: Settings,
    ) -> None:
        super().__init__(window)
        self._messages = messages
        self._table = table
        self._add_panel = add_panel
        self._model = model
        self._settings = settings
        self._panel: TrackerPanel | None = None
        menus.connect_switch("tracker", self._switch_panel, settings.get(TRACKER))
        menus.connect_switch("twins", self._switch_twins, settings.get(TWINS))
        table.set_twin_pointing(settings.get(TWINS))

    def refresh(self) -> None:
        if self._settings.get(TRACKER):
            if self._panel is None:
                from streets_qt.features.play import tracker_panel  # noqa: PLC0415

                self._panel = tracker_panel.TrackerPanel()
                self._add_panel(self._panel, Qt.Edge.RightEdge)
            self._panel.show()
            self._panel.count(None if self._model.is_paused else self._model.position)
        elif self._panel and not self._panel.isHidden():
            if self._panel.hasFocus():
                self._table.setFocus()
            self._panel.hide()

    def _switch_panel(self, is_on: bool) -> None:
        self._settings.set(TRACKER, is_on)
        self.refresh()

    def _switch_twins(self, is_on: bool) -> None:
        self._settings.set(TWINS, is_on)
        self._table.set_twin_pointing(is_on)
        text = self.tr("Point at a card to see its twin and where it could go.")
        self._messages.say(text if is_on else "")
