from streets_qt.coach.time_limits import LONG, QUICK, Budgets
from streets_qt.coach.verdicts import Searcher, Verdicts
from streets_qt.engine import STREETS, deal
from streets_qt.engine.game import Game
from streets_qt.solver import Cancel


def test_limits_in_nodes_give_the_same_win_every_time_and_a_longer_one_finds_more():
    def search(limit):
        searcher = Searcher(Budgets(nodes_a_second=10_000), Cancel())
        return searcher.search(Verdicts.of(Game(deal(STREETS, 2))), 0, limit).lines

    assert search(QUICK) == {} != search(LONG) == search(LONG)


def test_search_on_spare_cores_always_has_one_and_leaves_one_to_the_window(monkeypatch):
    for cores in (None, 1, 2, 3, 64):
        monkeypatch.setattr("os.cpu_count", lambda cores=cores: cores)
        assert 1 <= Budgets().threads(LONG) < max(cores or 0, 2)
