"""A pause hides the table and stops the clock."""

from PySide6.QtCore import QEvent, QObject

from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.feature import Feature


class Pause(Feature):
    def set_up(self) -> None:
        self._command = self.menus.pause.add_switch(
            "pause", self.tr("&Pause"), self.model.set_paused, "P", "Pause"
        )
        self._command.setIcon(icon(Icon.PAUSE))
        self._command.setAutoRepeat(False)
        self._command.enable_when(lambda: not self.model.is_viewing)

    def refresh(self) -> None:
        is_paused = self.model.is_paused
        self._command.setChecked(is_paused)
        if is_paused == self.table.table_scene.is_hidden:
            return
        self.table.set_hidden(is_paused)
        if is_paused:
            self.table.viewport().installEventFilter(self)
            self.messages.say(self.tr("Paused. Press P or click the table to go on."))
        else:
            self.table.viewport().removeEventFilter(self)
            self.messages.say(self.tr("The game goes on."))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click resumes as it ends, so that it cannot also move a card that was hidden."""
        if event.type() == QEvent.Type.MouseButtonRelease:
            self.model.set_paused(False)
        return False
