from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel

from streets_qt.ui.host import Menu


def test_actions_are_ordered_by_group_whoever_adds_them_first(player):
    host = player.app.host
    menu = host.add_menu(Menu.VIEW, "Test", group=20)
    for text, group in (("c", 3), ("a", 1), ("d", 3), ("b", 2)):
        host.add_action(menu, text, print, name=text, group=group)
    shown = [action.text() or "|" for action in menu.actions() if action.isVisible()]
    assert "".join(shown) == "a|b|cd"


def test_no_key_is_bound_twice(player):
    actions = player.window.findChildren(QAction)
    keys = Counter(key.toString() for action in actions for key in action.shortcuts())
    assert [key for key, count in keys.items() if count > 1] == []


def test_messages_and_banners_stay_text_and_are_announced_once(player, monkeypatch):
    spoken = []
    monkeypatch.setattr(player.table, "announce", spoken.append)
    player.app.host.say("<b>one</b>")
    player.app.host.notify("test", "<i>two</i>")
    player.app.host.notify("test", "<i>two</i>")
    player.settle()
    assert spoken == ["<b>one</b>", "<i>two</i>"]
    labels = [label for label in player.window.findChildren(QLabel) if label.text() in spoken]
    assert [label.textFormat() for label in labels] == [Qt.TextFormat.PlainText] * 2


def test_long_message_borrows_room_from_the_deal_number_and_moves_no_card(player):
    size, deal = player.table.size(), player.window.findChild(QLabel, "status-deal")
    player.app.host.say("A very long hint. " * 40)
    player.settle()
    assert (player.table.size(), deal.isVisible()) == (size, False)
    player.app.host.say("A short one.")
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
