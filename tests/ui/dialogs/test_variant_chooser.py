from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from streets_qt.engine import STREETS, VARIANTS
from streets_qt.engine.moves import STOCK
from streets_qt.solver.deals import DealCounts, deal_counts
from streets_qt.ui.dialogs.rules import winnable_share


def rows(player):
    player.app.archive.wait()
    listing = player.dialog.findChild(QListWidget)
    return [listing.item(row) for row in range(listing.count())]


def test_each_variant_has_a_picture_a_difference_and_the_players_record(player):
    player.click(STOCK)
    player.press("Ctrl+N")
    player.push("Give Up")
    player.click(STOCK)
    player.choose("variants")
    texts = [row.text().split("\n") for row in rows(player)]
    assert [lines[0] for lines in texts] == [variant.title for variant in VARIANTS.values()]
    assert len({lines[1] for lines in texts}) == len(VARIANTS)
    assert texts[0][-1] == "You have won 0 of 1 game. A game is in progress."
    assert texts[1][-1] == "No game finished yet."
    assert not any(row.data(Qt.ItemDataRole.DecorationRole).isNull() for row in rows(player))


def test_each_variant_keeps_its_game_through_switches_and_a_relaunch(player):
    def switch(*keys):
        player.press("Ctrl+L")
        for key in (*keys, "Return"):
            player.press(key)
        player.assert_table_shows_model()
        return player.fact("variant"), player.fact("moves")

    player.click(STOCK)
    assert switch("End") == ("Forty and Eight", "0 moves")
    player.click(STOCK)
    player.click(STOCK)
    player.relaunch()
    assert (player.fact("variant"), player.fact("moves")) == ("Forty and Eight", "2 moves")
    assert switch("Home") == ("Streets", "1 move")
    assert player.record_of("streets") == player.record_of("forty-and-eight") == (0, 0)


def test_rules_can_be_read_before_choosing(player):
    player.press("Ctrl+L")
    player.press("Down")
    player.push("Rules")
    assert player.dialog.windowTitle() == "Rules of Forty Thieves"
    player.push("Close")
    player.push("Cancel")
    assert player.fact("variant") == "Streets"


def test_each_variant_says_how_many_of_its_deals_can_be_won(player):
    player.choose("variants")
    assert all("of deals can be won" in row.text() for row in rows(player))
    assert all(sum(deal_counts(variant)) >= 500 for variant in VARIANTS.values())


@pytest.mark.parametrize(
    ("counts", "bounds"), [((300, 150, 50), "55 to 74%"), ((490, 0, 10), "at least 96%")]
)
def test_bounds_count_open_deals_both_ways_and_allow_for_chance(monkeypatch, counts, bounds):
    monkeypatch.setattr("streets_qt.ui.dialogs.rules.deal_counts", lambda _: DealCounts(*counts))
    assert bounds in winnable_share(STREETS)


def test_variant_that_was_not_counted_claims_nothing():
    assert winnable_share(replace(STREETS, name="uncounted")) == ""
