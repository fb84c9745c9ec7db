"""The search for the next deal, which runs in spare moments."""

import pytest

from streets_qt.coach.hints import Basis
from streets_qt.engine import STREETS
from streets_qt.engine.record import Difficulty, Kind
from streets_qt.engine.variants import AutoLift
from streets_qt.features.hints.indicator import Indicator
from streets_qt.features.new_game.dealer import Wanted, deal_choice_key
from streets_qt.features.new_game.feature import NewGameFeature
from streets_qt.solver.winnable_deals import find_deal
from tests.coach.games import broken_search, endless_search
from tests.features.coach_steps import ask, rest, solve_with


@pytest.fixture(autouse=True)
def _no_delays(monkeypatch):
    monkeypatch.setattr("streets_qt.features.new_game.dealer._AFTER_THE_DEAL_MS", 0)


@pytest.fixture(scope="module")
def easy_deal():
    return find_deal(STREETS, Difficulty.EASY, AutoLift.ALL, seed=1)


@pytest.fixture
def orders(monkeypatch, easy_deal):
    """What the solver has been asked to find. It answers with the same deal each time."""
    asked = []

    def find(variant, difficulty, setting, seed, cancel):
        asked.append((difficulty, setting))
        return easy_deal

    monkeypatch.setattr("streets_qt.features.new_game.dealer.find_deal", find)
    return asked


@pytest.fixture
def endless(monkeypatch):
    def find(variant, difficulty, setting, seed, cancel):
        endless_search(None, None, cancel=cancel, threads=1)

    monkeypatch.setattr("streets_qt.features.new_game.dealer.find_deal", find)


def choose(player, choice):
    player.settings.set(deal_choice_key(STREETS), choice.value)
    player.settle()


def test_any_deal_needs_no_search(player, orders):
    player.press("Ctrl+N")
    assert player.session.solver.is_idle
    assert orders == []


def test_the_next_deal_is_ready_at_once_with_its_winning_line(player, orders, monkeypatch):
    choose(player, Difficulty.EASY)
    player.wait_until(lambda: orders and player.session.solver.is_idle)
    player.action("new-game").trigger()
    assert player.model.record.kind is Kind.WINNABLE

    solve_with(monkeypatch, broken_search)
    assert ask(player).basis is Basis.WINNING_LINE


def test_the_dealer_rests_once_it_is_one_deal_ahead(player, orders):
    choose(player, Difficulty.HARD)
    player.wait_until(lambda: orders and player.session.solver.is_idle)
    for _ in range(3):
        player.press("D")
    rest(player)
    assert orders == [(Difficulty.HARD, AutoLift.ALL)]


def test_a_deal_prepared_for_other_opening_lifts_is_not_used(player, orders):
    choose(player, Difficulty.EASY)
    player.wait_until(lambda: orders and player.session.solver.is_idle)
    assert (
        player.app.feature(NewGameFeature).finder.take(
            Wanted(STREETS, Difficulty.EASY, AutoLift.OFF)
        )
        is None
    )
    rest(player)
    assert orders[-1] == (Difficulty.EASY, AutoLift.OFF)


def test_the_dealer_never_delays_a_hint_and_stops_for_any_deal(player, endless):
    choose(player, Difficulty.HARD)
    player.wait_until(lambda: not player.session.solver.is_idle)
    assert ask(player, "Shift+H").hint
    choose(player, Kind.ANY)
    rest(player)
    assert player.banner("failure") is None


def test_search_for_a_deal_that_was_called_off_gives_way_to_the_indicator(player, endless):
    player.choose("new-hard")
    player.push("Cancel")
    player.press("Ctrl+I")
    player.wait_until(lambda: not player.app.feature(Indicator).is_checking, timeout=15_000)
    assert player.banner("failure") is None
    assert not player.session.solver.is_idle
