"""Search Longer, and the search that goes on behind the game."""

import pytest

from streets_qt.coach.hints import Basis
from streets_qt.coach.time_limits import LONGER, QUICK
from streets_qt.engine import FORTY_THIEVES
from streets_qt.engine.record import Aid
from streets_qt.engine.variants import AutoLift
from streets_qt.features.hints.long_search import LongSearch
from streets_qt.solver import Analysis, Verdict
from tests.coach.games import broken_search
from tests.features.coach_steps import ask, draw_into_trap, rest, set_auto_lift, solve_with
from tests.solver.examples import wins
from tests.solver.weak_player import weak_position


@pytest.fixture
def lost(player):
    """Only the prover can settle this position, and a hint's budget is too small to start it."""
    set_auto_lift(player, FORTY_THIEVES, AutoLift.OFF)
    player.set_up(weak_position(FORTY_THIEVES, 500_022, stock=32))


@pytest.fixture
def endless(monkeypatch):
    """The long searches that have been begun. Each runs until it is cancelled."""
    begun = []

    class Endless:
        def __init__(self, position):
            self.runs, self.has_stopped = 0, False
            begun.append(self)

        def run(self, budget, cancel):
            self.runs += 1
            self.has_stopped = cancel.wait()
            return Analysis(Verdict.UNKNOWN, (), 1, 0.0)

    monkeypatch.setattr("streets_qt.features.hints.long_search.Solving", Endless)
    return begun


def answer(player):
    player.wait_until(lambda: not player.app.feature(LongSearch).is_asked, timeout=30_000)
    return player.banner("long-search")


def test_loss_is_proven_explained_and_marked_until_the_next_move(player, lost):
    player.press("L")
    assert answer(player).startswith("This position is proven lost. However you play,")
    scene = player.table.table_scene
    assert scene.marked_cards
    assert all(card.face.label in answer(player) for card in scene.marked_cards)
    assert player.model.record.aids == {Aid.INDICATOR}
    player.press("D")
    assert player.banner("long-search") is None and not scene.marked_cards


def test_loss_in_play_offers_the_way_back(player):
    draw_into_trap(player, 5)
    player.press("L")
    assert answer(player).startswith("This position is proven lost.")
    player.push("Back to Winnable")
    player.wait_until(lambda: player.model.game.cursor == 4)


def test_win_is_said_and_then_hinted(player):
    player.set_up(wins(FORTY_THIEVES)[0][0])
    player.press("L")
    assert answer(player) == "This position can be won."
    assert ask(player).basis is Basis.WINNING_LINE


def test_search_that_settles_nothing_says_so(player, lost, monkeypatch):
    monkeypatch.setattr("streets_qt.features.hints.long_search.LONGER", QUICK)
    player.press("L")
    assert "still not known" in answer(player)


def test_proof_behind_the_game_is_silent_and_serves_a_later_hint(player, lost, monkeypatch):
    monkeypatch.setattr("streets_qt.features.hints.long_search.UNASKED", LONGER)
    assert ask(player).basis is Basis.NO_WIN_FOUND
    player.press("D")
    player.wait_until(lambda: player.session.solver.is_idle, timeout=30_000)
    assert player.banner("long-search") is None
    assert player.session.verdicts.current.first_loss == 0
    assert ask(player).basis is Basis.PROVEN_LOST


def test_proof_is_still_there_after_quitting(player, lost, monkeypatch):
    player.press("L")
    answer(player)
    player.press("D")
    solve_with(monkeypatch, broken_search)
    player.relaunch()
    assert ask(player).basis is Basis.PROVEN_LOST


def test_win_is_still_there_after_quitting(player, monkeypatch):
    player.set_up(wins(FORTY_THIEVES)[0][0])
    player.press("L")
    answer(player)
    solve_with(monkeypatch, broken_search)
    player.relaunch()
    assert ask(player).basis is Basis.WINNING_LINE


def test_search_gives_way_to_a_hint_and_then_goes_on_with_the_same_work(player, lost, endless):
    player.press("L")
    player.wait_until(lambda: endless and endless[0].runs == 1)
    player.press("D")
    assert ask(player, "Shift+H").hint
    player.wait_until(lambda: endless[0].runs == 2)
    assert len(endless) == 1 and "Looking" in player.banner("long-search")


@pytest.mark.parametrize("end", ["Stop", "undo", "pause"])
def test_search_ends_when_it_is_stopped_or_its_position_is_left(player, lost, endless, end):
    player.press("D")
    player.press("L")
    player.wait_until(lambda: endless)
    player.push(end) if end == "Stop" else player.action(end).trigger()
    rest(player)
    assert endless[0].has_stopped and player.banner("long-search") is None
