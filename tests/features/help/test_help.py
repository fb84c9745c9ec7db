import re

import pytest
from PySide6.QtGui import QAction

from streets_qt.engine import FORTY_THIEVES
from streets_qt.solver import build


def test_first_launch_says_how_to_move_and_get_a_hint_until_dismissed(newcomer):
    newcomer.launch()
    assert "Drag a card" in newcomer.banner("welcome")
    assert "in alternate colours" in newcomer.banner("welcome")
    newcomer.model.switch_variant(FORTY_THIEVES)
    assert "in the same suit" in newcomer.banner("welcome")
    assert "H gives a hint, and a win then counts as aided" in newcomer.banner("welcome")
    newcomer.push("Dismiss")
    assert newcomer.banner("welcome") is None


@pytest.mark.parametrize("way", ["playing", "quitting"])
def test_the_tutorial_is_offered_once_and_the_offer_goes_by_itself(newcomer, way):
    newcomer.launch(deal=1)
    assert "Tutorial" in newcomer.buttons()
    if way == "playing":
        for _ in range(3):
            newcomer.press("D")
    else:
        newcomer.relaunch()
    assert newcomer.banner("welcome") is None


def test_player_is_told_of_the_slow_solver(newcomer, monkeypatch):
    monkeypatch.setattr(build, "IS_COMPILED", False)
    newcomer.launch()
    assert "slow one" in newcomer.banner("slow-solver")


@pytest.mark.parametrize(("compiled", "words"), [(True, "compiled solver"), (False, "slow")])
def test_about_credits_qt_and_names_the_solver(player, monkeypatch, compiled, words):
    monkeypatch.setattr(build, "IS_COMPILED", compiled)
    player.choose("about")
    assert all(each in player.dialog.text() for each in ("The Qt Company", "LGPL", "MIT", words))


def test_sheet_lists_the_keys_of_the_table_and_of_every_menu_item(player):
    player.choose("shortcuts")
    sheet = re.split(r"\n|\s+·\s+", player.dialog.page.toPlainText())
    actions = [a for a in player.window.findChildren(QAction) if not a.shortcut().isEmpty()]
    assert len(actions) > 20
    assert [a.text() for a in actions if a.shortcut().toString() not in sheet] == []
    assert "Move the cursor" in sheet


def test_first_launch_offers_the_best_known_games_and_explains_the_chosen_one(newcomer):
    newcomer.launch()
    assert newcomer.banner("welcome").startswith("This is Streets.")
    assert {"Forty Thieves", "Klondike", "Klondike by Threes"} <= set(newcomer.buttons())
    newcomer.push("Klondike by Threes")
    assert newcomer.banner("welcome").startswith("This is Klondike by Threes.")
    assert "Streets" in newcomer.buttons()
    newcomer.relaunch()
    assert newcomer.fact("variant") == "Klondike by Threes"


def test_welcome_to_a_game_with_no_stock_speaks_of_none(newcomer):
    newcomer.launch(variant="beleaguered-castle")
    assert "stock" not in newcomer.banner("welcome")
