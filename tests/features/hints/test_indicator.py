from PySide6.QtWidgets import QWidget

from streets_qt.engine.record import Aid
from tests.coach.games import broken_search, endless_search, vain_search
from tests.features.coach_steps import ask, draw_into_trap, listen, rest, solve_with
from tests.tables import ONE_FROM_HOME, table


def indicator(player):
    widget = player.window.findChild(QWidget, "indicator")
    return widget.label.text() if widget.isVisible() else None


def settled(player):
    rest(player)
    return indicator(player)


def test_indicator_is_off_at_first_and_leaves_the_solver_alone(player):
    player.press("D")
    assert indicator(player) is None
    assert player.session.solver.is_idle
    assert not player.model.record.aids


def test_indicator_follows_the_game_and_is_an_aid(player):
    draw_into_trap(player, 4)
    player.press("Ctrl+I")
    assert settled(player) == "Winnable"
    player.press("D")
    assert settled(player) == "Lost"
    player.press("Ctrl+Z")
    assert indicator(player) == "Winnable"
    assert player.model.record.aids == {Aid.INDICATOR}


def test_a_search_that_finds_nothing_claims_nothing(player, monkeypatch):
    solve_with(monkeypatch, vain_search)
    player.press("Ctrl+I")
    assert settled(player) == "Not known"


def test_the_last_positions_verdict_is_not_left_standing(player, monkeypatch):
    draw_into_trap(player, 4)
    player.press("Ctrl+I")
    rest(player)
    solve_with(monkeypatch, endless_search)
    player.press("D")
    assert indicator(player) == "Checking…"


def test_a_hint_uses_the_indicators_win(player, monkeypatch):
    draw_into_trap(player, 0)
    player.press("Ctrl+I")
    rest(player)
    solve_with(monkeypatch, broken_search)
    ask(player)
    assert player.coach_says.startswith("Winning hint")


def test_a_screen_reader_hears_only_changes_of_verdict(player, monkeypatch):
    draw_into_trap(player, 2)
    player.press("Ctrl+I")
    rest(player)
    heard = listen(player, monkeypatch)
    for _ in range(4):
        player.press("D")
        rest(player)
    assert [text for text in heard if "position" in text] == ["This position is proven lost."]


def test_indicator_has_nothing_to_say_of_a_won_game(player):
    player.set_up(table(ONE_FROM_HOME))
    player.press("Ctrl+I")
    assert settled(player) == "Winnable"
    player.press("D")
    assert settled(player) is None
    player.press("Ctrl+Z")
    assert settled(player) == "Winnable"
