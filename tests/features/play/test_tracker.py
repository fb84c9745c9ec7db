from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from streets_qt.engine.cards import find_face
from streets_qt.ui.table.view import TableView
from tests.tables import table


def tracker(player):
    return player.window.findChild(QWidget, "tracker")


def shown(player, card):
    face = find_face(card)
    return tracker(player).grid.item(face.rank - 1, face.suit).text()


def test_tracker_counts_both_twins_and_follows_play_and_undo(player):
    player.set_up(table("1: 9H 9H 5C / stock: 5C QD"))
    player.press("T")
    assert [shown(player, card) for card in ("9H", "5C", "QD")] == ["·", "1", "2"]
    player.press("D")
    assert shown(player, "5C") == "·"
    assert tracker(player).grid.item(13, 4).text() == "100"
    player.press("Ctrl+Z")
    assert shown(player, "5C") == "1"
    assert not player.model.record.aids


def test_face_down_cards_are_unseen(player):
    player.set_up(table("1: (9H) (9H) 5C", variant="emperor"))
    player.press("T")
    assert shown(player, "9H") == "2"


def test_a_second_pass_has_no_unseen_cards(player):
    player.set_up(table("pass: 2 / 1: 5C", variant="forty-and-eight"))
    player.press("T")
    assert tracker(player).grid.item(13, 4).text() == "·"


def test_a_screen_reader_hears_the_card_with_its_count(player):
    player.set_up(table("1: AH"))
    player.press("T")
    cells = QAccessible.queryAccessibleInterface(tracker(player).grid)
    names = [cells.child(n).text(QAccessible.Text.Name) for n in range(cells.childCount())]
    assert "ace of hearts: 1 unseen" in names


def test_tracker_is_off_at_first_and_then_remembered(player):
    assert tracker(player) is None
    player.press("T")
    player.relaunch()
    assert tracker(player).isVisible()
    player.press("T")
    assert not tracker(player).isVisible()


def test_pause_hides_the_counts(player):
    player.press("T")
    player.press("P")
    assert not tracker(player).grid.isVisible()
    player.press("P")
    assert tracker(player).grid.isVisible()


def test_pointing_out_twins_is_off_at_first_and_then_remembered(player, monkeypatch):
    switched = []
    monkeypatch.setattr(TableView, "set_twin_pointing", lambda _, is_on: switched.append(is_on))
    player.relaunch()
    player.press("Shift+T")
    player.relaunch()
    assert switched == [False, True, True]
