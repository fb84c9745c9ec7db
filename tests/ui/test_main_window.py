from collections import Counter

import pytest
from PySide6.QtCore import SIGNAL, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QMenu

from streets_qt.ui.main_window import GEOMETRY
from streets_qt.ui.menus import Command


def test_no_key_is_bound_twice(player):
    actions = player.window.findChildren(QAction)
    keys = Counter(key.toString() for action in actions for key in action.shortcuts())
    assert [key for key, count in keys.items() if count > 1] == []


def test_messages_and_banners_stay_text_and_are_announced_once(player, monkeypatch):
    spoken = []
    monkeypatch.setattr(player.table, "announce", spoken.append)
    player.window.messages.say("<b>one</b>")
    player.window.messages.notify("test", "<i>two</i>")
    player.window.messages.notify("test", "<i>two</i>")
    player.settle()
    assert spoken == ["<b>one</b>", "<i>two</i>"]
    labels = [label for label in player.window.findChildren(QLabel) if label.text() in spoken]
    assert [label.textFormat() for label in labels] == [Qt.TextFormat.PlainText] * 2


def test_long_message_borrows_room_from_the_deal_number_and_moves_no_card(player):
    size, deal = player.table.size(), player.window.findChild(QLabel, "status-deal")
    player.window.messages.say("A very long hint. " * 40)
    player.settle()
    assert (player.table.size(), deal.isVisible()) == (size, False)
    player.window.messages.say("A short one.")
    assert deal.isVisible()


def test_narrow_window_keeps_every_toolbar_button(player):
    toolbar = player.window.toolbar
    player.window.resize(player.window.minimumSize())
    player.settle()
    buttons = [toolbar.widgetForAction(a) for a in toolbar.actions() if not a.isSeparator()]
    assert all(button.isVisible() for button in buttons)
    player.window.resize(1600, 900)
    player.settle()
    assert toolbar.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonTextBesideIcon


def test_size_is_remembered(player):
    player.window.resize(700, 560)
    player.press("Ctrl+Q")
    assert not player.window.isVisible()
    player.relaunch()
    assert player.window.size() == QSize(700, 560)


def test_damaged_size_gives_the_usual_one(newcomer):
    newcomer.launch()
    usual = newcomer.window.size()
    newcomer.window.close()
    newcomer.settings.set(GEOMETRY, "nonsense ü")
    newcomer.relaunch()
    assert newcomer.window.size() == usual


def test_full_screen_goes_on_and_off_and_is_remembered(player):
    player.press("F11")
    player.relaunch()
    assert player.window.isFullScreen()
    assert player.action("full-screen").isChecked()
    player.press("F11")
    assert not player.window.isFullScreen()


def test_every_command_that_is_named_has_been_added_by_a_feature(player):
    """A command that is only named has neither words nor a menu."""
    commands = player.window.findChildren(Command)
    in_menus = {item for menu in player.window.findChildren(QMenu) for item in menu.actions()}
    assert len(commands) > 35
    assert [each.objectName() for each in commands if not (each.text() and each in in_menus)] == []


@pytest.mark.parametrize("signal", ["changed(PyObject)", "paused_changed(bool)"])
def test_only_the_application_listens_for_a_change(player, signal):
    for keys in ("D", "T", "Ctrl+I", "Ctrl+E"):
        player.press(keys)
    assert player.model.receivers(SIGNAL(signal)) == 1
