import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QLabel

from tests.features.coach_steps import listen


def places(player):
    return {card: place.box for card, place in player.table.table_scene.layout.places.items()}


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
def test_a_banner_moves_no_card_and_at_the_deal_hides_none(player, size):
    player.window.resize(*size)
    player.settle()
    before = places(player)
    player.window.messages.notify("one", "Some words of ordinary length, as a notice has them.")
    player.settle()
    assert places(player) == before
    box = player.window.messages.box.geometry()
    assert player.table.rect().contains(box)
    assert not any(box.intersects(QRect(*map(int, card))) for card in before.values())


def test_only_the_newest_shows_and_a_button_leads_to_the_others(player):
    def shown():
        return [label.text() for label in player.window.messages.box.findChildren(QLabel)][-1]

    for name in ("first", "second", "third"):
        player.window.messages.notify(name, name, warning=name == "first")
    player.settle()
    assert shown() == "third" and {"2 More", "Dismiss"} < set(player.buttons())
    player.push("2 More")
    assert shown() == "first"
    player.push("Dismiss")
    assert (shown(), player.banner("first")) == ("third", None)


def test_new_words_are_shown_and_said_only_for_the_banner_in_front(player, monkeypatch):
    messages = player.window.messages
    messages.notify("behind", "old")
    messages.notify("in front", "old")
    heard = listen(player, monkeypatch)
    box = messages.box
    messages.reword("behind", "new behind")
    messages.reword("in front", "old")
    assert (messages.box, heard, player.banner("behind")) == (box, [], "new behind")
    messages.reword("in front", "new in front")
    assert heard == [messages.box.accessibleName()] == ["new in front"]
