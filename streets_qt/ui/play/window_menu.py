"""The window's own affairs: its size, full screen, Preferences and Quit."""

from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QByteArray, QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog

from streets_qt.model.settings import Key
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.host import Host, Menu

if TYPE_CHECKING:
    from streets_qt.ui.dialogs.preferences import PreferencesDialog

GEOMETRY: Final = Key("window/geometry", "")


class WindowMenu(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        keys = QKeySequence.StandardKey
        self._full_screen = host.add_action(
            Menu.VIEW,
            self.tr("&Full Screen"),
            self._set_full_screen,
            name="full-screen",
            group=10,
            keys=[keys.FullScreen, "F11"],
            checked=False,
        )
        host.add_action(
            Menu.VIEW,
            self.tr("&Preferences…"),
            self.open_preferences,
            name="preferences",
            group=90,
            keys=["Ctrl+,", keys.Preferences],
            icon=icon(Icon.PREFERENCES),
        ).setMenuRole(QAction.MenuRole.PreferencesRole)
        host.add_action(
            Menu.GAME,
            self.tr("&Quit"),
            host.window.close,
            name="quit",
            group=90,
            keys=["Ctrl+Q", keys.Quit],
        ).setMenuRole(QAction.MenuRole.QuitRole)
        host.window.state_changed.connect(self._tick_full_screen)
        host.window.closing.connect(self.remember_size)
        stored = host.settings.get(GEOMETRY).encode("ascii", "ignore")
        host.window.restoreGeometry(QByteArray.fromBase64(stored))

    def remember_size(self) -> None:
        stored = bytes(self._host.window.saveGeometry().toBase64().data()).decode()
        self._host.settings.set(GEOMETRY, stored)

    @property
    def shows_preferences(self) -> bool:
        return self._host.window.findChild(QDialog, "preferences") is not None

    def open_preferences(self) -> "PreferencesDialog":
        from streets_qt.ui.dialogs.preferences import PreferencesDialog

        host = self._host
        dialog = PreferencesDialog(host.settings, host.model.variant, host.window)
        dialog.setObjectName("preferences")
        host.open_dialog(dialog)
        return dialog

    def _set_full_screen(self, on: bool) -> None:
        window, flag = self._host.window, Qt.WindowState.WindowFullScreen
        window.setWindowState(window.windowState() | flag if on else window.windowState() & ~flag)

    def _tick_full_screen(self) -> None:
        self._full_screen.setChecked(self._host.window.isFullScreen())
