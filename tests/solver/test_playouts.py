import pytest

from streets_qt.engine import VARIANTS, deal
from streets_qt.solver import Budget, Verdict, packing, solve
from streets_qt.solver.budget import Meter
from streets_qt.solver.playouts import Playouts
from streets_qt.solver.solving import Method, solve_by
from tests.tables import UNUSUAL, case


@pytest.mark.parametrize("variant", list(map(case, UNUSUAL)))
def test_game_that_is_won_replays_under_the_bare_rules(variant):
    meter = Meter(Budget(nodes=2_000_000), None)
    games = ((deal(variant, n), Playouts(deal(variant, n)).play(meter)) for n in range(1, 99))
    opening, win = next((opening, win) for opening, win in games if win)
    assert opening.after_line(packing.unpack_line(opening, win)).is_won


def test_game_wins_a_deal_that_the_searches_miss():
    position, budget = deal(VARIANTS["congress"], 500_001), Budget(nodes=120_000)
    assert solve_by(Method.SEARCH, position, budget, None).verdict is Verdict.UNKNOWN
    assert solve(position, budget).verdict is Verdict.WINNABLE


def test_game_stops_with_the_budget():
    meter = Meter(Budget(nodes=500), None)
    assert Playouts(deal(VARIANTS["triple-rail"], 500_011)).play(meter) == []
    assert 500 <= meter.nodes < 1500
