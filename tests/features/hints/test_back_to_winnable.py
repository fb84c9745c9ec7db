from streets_qt.engine.record import Aid
from tests.coach.games import DRAW_TRAP, endless_search, vain_search
from tests.features.coach_steps import ask, draw_into_trap, rest, solve_with
from tests.tables import moves


def go_back(player):
    player.press("B")
    rest(player)


def test_stuck_banner_leads_back_to_the_last_win_by_undo_steps(player):
    draw_into_trap(player, 6)
    player.push("Back to Winnable")
    rest(player)
    assert player.model.game.cursor == 4
    assert player.status.startswith("Went back 2 turn")
    assert player.model.record.aids == {Aid.BACK_TO_WINNABLE}
    ask(player)
    assert player.coach_says.startswith("Winning hint")

    player.press("Ctrl+Shift+Z")
    player.press("Ctrl+Shift+Z")
    assert player.model.game.cursor == 6


def test_a_winnable_position_stays_as_it_is(player):
    draw_into_trap(player, 3)
    go_back(player)
    assert (player.model.game.cursor, player.model.record.undos) == (3, 0)
    assert player.status.startswith("This position can be won")


def test_it_never_goes_forward_into_undone_turns(player):
    draw_into_trap(player, 4)
    player.press("Ctrl+Z")
    go_back(player)
    assert player.model.game.cursor == 3


def test_no_win_found_is_not_called_lost(player, monkeypatch):
    solve_with(monkeypatch, vain_search)
    draw_into_trap(player, 3)
    go_back(player)
    assert player.status.startswith("No win was found")
    assert player.model.game.cursor == 3


def test_a_game_lost_from_the_start_is_called_so(player):
    player.set_up(DRAW_TRAP.after_line(moves("d d d d d")))
    player.press("D")
    go_back(player)
    assert player.status == "This game was lost from the start."


def test_a_move_calls_the_search_off(player, monkeypatch):
    solve_with(monkeypatch, endless_search)
    draw_into_trap(player, 2)
    player.press("B")
    player.press("D")
    rest(player)
    assert (player.model.game.cursor, player.model.record.aids) == (3, frozenset())
