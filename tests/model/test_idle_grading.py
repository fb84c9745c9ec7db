from dataclasses import replace

import pytest

from streets_qt.coach.grades import Judgement
from streets_qt.coach.time_limits import Budgets
from streets_qt.engine.record import Aid, GameRecord, Kind
from streets_qt.engine.skill import MistakeKind, Principle
from streets_qt.model.archive import Archive
from streets_qt.model.grade_store import GradeStore
from streets_qt.model.idle_grading import IdleGrading
from streets_qt.model.settings import GRADE_WHEN_IDLE, Settings
from streets_qt.model.solver_thread import SolverThread
from streets_qt.storage.database import database_path, reading
from streets_qt.storage.history import EVERY_KIND, Selection
from streets_qt.storage.saved_games import find_review
from streets_qt.storage.skills import SameDeals, skill_figures
from tests.coach.games import DRAW_TRAP, game_of
from tests.mishaps import forge, read_only
from tests.records import figures_in, keep, started, won
from tests.tables import moves


def given_up(position, actions, deal, kind=Kind.ANY):
    game = game_of(position, actions)
    record = GameRecord.begin(game.at(0).without_redo(), deal, kind)
    for cursor in range(1, len(game.turns) + 1):
        record = record.played(game.at(cursor).without_redo())
    return record.given_up()


def thrown_away(deal="1", kind=Kind.ANY):
    return given_up(DRAW_TRAP, "d d d d d d", deal, kind)


class Machine:
    def __init__(self, qtbot, data_dir):
        self.settings, self.archive = Settings(data_dir), Archive(data_dir)
        self.thread = SolverThread()
        budgets = Budgets(20_000, fair_nodes=5_000)
        self.grader = IdleGrading(
            self.settings, self.archive, self.thread, GradeStore(self.archive, self.thread, budgets)
        )
        self._qtbot = qtbot

    def grade(self):
        self.grader.go_on()
        self._qtbot.waitUntil(lambda: self.grader.is_resting, timeout=30_000)
        with reading(database_path(self.archive.data_dir)) as db:
            return skill_figures(db, Selection(kinds=EVERY_KIND))


@pytest.fixture
def machine(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr("streets_qt.model.idle_grading._QUIET_MS", 0)
    made = []

    def machine():
        made.append(Machine(qtbot, tmp_path))
        return made[-1]

    yield machine
    for each in made:
        each.grader.close()
        each.thread.close()
        each.archive.close()


def test_older_games_are_graded_and_compared_and_then_it_rests(machine, tmp_path):
    slipped, hopeless = thrown_away(), given_up(DRAW_TRAP.after_line(moves("d d d d d")), "d", "2")
    keep(tmp_path, slipped, hopeless, won(), started())
    idle = machine()
    figures = idle.grade()
    assert figures.same_deals == SameDeals(
        3, won=1, fair_hints_won=2, known_winnable=2, proven_lost=1
    )
    assert len(figures.accuracies) == 1 and figures.accuracies[0] < 50
    assert (list(figures.mistakes), list(figures.principles)) == (
        [MistakeKind.DRAW],
        [Principle.HOME],
    )
    assert figures_in(tmp_path).winnable_losses == 1
    with reading(database_path(tmp_path)) as db:
        assert "blunder" in find_review(db, slipped.id)
    idle.grader.postpone()
    assert idle.grader.is_resting and idle.thread.is_idle


def test_a_game_that_ends_wakes_it(machine):
    idle = machine()
    idle.archive.load()
    assert idle.grade().graded == 0
    idle.archive.save(thrown_away())
    idle.archive.wait()
    assert not idle.grader.is_resting
    assert idle.grade().graded == 1


def test_switched_off_it_does_nothing(machine, tmp_path):
    keep(tmp_path, thrown_away())
    idle = machine()
    idle.settings.set(GRADE_WHEN_IDLE, False)
    assert (idle.grade().graded, idle.thread.isRunning()) == (0, False)
    idle.settings.set(GRADE_WHEN_IDLE, True)
    assert idle.grade().graded == 1


def test_the_player_is_not_blamed_for_the_solvers_moves_or_twice_for_their_own(machine, tmp_path):
    watched = replace(thrown_away(), aids=frozenset({Aid.SOLVER_PLAY}))
    hinted = replace(thrown_away("3"), aids=frozenset({Aid.HINT}))
    keep(tmp_path, watched, thrown_away("2", Kind.CONTINUED), hinted)
    figures = machine().grade()
    assert (figures.graded, len(figures.accuracies), figures.mistakes) == (3, 1, {})


def test_a_game_whose_moves_are_lost_is_passed_over(machine, tmp_path):
    damaged = won()
    path = keep(tmp_path, thrown_away(), damaged)
    forge(path, "UPDATE lines SET line = x'' WHERE id = ?", damaged.id)
    figures = machine().grade()
    assert (figures.graded, len(figures.accuracies)) == (2, 1)


def test_it_rests_if_it_cannot_store_its_grades(machine, tmp_path):
    path = keep(tmp_path, thrown_away())
    with read_only(tmp_path, path):
        assert machine().grade().graded == 0


def test_a_game_whose_grading_fails_holds_up_no_other(machine, tmp_path, monkeypatch):
    def judge(observation, moves, **options):
        if observation.position.variant is DRAW_TRAP.variant:
            raise MemoryError
        return Judgement(1.0)

    monkeypatch.setattr("streets_qt.coach.grading.judge", judge)
    keep(tmp_path, won(), thrown_away())
    figures = machine().grade()
    assert (figures.graded, figures.same_deals.deals) == (2, 1)
