"""The Move menu: undo, redo, restart, draw and auto-lift."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence

from streets_qt.engine.moves import DRAW
from streets_qt.engine.variants import AutoLift
from streets_qt.model.preferences import auto_lift_key
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.host import Ending, Host, Menu
from streets_qt.ui.words import auto_lift_name


class MoveMenu(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        model, keys = host.model, QKeySequence.StandardKey
        add = partial(host.add_action, Menu.MOVE, group=10, toolbar=True)
        self._undo = add(
            self.tr("&Undo"), model.undo, name="undo", keys=[keys.Undo], icon=icon(Icon.UNDO)
        )
        self._redo = add(
            self.tr("&Redo"),
            model.redo,
            name="redo",
            keys=[keys.Redo, "Ctrl+Y"],
            icon=icon(Icon.REDO),
        )
        self._restart = add(
            self.tr("Re&start"),
            self._start_again,
            name="restart",
            keys=["Ctrl+R"],
            icon=icon(Icon.RESTART),
        )
        self._draw = host.add_action(
            Menu.MOVE, self.tr("&Draw a Card"), self._draw_card, name="draw", group=20, keys=["D"]
        )
        self._lifts = self._add_auto_lift_menu()
        host.offer(Ending.STUCK, self._undo)
        host.offer(Ending.STUCK, self._restart)
        for signal in (model.changed, model.paused_changed, host.settings.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _add_auto_lift_menu(self) -> dict[AutoLift, QAction]:
        menu = self._host.add_menu(Menu.MOVE, self.tr("&Auto-Lift"), group=50)
        group = QActionGroup(self)
        return {
            setting: group.addAction(
                self._host.add_action(
                    menu,
                    auto_lift_name(setting),
                    partial(self._choose_auto_lift, setting),
                    name=f"auto-lift-{setting.value}",
                    group=0,
                    checked=False,
                )
            )
            for setting in AutoLift
        }

    def _choose_auto_lift(self, setting: AutoLift, _checked: bool) -> None:
        variant = self._host.model.variant
        self._host.settings.set(auto_lift_key(variant), setting)
        text = self.tr("Auto-lift in {variant}, from your next move: {setting}.")
        self._host.say(text.format(variant=variant.title, setting=auto_lift_name(setting)))

    def _start_again(self) -> None:
        self._host.model.restart()
        self._host.say(self.tr("Back at the start. Redo plays your moves again."))

    def _draw_card(self) -> None:
        self._host.table.request(DRAW)

    def _refresh(self) -> None:
        model, game = self._host.model, self._host.model.game
        self._undo.setEnabled(model.is_playable and game.can_undo)
        self._redo.setEnabled(model.is_playable and game.can_redo)
        self._restart.setEnabled(model.is_playable and game.cursor != game.start)
        self._draw.setEnabled(model.is_playable)
        self._lifts[model.auto_lift].setChecked(True)
