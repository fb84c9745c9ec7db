"""The Help menu, and the lines that a newcomer is shown once."""

from functools import partial
from typing import Final

from PySide6.QtGui import QAction

from streets_qt.engine.variants import BEST_KNOWN, Variant
from streets_qt.features.help.about import AboutDialog
from streets_qt.features.help.shortcuts import ShortcutsDialog
from streets_qt.model.settings import Key
from streets_qt.solver import build
from streets_qt.ui.dialogs import open_dialog
from streets_qt.ui.feature import Feature

WELCOMED: Final = Key("window/welcomed", False)
TOLD_OF_SLOW_SOLVER: Final = Key("window/told-of-slow-solver", False)

_MOVES_WELCOMED: Final = 3


class HelpFeature(Feature):
    def set_up(self) -> None:
        self._welcomed_to: Variant | None = None
        self._games = {
            each: self.offer(each.title, partial(self.model.switch_variant, each))
            for each in BEST_KNOWN
        }
        text, keys = self.tr("&Keyboard and Mouse"), ("Ctrl+/", "Shift+F1")
        self.menus.help.add(
            "shortcuts", text, lambda: open_dialog(ShortcutsDialog(self.window)), *keys
        )
        self.menus.about.add(
            "about", self.tr("&About Streets"), lambda: open_dialog(AboutDialog(self.window))
        ).setMenuRole(QAction.MenuRole.AboutRole)
        if not (build.IS_COMPILED or self.settings.get(TOLD_OF_SLOW_SOLVER)):
            text = self.tr(
                "The solver is the slow one, because no C compiler was found when the game was "
                "installed. Hints take longer and find fewer wins."
            )
            dismiss = partial(self.settings.set, TOLD_OF_SLOW_SOLVER, True)
            self.messages.notify("slow-solver", text, on_dismiss=dismiss)

    def refresh(self) -> None:
        """The welcome explains the variant and offers others, until the player is under way."""
        model = self.model
        if model.is_viewing or model.position.is_won or model.game.moves_made >= _MOVES_WELCOMED:
            self._end_welcome()
        elif not self.settings.get(WELCOMED) and model.variant is not self._welcomed_to:
            self._welcomed_to, text = model.variant, self._welcome(model.variant)
            others = (offer for each, offer in self._games.items() if each != model.variant)
            offers = (*others, self.menus["tutorial"], self.menus["rules"])
            self.messages.notify("welcome", text, offers, on_dismiss=self._end_welcome)

    def _welcome(self, variant: Variant) -> str:
        sentences = (
            self.tr("This is {variant}.").format(variant=variant.title),
            self.tr("Send every card to the top row."),
            variant.words("base").rule,
            variant.words("building").rule,
            self.tr("Drag a card or click it, and click the stock to draw.")
            if variant.stock_size
            else self.tr("Drag a card or click it."),
            self.tr("H gives a hint, and a win then counts as aided."),
        )
        return " ".join(sentences) + "\n" + self.tr("Start playing, or choose another game.")

    def _end_welcome(self) -> None:
        self.settings.set(WELCOMED, True)
        self.messages.withdraw("welcome")
