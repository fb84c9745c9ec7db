import pytest

from streets_qt.engine import STREETS, VARIANTS, deal
from streets_qt.engine.moves import STOCK
from streets_qt.engine.record import Kind
from streets_qt.features.new_game.feature import NewGameFeature


def test_game_without_a_move_is_replaced_unasked(player):
    player.press("Ctrl+N")
    assert player.dialog is None
    assert player.fact("deal") != "Deal 1"
    assert player.record_of("streets") == (0, 0)


@pytest.mark.parametrize("key", ["Esc", "Return"])
def test_warning_keeps_the_game_unless_it_is_given_up(player, key):
    player.click(STOCK)
    player.press("F2")
    assert "will count as a loss" in player.dialog.text()
    player.press(key)
    assert (player.dialog, player.fact("deal"), player.fact("moves")) == (None, "Deal 1", "1 move")
    player.choose("new-game")
    player.push("Give Up")
    assert player.fact("moves") == "0 moves"
    assert player.record_of("streets") == (0, 1)


def test_warning_can_be_stopped_and_brought_back(player):
    player.click(STOCK)
    player.press("Ctrl+N")
    player.push("Don’t warn me again")
    player.push("Give Up")
    player.relaunch()
    player.click(STOCK)
    player.press("Ctrl+N")
    assert player.dialog is None
    assert player.record_of("streets") == (0, 2)
    player.open_preferences("General")
    player.push("Warn before a new game records a loss")
    player.push("Close")
    player.click(STOCK)
    player.press("Ctrl+N")
    assert player.dialog is not None


def test_largest_deal_number_is_dealt(player):
    player.press("Ctrl+G")
    player.type("100,000,000,000,000,000,000")
    player.press("Return")
    assert player.fact("deal") == f"Deal {10**20}"
    assert player.model.game.opening == deal(STREETS, 10**20)


@pytest.mark.parametrize("text", ["0", "-4", "12a", "1.5", str(10**20 + 1)])
def test_bad_deal_number_is_explained_and_cannot_be_played(player, text):
    player.press("Ctrl+G")
    player.type(text)
    player.press("Return")
    assert not player.buttons()["Play"].isEnabled()
    assert "from 1 to 10^20" in player.dialog.focusWidget().accessibleDescription()


def test_deal_number_warns_of_a_loss_and_a_finished_deal_is_marked_replayed(player):
    player.click(STOCK)
    player.press("Ctrl+G")
    player.type("2\r")
    player.push("Give Up")
    player.press("Ctrl+G")
    player.type("1\r")
    player.wait_until(lambda: player.fact("deal") == "Deal 1, replayed")
    assert "stays out of win rates" in player.status
    player.click(STOCK)
    player.press("Ctrl+N")
    assert player.dialog is None
    assert player.record_of("streets") == (0, 1)


def test_winnable_deal_is_waited_for_in_sight_and_can_be_called_off(player):
    player.app.feature(NewGameFeature).finder.ready.disconnect()
    player.choose("new-easy")
    assert player.banner("dealing") == "Looking for a winnable deal…"
    player.push("Cancel")
    assert (player.banner("dealing"), player.fact("deal")) == (None, "Deal 1")


def test_daily_deal_is_named_and_stays_the_ticked_choice(player):
    player.choose("new-daily")
    assert player.model.record.kind is Kind.DAILY
    assert player.fact("deal").startswith("Daily deal ")
    player.relaunch()
    player.choose("new-daily")
    assert "the one on the table" in player.status
    assert player.action("new-daily").isChecked()


def test_a_difficulty_that_a_variant_has_no_deals_of_is_greyed_out(player):
    def offered():
        player.action("new-any").associatedObjects()[-1].aboutToShow.emit()
        return [
            name for name in ("any", "easy", "daily") if player.action(f"new-{name}").isEnabled()
        ]

    assert offered() == ["any", "easy", "daily"]
    player.model.switch_variant(VARIANTS["eighty-thieves"])
    assert offered() == ["any"]
