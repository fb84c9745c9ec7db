"""The Help menu and Preferences, and the lines that a newcomer is shown once."""

from functools import partial
from typing import Final

from PySide6.QtWidgets import QDialog, QMainWindow

from streets_qt.engine.cards import ACE
from streets_qt.engine.options import Building
from streets_qt.engine.variants import Variant
from streets_qt.features.help.about import AboutDialog
from streets_qt.features.help.shortcuts import ShortcutsDialog
from streets_qt.features.preferences.dialog import PreferencesDialog
from streets_qt.features.variants.rules_page import RulesDialog
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Key, Settings
from streets_qt.solver import build
from streets_qt.ui.dialogs import open_dialog
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import Menus
from streets_qt.ui.messages import Messages

WELCOMED: Final = Key("window/welcomed", False)
TOLD_OF_SLOW_SOLVER: Final = Key("window/told-of-slow-solver", False)

_MOVES_WELCOMED: Final = 3


class Help(Feature):
    def __init__(
        self,
        window: QMainWindow,
        menus: Menus,
        messages: Messages,
        model: GameModel,
        settings: Settings,
    ) -> None:
        super().__init__(window)
        self._messages = messages
        self._model = model
        self._settings = settings
        menus.connect("preferences", self.open_preferences)
        menus.connect("rules", lambda: open_dialog(RulesDialog(model.variant, settings, window)))
        menus.connect("shortcuts", lambda: open_dialog(ShortcutsDialog(window)))
        menus.connect("about", lambda: open_dialog(AboutDialog(window)))
        self._offers = (menus["tutorial"], menus["rules"])
        self._welcomed_to: Variant | None = None
        if not (build.IS_COMPILED or settings.get(TOLD_OF_SLOW_SOLVER)):
            text = self.tr(
                "The solver is the slow one, because no C compiler was found when the game was "
                "installed. Hints take longer and find fewer wins."
            )
            dismiss = partial(settings.set, TOLD_OF_SLOW_SOLVER, True)
            messages.notify("slow-solver", text, on_dismiss=dismiss)

    @property
    def shows_preferences(self) -> bool:
        return self._window.findChild(QDialog, "preferences") is not None

    def refresh(self) -> None:
        """The welcome gives the rule of the variant on the table, until the player is under way."""
        model = self._model
        if model.is_viewing or model.position.is_won or model.game.moves_made >= _MOVES_WELCOMED:
            self._end_welcome()
        elif not self._settings.get(WELCOMED) and model.variant is not self._welcomed_to:
            self._welcomed_to, text = model.variant, self._welcome(model.variant)
            self._messages.notify("welcome", text, self._offers, on_dismiss=self._end_welcome)

    def open_preferences(self) -> "PreferencesDialog":
        dialog = PreferencesDialog(self._settings, self._model.variant, self._window)
        dialog.setObjectName("preferences")
        open_dialog(dialog)
        return dialog

    def _welcome(self, variant: Variant) -> str:
        building = {
            Building.SAME_SUIT: self.tr("Columns build down in the same suit."),
            Building.OTHER_COLOUR: self.tr("Columns build down in alternate colours."),
            Building.OTHER_SUIT: self.tr("Columns build down in any other suit."),
            Building.ANY_SUIT: self.tr("Columns build down in any suit."),
        }[variant.building]
        aim = self.tr("Send every card to the top row, from ace to king.")
        if variant.base != ACE:
            aim = self.tr("Send every card to the top row, in rising order.")
        return self.tr(
            "{aim} {building} Drag a card or click it, "
            "and click the stock to draw. H gives a hint, and a win then counts as aided."
        ).format(aim=aim, building=building)

    def _end_welcome(self) -> None:
        self._settings.set(WELCOMED, True)
        self._messages.withdraw("welcome")
