"""Playing through the real window."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel

from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS
from streets_qt.engine.moves import FOUNDATIONS, STOCK, WASTE, column
from streets_qt.engine.variants import AutoLift
from streets_qt.model.settings import auto_lift_key
from streets_qt.ui.table_settings import TWO_CLICKS
from tests.driver import RIGHT
from tests.tables import KINGS, pile_text, table

FULL = "3: KC / 4: KC / 5: KS / 6: KS / 7: KH / 8: KH / 9: KD"


def test_status_bar_counts_moves_through_draw_undo_redo_and_restart(player):
    assert [player.fact(name) for name in ("variant", "deal", "moves", "time")] == [
        "Streets",
        "Deal 1",
        "0 moves",
        "0:00",
    ]
    counts = []
    for keys in ("D", "D", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+R", "Ctrl+Y"):
        player.press(keys)
        counts.append(player.fact("moves"))
        player.assert_table_shows_model()
    assert counts == ["1 move", "2 moves", "1 move", "2 moves", "0 moves", "1 move"]


def test_actions_are_enabled_only_when_they_can_act(player):
    def enabled():
        return [name for name in ("undo", "redo", "restart") if player.action(name).isEnabled()]

    assert enabled() == []
    player.click(STOCK)
    assert enabled() == ["undo", "restart"]
    player.choose("undo")
    assert enabled() == ["redo"]


def test_move_and_its_lift_go_back_together_and_stay_back(player):
    before = table("1: AS 9H / 2: TC")
    player.set_up(before)
    player.drag(column(0), column(1))
    assert pile_text(player.model.position, "foundations") == "AS"
    player.press("Ctrl+Z")
    assert player.model.position == before
    player.relaunch()
    assert pile_text(player.model.position, 1) == "AS 9H"


def test_carried_run_is_one_undo_and_then_each_card_drags_alone(player):
    before = table("1: KD 9H 8C 7D / 2: TC")
    player.set_up(before)
    player.drag(column(0), column(1), count=3)
    assert pile_text(player.model.position, 2) == "TC 9H 8C 7D"
    player.press("Ctrl+Z")
    assert player.model.position == before
    for slot, card in ((3, "7D"), (4, "8C"), (5, "9H")):
        player.drag(column(0), column(slot - 1))
        assert pile_text(player.model.position, slot) == card


def test_card_taken_back_stays_down_through_later_turns_and_a_relaunch(player):
    player.set_up(table("foundations: 5S / 1: 6H"))
    player.drag(FOUNDATIONS[2], column(0))
    player.click(STOCK)
    player.relaunch()
    player.click(STOCK)
    assert pile_text(player.model.position, 1) == "6H 5S"
    player.click(column(0), button=RIGHT)
    assert pile_text(player.model.position, "foundations") == "5S"


def test_run_too_long_says_what_one_empty_column_carries_until_the_next_move(player):
    player.set_up(table(f"1: KD 9H 8C 7D 6S / 2: TC / {FULL}"))
    player.drag(column(0), column(1), count=4)
    assert "empty column carries" in player.status
    assert "2" in player.status or "two" in player.status
    player.assert_table_shows_model()
    player.click(STOCK)
    assert player.status == ""


def test_drawing_from_an_empty_stock_says_why_not(player):
    player.set_up(table("1: 9H / 2: TC", rest="waste"))
    player.press("D")
    assert "stock" in player.status
    assert player.fact("moves") == "0 moves"


def test_shift_keeps_back_an_unsafe_lift(player):
    player.set_up(table("foundations: 4S / 1: 5S 9H / 2: TC"))
    player.drag(column(0), column(1), shift=True)
    assert pile_text(player.model.position, 1) == "5S"


def test_auto_lift_is_kept_for_each_variant(player):
    def ticked():
        return [s for s in ("all", "safe", "off") if player.action(f"auto-lift-{s}").isChecked()]

    assert ticked() == ["all"]
    player.choose("auto-lift-off")
    player.deal(FORTY_THIEVES, 1)
    assert ticked() == ["safe"]
    player.relaunch(variant=STREETS.name)
    assert ticked() == ["off"]
    player.set_up(table("stock: AS"))
    player.click(STOCK)
    assert str(*player.model.position.cards(WASTE)) == "AS"


def test_one_undo_brings_back_a_game_that_was_restarted(player):
    for _ in range(3):
        player.press("D")
    game = player.model.game
    player.press("Ctrl+R")
    player.press("Ctrl+Z")
    assert player.model.game == game
    player.press("Ctrl+Z")
    assert player.model.game.cursor == game.cursor - 1


def test_a_run_dragged_to_the_only_space_is_refused_for_lack_of_a_second(player):
    player.set_up(table(f"1: 2C 9S 8H / {KINGS}"))
    player.drag(column(0), column(1), count=2)
    assert player.status == "A run needs a second empty column to be carried into this one."


def test_the_clock_can_be_hidden_and_still_counts(player):
    player.open_preferences("General")
    player.push("Show the clock")
    player.push("Close")
    player.press("D")
    assert not player.window.findChild(QLabel, "status-time").isVisible()
    assert player.model.clock.is_running


def test_esc_leaves_full_screen_once_there_is_nothing_else_to_cancel(player):
    player.press("F11")
    player.press("M")
    player.press("1")
    for _ in range(2):
        assert player.window.isFullScreen()
        player.press("Esc")
    assert not player.window.isFullScreen()


def test_one_key_sends_every_card_home_as_one_turn_that_is_saved(player):
    player.settings.set(auto_lift_key(STREETS), AutoLift.OFF)
    player.set_up(table("1: KS 3H 2H / 2: AH / waste: AC"))
    player.press("S")
    assert (player.model.position.cards_home, player.fact("moves")) == (4, "1 move")
    player.press("S")
    assert (player.status, player.fact("moves")) == ("No card can go home.", "1 move")
    player.relaunch()
    player.press("Ctrl+Z")
    assert player.model.position.cards_home == 0


def test_drawing_with_d_hides_the_cursor_and_f_then_plays_the_new_card(player):
    player.settings.set(auto_lift_key(STREETS), AutoLift.OFF)
    player.set_up(table("1: AH / stock: AC"))
    player.press("Right")
    player.press("D")
    assert player.table.table_scene.pointing.cursor is None
    player.press("F")
    assert pile_text(player.model.position, "foundations") == "AC"


def test_with_two_clicks_the_first_chooses_and_the_second_places(player):
    player.settings.set(TWO_CLICKS, True)
    player.set_up(table("1: KD 9S 8H / 2: TD / 3: TH / 4: 5C"))
    player.click(column(0), count=2)
    assert player.model.record.moves == 0
    assert column(2) in player.table.table_scene.pointing.targets
    player.click(column(2))
    assert pile_text(player.model.position, 3) == "TH 9S 8H"
    player.click(column(3))
    player.click(column(1))
    assert player.status and not player.table.is_holding_cards
    player.click(column(3))
    player.press("Esc")
    player.click(column(5))
    assert player.model.record.moves == 1
    player.click(column(2), count=2)
    player.click(column(2), count=2)
    assert pile_text(player.model.position, 2) == "TD 9S 8H"
    player.click(STOCK)
    assert player.model.record.moves == 3


@pytest.mark.parametrize("letters", ["ВЦАЯ", "ΔΣΦΖ"], ids=["Russian", "Greek"])
def test_letter_keys_work_by_their_place_in_another_alphabet(player, monkeypatch, letters):
    def press(letter, scan_code, modifiers=Qt.KeyboardModifier.NoModifier):
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), modifiers, scan_code, 0, 0, letter)
        QApplication.sendEvent(player.table, event)

    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "xcb")
    player.settings.set(auto_lift_key(STREETS), AutoLift.OFF)
    player.set_up(table("stock: AC"))
    d, w, f, z = letters
    press(d, 40)
    press(w, 25)
    assert player.table.is_holding_cards
    press(f, 41)
    assert player.model.position.cards_home == 1
    press(z, 52, Qt.KeyboardModifier.ControlModifier)
    assert player.model.position.cards_home == 0


def test_draw_command_fits_the_stock_and_is_gone_where_there_is_none(player):
    player.deal(VARIANTS["beleaguered-castle"], 1)
    player.press("D")
    assert (player.action("draw").isVisible(), player.status) == (False, "")
    player.deal(VARIANTS["klondike-by-threes"], 1)
    player.press("D")
    assert (player.action("draw").text(), player.fact("moves")) == ("&Draw Cards", "1 move")
