from PySide6.QtWidgets import QLabel

from streets_qt.engine import VARIANTS
from streets_qt.engine.moves import column
from streets_qt.engine.variants import AutoLift
from streets_qt.model.settings import auto_lift_key
from tests.tables import table


def scores(player):
    player.app.archive.wait()
    player.settle()
    labels = (player.window.findChild(QLabel, f"status-{name}") for name in ("score", "balance"))
    return [label.text() for label in labels if label.isVisible()]


def lay_out(player, name, piles="1: AC / 2: (KD) AH / 3: (2C) KS"):
    player.settings.set(auto_lift_key(VARIANTS[name]), AutoLift.OFF)
    player.set_up(table(piles, name))


def test_points_follow_moves_undo_and_a_relaunch(player):
    assert scores(player) == []
    lay_out(player, "klondike")
    player.click(column(0))
    player.click(column(1))
    assert scores(player) == ["Score 25"]
    player.press("Ctrl+Z")
    player.relaunch()
    assert scores(player) == ["Score 10"]


def test_the_stake_is_paid_at_the_first_move_and_no_restart_brings_it_back(player):
    lay_out(player, "vegas-klondike")
    assert scores(player) == ["Score −$52", "Balance $0"]
    player.click(column(0))
    assert scores(player) == ["Score −$47", "Balance −$47"]
    player.choose("restart")
    assert scores(player)[0] == "Score −$52"
    player.deal(VARIANTS["vegas-klondike"], 2)
    player.press("D")
    assert scores(player) == ["Score −$52", "Balance −$104"]


def test_a_win_is_paid_once_whatever_is_undone(player):
    lay_out(player, "vegas-klondike", "foundations: KC KS KH QD / 1: KD")
    player.click(column(0))
    assert scores(player) == ["Score $208", "Balance $208"]
    player.choose("undo")
    assert scores(player) == ["Score $203", "Balance $208"]


def test_each_variant_has_its_own_choice_of_scoring(player):
    player.open_preferences("General")
    player.select("streets/scoring", "Vegas")
    player.push("Close")
    assert scores(player) == ["Score −$104", "Balance $0"]
    lay_out(player, "klondike")
    assert scores(player) == ["Score 0"]
    player.open_preferences("General")
    player.select("klondike/scoring", "No score")
    assert scores(player) == []


def test_facts_make_way_for_a_message_when_the_window_is_narrowed(player):
    lay_out(player, "vegas-klondike")
    player.window.resize(1600, 800)
    player.settle()
    player.window.messages.say("A message that needs room. " * 7)
    assert len(scores(player)) == 2
    player.window.resize(800, 600)
    assert scores(player) == ["Score −$52"]


def test_the_cards_that_are_home_are_counted(player):
    player.set_up(table("foundations: 3C 2H / 1: 9S 4C / 2: (AS) KD", "klondike", rest="stock"))
    assert player.fact("home") == "5/52 home"
    player.click(column(0))
    assert player.fact("home") == "6/52 home"
