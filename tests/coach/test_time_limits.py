from streets_qt.coach.time_limits import LONG, NORMAL, QUICK, Budgets
from streets_qt.coach.verdicts import Searcher, Verdicts
from streets_qt.engine import FORTY_THIEVES, STREETS, deal
from streets_qt.engine.game import Game
from streets_qt.solver import Cancel
from tests.solver.weak_player import weak_position


def test_limits_in_nodes_give_the_same_win_every_time_and_a_longer_one_finds_more():
    def search(limit):
        searcher = Searcher(Budgets(nodes_a_second=10_000), Cancel())
        return searcher.search(Verdicts.of(Game(deal(STREETS, 2))), 0, limit).lines

    assert search(QUICK) == {} != search(LONG) == search(LONG)


def test_second_search_of_an_open_position_goes_on_where_the_first_stopped():
    def searcher():
        return Searcher(Budgets(nodes_a_second=150_000), Cancel())

    start = Verdicts.of(Game(weak_position(FORTY_THIEVES, 500_022, stock=32)))
    one = searcher()
    assert not searcher().search(start, 0, NORMAL).is_lost(0)
    assert any(one.search(start, 0, NORMAL).is_lost(0) for _ in range(10))


def test_search_on_spare_cores_always_has_one_and_leaves_one_to_the_window(monkeypatch):
    for cores in (None, 1, 2, 3, 64):
        monkeypatch.setattr("os.cpu_count", lambda cores=cores: cores)
        assert 1 <= Budgets().threads(LONG) < max(cores or 0, 2)
