"""The Help menu, and the lines that a newcomer is shown once."""

from functools import partial
from typing import Final

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction, QKeySequence

from streets_qt.model.settings import Key
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.host import Host, Menu

WELCOMED: Final = Key("window/welcomed", False)
TOLD_OF_SLOW_SOLVER: Final = Key("window/told-of-slow-solver", False)
_AFTER_LAUNCH_MS: Final = 1500


class HelpMenu(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        rules = host.add_action(
            Menu.HELP,
            self.tr("&Rules"),
            self._show_rules,
            name="rules",
            group=10,
            keys=[QKeySequence.StandardKey.HelpContents, "F1"],
            icon=icon(Icon.RULES),
            toolbar=True,
        )
        host.add_action(
            Menu.HELP,
            self.tr("&Keyboard and Mouse"),
            self._show_shortcuts,
            name="shortcuts",
            group=10,
            keys=["Ctrl+/", "Shift+F1"],
        )
        host.add_action(
            Menu.HELP, self.tr("&About Streets"), self._show_about, name="about", group=90
        ).setMenuRole(QAction.MenuRole.AboutRole)
        if not host.settings.get(WELCOMED):
            text = self.tr(
                "Drag a card, or click it to send it to its best place. "
                "Click the stock to draw. Press H for a hint."
            )
            dismiss = partial(host.settings.set, WELCOMED, True)
            host.notify("welcome", text, [rules], on_dismiss=dismiss)
            host.model.won.connect(self._end_welcome)
        # Finding out loads the solver, which the first picture of the table need not wait for.
        if not host.settings.get(TOLD_OF_SLOW_SOLVER):
            QTimer.singleShot(_AFTER_LAUNCH_MS, self, self._tell_of_slow_solver)

    def _tell_of_slow_solver(self) -> None:
        from streets_qt.solver import build

        if not build.IS_COMPILED:
            text = self.tr(
                "The solver is the slow one, because no C compiler was found when the game was "
                "installed. Hints take longer and find fewer wins."
            )
            dismiss = partial(self._host.settings.set, TOLD_OF_SLOW_SOLVER, True)
            self._host.notify("slow-solver", text, on_dismiss=dismiss)

    def _end_welcome(self) -> None:
        self._host.settings.set(WELCOMED, True)
        self._host.withdraw("welcome")

    def _show_rules(self) -> None:
        from streets_qt.ui.variants.rules_dialog import RulesDialog

        host = self._host
        host.open_dialog(RulesDialog(host.model.variant, host.settings, host.window))

    def _show_shortcuts(self) -> None:
        from streets_qt.ui.dialogs.shortcuts import ShortcutsDialog

        self._host.open_dialog(ShortcutsDialog(self._host.window))

    def _show_about(self) -> None:
        from streets_qt.ui.dialogs.about import AboutDialog

        self._host.open_dialog(AboutDialog(self._host.window))
