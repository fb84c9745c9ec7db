import pytest
from PySide6.QtWidgets import QSlider

from streets_qt.engine import Observation
from streets_qt.engine.game import Game
from streets_qt.engine.lifts import playable_lifts
from streets_qt.engine.moves import DRAW, STOCK
from streets_qt.engine.record import Aid, Kind, WinKind
from streets_qt.features.hints.autoplay import WATCH_SPEED, Autoplay, Watching
from tests.coach.games import DRAW_TRAP, LIFT_TRAP, broken_search, endless_search, vain_search
from tests.features.coach_steps import draw_into_trap, marks, rest, solve_with

NEVER, AT_ONCE = 0, 1


@pytest.fixture(autouse=True)
def _two_speeds(monkeypatch, player):
    monkeypatch.setattr("streets_qt.features.hints.autoplay.PAUSES_MS", (600_000, 0))
    player.settings.set(WATCH_SPEED, NEVER)


def watch(player, speed=NEVER):
    player.settings.set(WATCH_SPEED, speed)
    player.press("Ctrl+Shift+W")


def state(player):
    return player.app.feature(Autoplay).state


def test_solver_plays_to_a_win_and_hands_back_the_table(player):
    player.set_up(LIFT_TRAP)
    watch(player, AT_ONCE)
    player.wait_until(lambda: state(player) is Watching.OFF)
    assert player.model.position.is_won
    assert "Take Over" not in player.buttons()
    assert player.table.hasFocus()


def test_a_win_after_watching_and_undoing_is_aided_by_the_solvers_play(player):
    draw_into_trap(player, 0)
    watch(player)
    rest(player)
    player.push("Step")
    player.press("Ctrl+R")
    assert player.model.game.cursor == 0
    for _ in range(4):
        player.press("D")
    while not player.model.position.is_won:
        player.play(next((move for _, move in playable_lifts(player.model.position)), DRAW))
    assert player.model.record.win_kind is WinKind.AIDED
    assert player.model.record.aids == {Aid.SOLVER_PLAY}


@pytest.mark.parametrize("draws", [0, 5])
def test_without_a_win_it_ends_and_never_cycles(player, monkeypatch, draws):
    solve_with(monkeypatch, vain_search)
    draw_into_trap(player, draws)
    watch(player, AT_ONCE)
    player.wait_until(lambda: state(player) is Watching.OFF)
    positions = [turn.after for turn in player.model.game.turns]
    assert len(set(positions)) == len(positions) >= max(draws, 1)


def test_keyboard_pauses_steps_and_changes_speed(player):
    draw_into_trap(player, 0)
    watch(player)
    rest(player)
    player.press("Space")
    assert "Resume" in player.buttons()
    player.press("Tab")
    player.press("Space")
    assert (player.model.game.cursor, state(player)) == (1, Watching.PAUSED)
    assert marks(player) == [("HINT", "d")]

    player.press("Tab")
    assert isinstance(player.window.focusWidget(), QSlider)
    player.press("Right")
    player.push("Resume")
    player.wait_until(lambda: player.model.position.is_won)


@pytest.mark.parametrize("keys", ["Esc", "X", "D", "H", "P", "Ctrl+G"])
def test_any_other_key_takes_over(player, keys):
    draw_into_trap(player, 0)
    watch(player)
    rest(player)
    player.press(keys)
    assert state(player) is Watching.OFF
    assert not player.action("watch").isChecked()


def test_a_click_takes_over_and_is_played(player):
    draw_into_trap(player, 0)
    watch(player)
    rest(player)
    player.click(STOCK)
    assert (state(player), player.model.game.cursor) == (Watching.OFF, 1)


def test_taking_over_mid_search_cancels_it(player, monkeypatch):
    solve_with(monkeypatch, endless_search)
    watch(player)
    player.push("Take Over")
    rest(player)
    assert not player.model.record.aids


def test_an_unknown_card_ends_the_watching_and_is_asked_for(player):
    player.model.open_side_game(Game(Observation(DRAW_TRAP).position), Kind.TYPED)
    watch(player, AT_ONCE)
    player.wait_until(lambda: state(player) is Watching.OFF)
    assert player.dialog.entry.hasFocus()


def test_a_failure_ends_the_watching(player, monkeypatch):
    solve_with(monkeypatch, broken_search)
    watch(player)
    rest(player)
    assert state(player) is Watching.OFF
