"""The window's menus and toolbar. They start empty, and each feature adds its own commands."""

from collections.abc import Callable, Iterable
from typing import Final

from PySide6.QtCore import QKeyCombination, QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar, QWidget

from streets_qt.ui.art.icons import Icon, icon

StandardKey = QKeySequence.StandardKey

_TOOLBAR: Final = (
    ("new-game", "variants", "calendar"),
    ("undo", "redo", "restart"),
    ("hint", "fair-hint"),
    ("review", "puzzles"),
    ("statistics", "rules"),
)
_WORDS_DROPPED: Final = (
    ("undo", "redo", "restart"),
    ("statistics", "rules"),
    ("variants",),
    ("new-game",),
    ("calendar", "review", "puzzles"),
    ("hint", "fair-hint"),
)
"""The order in which the toolbar's buttons give up their words, as the window narrows."""


class ToolBar(QToolBar):
    """A fixed toolbar that drops its words before it drops a button."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, movable=False, iconSize=QSize(20, 20))
        self.setWindowTitle(self.tr("Toolbar"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

    def fit(self, width: int) -> None:
        """An action of low priority shows only its picture."""
        for action in self.actions():
            action.setPriority(QAction.Priority.NormalPriority)
        for names in _WORDS_DROPPED:
            if self.sizeHint().width() <= width:
                break
            for action in self.actions():
                if action.objectName() in names:
                    action.setPriority(QAction.Priority.LowPriority)


class Command(QAction):
    """An item of a menu."""

    condition: Callable[[], bool] | None = None

    def enable_when(self, condition: Callable[[], bool]) -> None:
        """The condition is asked again after each change, and at each `Menus.refresh`."""
        self.condition = condition


class Menus(QObject):
    """Has the sections of the menus, and gives each command by its name: `menus["undo"]`.

    A command may be named before its feature has added it.

    Signals:
        about_to_run(Command): the player has chosen this command, by menu, toolbar or key.
    """

    about_to_run = Signal(object)

    def __init__(self, window: QMainWindow, toolbar: QToolBar) -> None:
        super().__init__(window)
        self._window = window
        self._actions: dict[str, Command] = {}
        self.deals, self.pause, self.positions, self.statistics, self.quit = self._menu(
            self.tr("&Game"), 5
        )
        self.undo, self.moves, self.auto_lift = self._menu(self.tr("&Move"), 3)
        self.hints, self.tutor, self.indicators, self.searches = self._menu(self.tr("&Coach"), 4)
        # These commands are in no menu of the bar. The coach's panel offers them, and keys work.
        self.answers = Section(self, QMenu(self.tr("When the coach speaks"), window))
        window.addAction(self.answers.menu.menuAction())
        self.review, self.practice = self._menu(self.tr("&Learn"), 2)
        self.panels, self.screen, self.preferences = self._menu(self.tr("&View"), 3)
        self.help, self.about = self._menu(self.tr("&Help"), 2)
        for names in _TOOLBAR:
            if toolbar.actions():
                toolbar.addSeparator()
            toolbar.addActions([self[name] for name in names])

    def __getitem__(self, name: str) -> Command:
        if name not in self._actions:
            action = self._actions[name] = Command(self._window)
            action.setObjectName(name)
            action.triggered.connect(lambda: self.about_to_run.emit(action))
        return self._actions[name]

    def refresh(self) -> None:
        """Enable each command whose condition holds, and disable the others."""
        for action in self._actions.values():
            if action.condition:
                action.setEnabled(action.condition())

    def press(self, keys: QKeyCombination) -> None:
        """Act as if this shortcut had been typed."""
        for action in self._actions.values():
            if QKeySequence(keys) in action.shortcuts():
                action.trigger()

    def _menu(self, title: str, sections: int) -> list["Section"]:
        menu = QMenu(title, self._window.menuBar())
        self._window.menuBar().addMenu(menu)
        return [Section(self, menu) for _ in range(sections)]


class Section:
    """The commands between two separators of a menu, in the order in which they are added."""

    def __init__(self, menus: Menus, menu: QMenu, choices: QActionGroup | None = None) -> None:
        self.menu = menu
        self._menus = menus
        self._choices = choices
        self._end = menu.addSeparator()

    def add(
        self,
        name: str,
        text: str,
        slot: Callable[[], object],
        *keys: str | StandardKey,
        picture: Icon | None = None,
    ) -> Command:
        """Add a command with each of its shortcuts."""
        action = self._menus[name]
        action.setText(text)
        action.setShortcuts(_sequences(keys))
        action.triggered.connect(lambda: slot())
        if picture:
            action.setIcon(icon(picture))
        if self._choices:
            action.setCheckable(True)
            self._choices.addAction(action)
        if shortcut := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            action.setToolTip(f"{action.iconText()} ({shortcut})")
        self.menu.insertAction(self._end, action)
        return action

    def add_switch(
        self,
        name: str,
        text: str,
        slot: Callable[[bool], object],
        *keys: str | StandardKey,
        is_on: bool = False,
    ) -> Command:
        """Add a command with a tick. `slot` is given each state that the player chooses."""
        action = self.add(name, text, lambda: slot(self._menus[name].isChecked()), *keys)
        action.setCheckable(True)
        action.setChecked(is_on)
        return action

    def add_submenu(self, title: str, *, is_choice: bool = False) -> "Section":
        """Add a menu, and give its first section. In one that `is_choice`, one item has a tick."""
        submenu = QMenu(title, self.menu)
        self.menu.insertMenu(self._end, submenu)
        return Section(self._menus, submenu, QActionGroup(submenu) if is_choice else None)

    def next_section(self) -> "Section":
        return Section(self._menus, self.menu, self._choices)


def _sequences(keys: Iterable[str | StandardKey]) -> list[QKeySequence]:
    """List each key once, since Qt finds a key that is bound twice ambiguous, and ignores it."""
    sequences = [
        sequence
        for key in keys
        for sequence in (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        )
    ]
    return list({sequence.toString(): sequence for sequence in sequences}.values())
