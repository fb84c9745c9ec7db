"""Every command of the window: its menu, its words and its keys. The features give it its work."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QKeyCombination
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar, QToolBar, QToolButton

from streets_qt.engine.variants import AutoLift
from streets_qt.translation import translate
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.words import auto_lift_name

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole


class _Item(NamedTuple):
    """`keys` has each shortcut. A switch shows a tick while it is on."""

    name: str
    text: str
    keys: Sequence[str | _Key] = ()
    icon: Icon | None = None
    is_switch: bool = False
    role: _Role = _Role.TextHeuristicRole


class _Menu(NamedTuple):
    """None stands for a separator. In a menu that `is_choice`, one item has the tick."""

    name: str
    title: str
    entries: Sequence["_Item | _Menu | None"]
    is_choice: bool = False


_TOOLBAR: Final = (
    ("new-game",),
    ("variants",),
    ("undo", "redo", "restart"),
    ("hint", "fair-hint"),
    ("statistics", "rules"),
)
AFTER_A_WIN: Final = ("new-game", "review", "statistics")
WHEN_STUCK: Final = ("undo", "restart", "new-game", "back-to-winnable", "review")
"""The buttons of the banners at the end of a game."""


def _menu_bar() -> list[_Menu]:
    # fmt: off
    return [
        _Menu("game", translate("Menu", "&Game"), [
            _Item("new-game", translate("Menu", "&New Game"), [_Key.New, "F2"], Icon.NEW_GAME),
            _Menu("deal-choice", translate("Menu", "New Game &With"), is_choice=True, entries=[
                _Item("new-any", translate("Menu", "&Any Deal")),
                None,
                _Item("new-easy", translate("Menu", "A Winnable Deal, &Easy")),
                _Item("new-medium", translate("Menu", "A Winnable Deal, &Medium")),
                _Item("new-hard", translate("Menu", "A Winnable Deal, &Hard")),
                None,
                _Item("new-daily", translate("Menu", "The &Daily Deal")),
            ]),
            _Item("calendar", translate("Menu", "Daily C&alendar…"), ["Ctrl+D"], Icon.CALENDAR),
            _Item("deal-number", translate("Menu", "Play Deal N&umber…"), ["Ctrl+G"]),
            _Item("variants", translate("Menu", "Choose &Variant…"), ["Ctrl+L"], Icon.VARIANT),
            _Item("house-rules", translate("Menu", "&House Rules…")),
            None,
            _Item("pause", translate("Menu", "&Pause"), ["P", "Pause"], Icon.PAUSE, is_switch=True),
            None,
            _Menu("bring", translate("Menu", "Br&ing a Game"), [
                _Item("type", translate("Menu", "&Enter a Position…"), ["Ctrl+T"]),
                _Item("paste", translate("Menu", "&Paste"), [_Key.Paste]),
                _Item("open", translate("Menu", "&Open…"), [_Key.Open]),
            ]),
            _Menu("keep", translate("Menu", "&Copy or Save"), [
                _Item("copy", translate("Menu", "&Copy Position"), ["Ctrl+C"]),
                _Item("copy-all", translate("Menu", "Copy with &Hidden Cards"), ["Ctrl+Shift+C"]),
                _Item("copy-game", translate("Menu", "Copy the Whole &Game")),
                None,
                _Item("save", translate("Menu", "&Save Position…"), ["Ctrl+S"]),
                _Item("save-all", translate("Menu", "Save &with Hidden Cards…"), ["Ctrl+Shift+S"]),
                _Item("save-game", translate("Menu", "Sa&ve the Whole Game…")),
            ]),
            _Item("close-side-game", translate("Menu", "&Back to My Game")),
            _Item("resume-side-game", translate("Menu", "Back to the Si&de Game")),
            None,
            _Item("statistics", translate("Menu", "S&tatistics"), ["Ctrl+Shift+T"],
                  Icon.STATISTICS),
            None,
            _Item("quit", translate("Menu", "&Quit"), ["Ctrl+Q", _Key.Quit], role=_Role.QuitRole),
        ]),
        _Menu("move", translate("Menu", "&Move"), [
            _Item("undo", translate("Menu", "&Undo"), [_Key.Undo], Icon.UNDO),
            _Item("redo", translate("Menu", "&Redo"), [_Key.Redo, "Ctrl+Y"], Icon.REDO),
            _Item("restart", translate("Menu", "Re&start"), ["Ctrl+R"], Icon.RESTART),
            None,
            _Item("draw", translate("Menu", "&Draw a Card"), ["D"]),
            _Item("send-all-home", translate("Menu", "Send All &Home"), ["S"]),
            None,
            _Menu("auto-lift", translate("Menu", "Send Home &Automatically"), [
                _Item(f"auto-lift-{each.value}", auto_lift_name(each)) for each in AutoLift
            ], is_choice=True),
        ]),
        _Menu("coach", translate("Menu", "&Coach"), [
            _Item("hint", translate("Menu", "&Hint"), ["H"], Icon.HINT),
            _Item("fair-hint", translate("Menu", "&Fair Hint"), ["Shift+H"], Icon.FAIR_HINT),
            _Item("play-hint", translate("Menu", "&Play the Hint\tEnter")),
            _Item("show-plan", translate("Menu", "Show the P&lan"), ["V"]),
            _Item("other-plans", translate("Menu", "&Other Plans"), ["O"]),
            _Item("what-about", translate("Menu", "What About &My Move?"), ["M"]),
            None,
            _Item("back-to-winnable", translate("Menu", "&Back to Winnable"), ["B"]),
            _Item("search-longer", translate("Menu", "Search Lon&ger"), ["L"]),
            _Item("watch", translate("Menu", "Watch the &Solver Play"), ["Ctrl+Shift+W"],
                  is_switch=True),
            None,
            _Menu("while-playing", translate("Menu", "&While I Play"), [
                _Item("tutor", translate("Menu", "T&utor: Stop Me after a Blunder"), ["Ctrl+U"],
                      is_switch=True),
                _Item("chance", translate("Menu", "Show the &Chance of Winning"), ["Ctrl+Shift+I"],
                      is_switch=True),
                _Item("indicator", translate("Menu", "Show Whether It Can Be &Won"), ["Ctrl+I"],
                      is_switch=True),
                None,
                _Item("tracker", translate("Menu", "Show U&nseen Cards"), ["T"], is_switch=True),
                _Item("twins", translate("Menu", "Point Out &Twins and Places"), ["Shift+T"],
                      is_switch=True),
            ]),
        ]),
        _Menu("learn", translate("Menu", "&Learn"), [
            _Item("review", translate("Menu", "&Review Game"), ["Ctrl+E"], Icon.REVIEW),
            _Item("next-mistake", translate("Menu", "&Next Mistake"), ["N"]),
            None,
            _Item("retry", translate("Menu", "Retry My &Mistakes"), ["Ctrl+Shift+R"]),
            _Item("puzzles", translate("Menu", "&Puzzles"), ["Ctrl+P"]),
            _Item("tutorial", translate("Menu", "&Tutorial")),
        ]),
        _Menu("view", translate("Menu", "&View"), [
            _Item("full-screen", translate("Menu", "&Full Screen"), [_Key.FullScreen, "F11"],
                  is_switch=True),
            None,
            _Item("preferences", translate("Menu", "&Preferences…"), ["Ctrl+,", _Key.Preferences],
                  Icon.PREFERENCES, role=_Role.PreferencesRole),
        ]),
        _Menu("help", translate("Menu", "&Help"), [
            _Item("rules", translate("Menu", "&Rules"), [_Key.HelpContents, "F1"], Icon.RULES),
            _Item("shortcuts", translate("Menu", "&Keyboard and Mouse"), ["Ctrl+/", "Shift+F1"]),
            None,
            _Item("about", translate("Menu", "&About Streets"), role=_Role.AboutRole),
        ]),
    ]
    # fmt: on


class Menus:
    """Fills a window's menu bar and toolbar, and gives each command by name: `menus["undo"]`."""

    def __init__(self, window: QMainWindow, toolbar: QToolBar) -> None:
        self._window = window
        self._actions: dict[str, QAction] = {}
        self.submenus: dict[str, QMenu] = {}
        self.triggered = window.menuBar().triggered
        for menu in _menu_bar():
            self._add_menu(window.menuBar(), menu)
        for name in ("new-game", "pause"):
            self[name].setAutoRepeat(False)
        self._fill_toolbar(toolbar)

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def connect(self, name: str, slot: Callable[[], object]) -> None:
        self[name].triggered.connect(lambda: slot())

    def connect_switch(self, name: str, slot: Callable[[bool], object], is_on: bool) -> None:
        """`slot` is given each state that the player chooses."""
        self[name].setChecked(is_on)
        self[name].triggered.connect(lambda: slot(self[name].isChecked()))

    def press(self, keys: QKeyCombination) -> None:
        """Act as if this shortcut had been typed."""
        for action in self._actions.values():
            if QKeySequence(keys) in action.shortcuts():
                action.trigger()

    def _add_menu(self, parent: QMenuBar | QMenu, declared: _Menu) -> None:
        menu = self.submenus[declared.name] = QMenu(declared.title, parent)
        parent.addMenu(menu)
        choices = QActionGroup(menu) if declared.is_choice else None
        for entry in declared.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, _Menu):
                self._add_menu(menu, entry)
            else:
                menu.addAction(self._new_action(entry, choices))

    def _new_action(self, item: _Item, choices: QActionGroup | None) -> QAction:
        action = self._actions[item.name] = QAction(item.text, self._window)
        action.setObjectName(item.name)
        action.setMenuRole(item.role)
        action.setShortcuts(_sequences(item.keys))
        action.setCheckable(item.is_switch or choices is not None)
        if choices:
            choices.addAction(action)
        if item.icon:
            action.setIcon(icon(item.icon))
        if shortcut := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            action.setToolTip(f"{action.iconText()} ({shortcut})")
        return action

    def _fill_toolbar(self, toolbar: QToolBar) -> None:
        self["variants"].setIconText(translate("Menu", "Variant"))
        self["play-hint"].setIconText(translate("Menu", "Play It"))
        for name, tip in (
            ("play-hint", translate("Menu", "Play the hint (Enter)")),
            ("hint", translate("Menu", "The next move of a win. It may look at the stock. (H)")),
            ("fair-hint", translate("Menu", "A good move, from what you can see. (Shift+H)")),
        ):
            self[name].setToolTip(tip)
        for names in _TOOLBAR:
            if toolbar.actions():
                toolbar.addSeparator()
            toolbar.addActions([self[name] for name in names])
        if isinstance(button := toolbar.widgetForAction(self["new-game"]), QToolButton):
            button.setMenu(self.submenus["deal-choice"])
            button.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)


def _sequences(keys: Sequence[str | _Key]) -> list[QKeySequence]:
    """Each key once: Qt finds a key that is bound twice ambiguous, and ignores it."""
    sequences = [
        sequence
        for key in keys
        for sequence in (
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        )
    ]
    return list({sequence.toString(): sequence for sequence in sequences}.values())
