"""What a feature may ask of the window."""

from collections.abc import Callable, Iterable
from enum import Enum, IntEnum
from typing import Final

import shiboken6
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence
from PySide6.QtWidgets import QDialog, QMenu, QWidget

from streets_qt.model.deals import Deals
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Settings
from streets_qt.ui.shell.banners import Banner
from streets_qt.ui.shell.bars import Groups
from streets_qt.ui.shell.main_window import MainWindow
from streets_qt.ui.shell.opening import open_dialog
from streets_qt.ui.table.view import TableView

_FIRST_LATE_GROUP: Final = 50


class Menu(IntEnum):
    GAME = 0
    MOVE = 1
    COACH = 2
    VIEW = 3
    HELP = 4


class Ending(Enum):
    WON = "won"
    STUCK = "stuck"


class Host(QObject):
    """A window with a table in it, to which each feature adds its own actions and widgets.

    A feature is a QObject whose parent is `window`. A change of language builds both anew, so it
    connects the model's signals only to its own methods, which are disconnected when it dies.
    """

    def __init__(self, model: GameModel, settings: Settings, deals: Deals) -> None:
        table = TableView()
        window = MainWindow(table)
        super().__init__(window)
        self.model = model
        self.settings = settings
        self.deals = deals
        self.table = table
        self.window = window
        titles = {
            Menu.GAME: self.tr("&Game"),
            Menu.MOVE: self.tr("&Move"),
            Menu.COACH: self.tr("&Coach"),
            Menu.VIEW: self.tr("&View"),
            Menu.HELP: self.tr("&Help"),
        }
        self._menus: dict[Menu | QMenu, Groups] = {
            menu: Groups(window.menuBar().addMenu(titles[menu])) for menu in Menu
        }
        self._toolbar = Groups(window.toolbar)
        self._offers: dict[Ending, list[QAction]] = {ending: [] for ending in Ending}
        model.changed.connect(self._clear_message)

    def add_action(
        self,
        menu: Menu | QMenu,
        text: str,
        slot: Callable[..., object],
        *,
        name: str,
        group: int,
        keys: Iterable[str | QKeySequence.StandardKey] = (),
        icon: QIcon | None = None,
        toolbar: bool = False,
        checked: bool | None = None,
    ) -> QAction:
        """Add a menu item. With `checked` it is a switch, and `slot` is given its state."""
        action = QAction(icon or QIcon(), text, self.window)
        action.setObjectName(name)
        action.setShortcuts(_sequences(keys))
        if shortcut := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            action.setToolTip(f"{action.iconText()} ({shortcut})")
        action.setCheckable(checked is not None)
        action.setChecked(bool(checked))
        action.triggered.connect(lambda: slot() if checked is None else slot(action.isChecked()))
        self._menus[menu].add(action, group)
        if toolbar:
            # What isn't part of playing, such as the statistics, goes beside the help.
            is_late = group >= _FIRST_LATE_GROUP
            self._toolbar.add(action, Menu.HELP if isinstance(menu, QMenu) or is_late else menu)
        return action

    def add_menu(self, menu: Menu, title: str, *, group: int) -> QMenu:
        submenu = QMenu(title, self.window)
        self._menus[menu].add(submenu.menuAction(), group)
        self._menus[submenu] = Groups(submenu)
        return submenu

    def add_status_widget(self, widget: QWidget, *, yields: bool = False) -> None:
        self.window.status_bar.add_fact(widget, yields=yields)

    def add_panel(self, widget: QWidget, edge: Qt.Edge) -> None:
        """Add a panel, hidden, to the right of the table or below it."""
        self.window.add_panel(widget, edge)

    def say(self, text: str, *, announce: bool = True) -> None:
        """Show `text` in the status bar until the table changes or something else is said."""
        self.window.status_bar.say(text)
        if announce and text:
            self.table.announce(text)

    def notify(
        self,
        name: str,
        text: str,
        actions: Iterable[QAction] = (),
        *,
        warning: bool = False,
        on_dismiss: Callable[[], object] | None = None,
        closable: bool = True,
    ) -> None:
        """Show a banner above the table, in place of any other of that name."""
        earlier = self.window.banners.get(name)
        self.window.banners.put(name, Banner(text, actions, warning=warning))
        if closable:
            self.window.banners.allow_dismissal(name, on_dismiss)
        if earlier is None or earlier.text != text:
            self.table.announce(text)

    def withdraw(self, name: str) -> None:
        self.window.banners.withdraw(name)

    def offer(self, ending: Ending, action: QAction) -> None:
        """Add a button to the banner that is shown at that ending."""
        self._offers[ending].append(action)

    def show_ending(self, ending: Ending, text: str) -> None:
        """Show that ending's banner, with every button that has been offered for it."""
        self.notify(ending.value, text, self._offers[ending])

    def open_dialog(self, dialog: QDialog) -> None:
        dialog.setParent(dialog.parentWidget() or self.window, dialog.windowFlags())
        open_dialog(dialog)

    def dismantle(self) -> None:
        """Destroy the window and its features now, without quitting the program."""
        self.window.hide()
        shiboken6.delete(self.window)

    def _clear_message(self) -> None:
        self.say("")


def _sequences(keys: Iterable[str | QKeySequence.StandardKey]) -> list[QKeySequence]:
    """Each key once: Qt finds a key that is bound twice ambiguous, and ignores it."""
    sequences = [
        sequence
        for key in keys
        for sequence in (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        )
    ]
    return list({sequence.toString(): sequence for sequence in sequences}.values())
