"""Pause, which hides the table and stops the clock."""

from PySide6.QtCore import QEvent, QObject

from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.host import Host, Menu


class Pause(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        self._action = host.add_action(
            Menu.GAME,
            self.tr("&Pause"),
            host.model.set_paused,
            name="pause",
            group=30,
            keys=["P", "Pause"],
            icon=icon(Icon.PAUSE),
            checked=False,
        )
        self._action.setAutoRepeat(False)
        host.model.paused_changed.connect(self._show)
        host.model.changed.connect(self._enable)
        self._enable()
        if host.model.is_paused:
            self._show(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click resumes as it ends, so that it cannot also move a card that was hidden."""
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._host.model.set_paused(False)
        return False

    def _show(self, paused: bool) -> None:
        self._action.setChecked(paused)
        self._host.table.set_hidden(paused)
        if paused:
            self._host.table.viewport().installEventFilter(self)
            self._host.say(self.tr("Paused. Press P or click the table to go on."))
        else:
            self._host.table.viewport().removeEventFilter(self)
            self._host.say(self.tr("The game goes on."))

    def _enable(self) -> None:
        self._action.setEnabled(not self._host.model.is_viewing)
