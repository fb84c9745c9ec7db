from streets_qt.coach.time_limits import LONG, NORMAL, Budgets
from streets_qt.solver import Budget


def test_the_interpreted_solver_gets_longer_on_one_thread(monkeypatch):
    monkeypatch.setattr("streets_qt.solver.build.IS_COMPILED", False)
    monkeypatch.setattr("os.cpu_count", lambda: 8)
    assert (Budgets().budget(NORMAL), Budgets().threads(LONG)) == (Budget(seconds=8), 1)


def test_only_a_hard_look_takes_spare_cores_and_leaves_one(monkeypatch):
    monkeypatch.setattr("streets_qt.solver.build.IS_COMPILED", True)
    monkeypatch.setattr("os.cpu_count", lambda: 4)
    assert (Budgets().threads(NORMAL), Budgets().threads(LONG)) == (1, 3)


def test_node_budgets_use_neither_the_clock_nor_a_second_thread():
    effort = Budgets(1000)
    assert (effort.budget(LONG), effort.threads(LONG)) == (Budget(nodes=3000), 1)
