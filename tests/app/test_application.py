"""What a launch asks for, first or second."""

import os

from streets_qt.app.instance import Launch
from streets_qt.engine import FORTY_THIEVES, deal, write_position
from streets_qt.engine.moves import STOCK
from streets_qt.model.settings import WARN_OF_LOSS, Settings
from streets_qt.storage.database import database_path, reading
from streets_qt.storage.saved_games import resume
from streets_qt.ui.main_window import GEOMETRY

POSITION = write_position(deal(FORTY_THIEVES, 1))


def test_first_launch_deals_streets_and_the_next_shows_the_same_cards(newcomer):
    newcomer.launch()
    first = newcomer.fact("variant"), newcomer.fact("deal")
    newcomer.relaunch()
    assert (newcomer.fact("variant"), newcomer.fact("deal")) == first
    assert first[0] == "Streets"


def test_resumed_game_keeps_its_undo_and_redo(player):
    for keys in ("D", "D", "D", "Ctrl+Z"):
        player.press(keys)
    player.relaunch()
    player.press("Ctrl+Y")
    assert player.fact("moves") == "3 moves"
    for _ in range(3):
        player.press("Ctrl+Z")
    assert player.model.position == player.model.game.opening


def test_named_deal_never_records_a_loss_silently(player):
    player.settings.set(WARN_OF_LOSS, False)
    player.click(STOCK)
    player.relaunch(deal=2)
    assert "deal 1, will count as a loss" in player.dialog.text()
    player.relaunch(deal=1)
    assert (player.dialog, player.fact("moves")) == (None, "1 move")
    assert player.record_of("streets") == (0, 0)
    player.relaunch(deal=2)
    player.push("Give Up")
    assert (player.fact("deal"), player.record_of("streets")) == ("Deal 2", (0, 1))


def test_position_opens_beside_the_game_in_progress_and_is_resumed(player):
    player.click(STOCK)
    player.relaunch(position=POSITION)
    player.click(STOCK)
    player.click(STOCK)
    player.relaunch()
    assert (player.fact("deal"), player.fact("moves")) == ("Imported game", "2 moves")
    player.push("Back to My Game")
    assert [player.fact(n) for n in ("variant", "deal", "moves")] == ["Streets", "Deal 1", "1 move"]
    assert player.banner("side-game") is None
    player.choose("resume-side-game")
    assert player.fact("moves") == "2 moves"


def test_second_launch_raises_the_window_and_is_obeyed(player):
    player.window.showMinimized()
    player.app.relaunch(Launch("maria", 7))
    player.settle()
    assert not player.window.isMinimized()
    assert (player.fact("variant"), player.fact("deal")) == ("Maria", "Deal 7")


def test_later_request_takes_the_place_of_one_that_is_still_being_asked_about(player):
    player.click(STOCK)
    for number in (2, 3):
        player.app.relaunch(Launch(deal=number))
        player.settle()
    player.push("Give Up")
    assert (player.dialog, player.fact("deal")) == (None, "Deal 3")


def test_logging_out_stores_the_clock_and_the_size_with_the_window_still_open(player):
    player.click(STOCK)
    player.model.clock.reset(75)
    player.app.save_everything()
    with reading(database_path(player.data_dir)) as db:
        assert resume(db).games[-1].seconds == 75
    assert Settings(player.data_dir).get(GEOMETRY)


def test_second_launch_passes_the_desktops_token_on_to_qt(player, monkeypatch):
    given = {}
    monkeypatch.setattr(os, "putenv", given.__setitem__)
    player.app.relaunch(Launch(activation_token="abc"))
    assert given == {"XDG_ACTIVATION_TOKEN": "abc"}
