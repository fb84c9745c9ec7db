"""The command that opens the preferences."""

from PySide6.QtGui import QAction

from streets_qt.features.preferences.decks.library import DeckLibrary
from streets_qt.features.preferences.dialog import PreferencesDialog
from streets_qt.ui.art.icons import Icon
from streets_qt.ui.dialogs import open_dialog
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import StandardKey


class PreferencesFeature(Feature):
    def set_up(self) -> None:
        self.decks = DeckLibrary(self.window, self.session)
        text, keys = self.tr("&Preferences…"), ("Ctrl+,", StandardKey.Preferences)
        self.menus.preferences.add(
            "preferences", text, self.open, *keys, picture=Icon.PREFERENCES
        ).setMenuRole(QAction.MenuRole.PreferencesRole)

    @property
    def is_open(self) -> bool:
        return self.window.findChild(PreferencesDialog) is not None

    def open(self) -> PreferencesDialog:
        dialog = PreferencesDialog(self.settings, self.model.variant, self.decks, self.window)
        open_dialog(dialog)
        return dialog
