"""One store has a game's grades, whoever worked them out. These go through the window."""

import threading

import pytest

from streets_qt.coach import grading
from streets_qt.engine.moves import STOCK
from streets_qt.features.practice.retries import Retries
from streets_qt.model.settings import GRADE_WHEN_IDLE, WARN_OF_LOSS
from streets_qt.storage.history import Selection
from streets_qt.storage.skills import skill_figures
from streets_qt.ui.language import LANGUAGE
from tests.coach.games import DRAW_TRAP
from tests.features.coach_steps import answer, busy_archive, draw_into_trap, rest


@pytest.fixture
def judged(monkeypatch):
    """The stock's size and the moves of each decision that is really judged."""
    made, judge = [], grading.judge

    def counting(observation, moves, **options):
        made.append((len(observation.position.stock), moves))
        return judge(observation, moves, **options)

    monkeypatch.setattr(grading, "judge", counting)
    return made


def give_up(player):
    player.settings.set(WARN_OF_LOSS, False)
    player.press("Ctrl+N")


def figures(player):
    return answer(player, player.app.archive.ask(lambda db: skill_figures(db, Selection())))


def review(player):
    player.press("Ctrl+E")
    rest(player)
    assert player.review.report.is_complete
    return player.review.report


def grade_when_idle(player):
    player.settings.set(GRADE_WHEN_IDLE, True)
    player.wait_until(lambda: player.session.idle_grading.is_resting)


def test_what_a_review_found_is_in_the_statistics_and_the_retries_at_once(player, judged):
    draw_into_trap(player, 6)
    give_up(player)
    report = review(player)
    player.press("Esc")
    assert figures(player).accuracies == [pytest.approx(report.accuracy)]
    player.choose("retry")
    rest(player)
    assert len(player.practice.exercise.retry.position.stock) == 2

    judged.clear()
    grade_when_idle(player)
    assert (judged, figures(player).same_deals.deals) == ([], 1)


def test_a_review_shows_what_was_graded_when_idle_and_judges_nothing_again(player, judged):
    draw_into_trap(player, 6)
    record = player.model.record
    give_up(player)
    grade_when_idle(player)
    [accuracy] = figures(player).accuracies
    judged.clear()
    player.relaunch()
    player.review.open(answer(player, player.app.archive.game(record.id)))
    rest(player)
    assert (player.review.report.accuracy, judged) == (pytest.approx(accuracy), [])


def test_a_review_takes_over_what_the_tutor_judged_in_an_earlier_run(player, judged):
    draw_into_trap(player, 0)
    player.choose("tutor")
    for _ in range(3):
        player.click(STOCK)
        rest(player)
    assert len(judged) == 3
    player.relaunch()
    give_up(player)
    assert len(review(player).graded) == 3
    assert judged[3:] == [(3, ())]


def test_retries_wait_for_a_game_that_is_not_graded_yet(player):
    draw_into_trap(player, 6)
    give_up(player)
    player.action("retry").trigger()
    player.app.archive.wait()
    assert player.banner("retries").startswith("Looking for mistakes")
    rest(player)
    assert isinstance(player.practice.exercise, Retries)
    assert (player.model.variant, player.banner("retries")) == (DRAW_TRAP.variant, None)


def test_a_move_ends_the_wait_for_retries(player):
    draw_into_trap(player, 6)
    give_up(player)
    player.action("retry").trigger()
    player.app.archive.wait()
    player.table.draw()
    rest(player)
    assert (player.practice.exercise, player.banner("retries")) == (None, None)


def test_retries_that_need_a_game_graded_take_over_from_its_review(player, monkeypatch):
    draw_into_trap(player, 6)
    give_up(player)
    gate, judge = threading.Event(), grading.judge
    monkeypatch.setattr(grading, "judge", lambda *a, **k: gate.wait(20) and judge(*a, **k))
    player.press("Ctrl+E")
    player.choose("retry")
    player.app.archive.wait()
    player.push("Cancel")
    gate.set()
    rest(player)
    assert not player.review.is_analysing


def test_cancel_holds_while_the_archive_is_still_looking_for_mistakes(player):
    draw_into_trap(player, 6)
    give_up(player)
    player.action("retry").trigger()
    player.app.archive.wait()
    player.session.grades.ended.connect(lambda _: player.buttons()["Cancel"].click())
    rest(player)
    assert (player.practice.exercise, player.banner("retries")) == (None, None)


@pytest.mark.parametrize("practice", ["retry", "puzzles"])
def test_practice_that_comes_late_leaves_a_review_alone(player, practice):
    draw_into_trap(player, 6)
    give_up(player)
    with busy_archive(player):
        player.choose(practice)
        player.press("Ctrl+E")
    rest(player)
    assert player.review.report.is_complete and player.practice.exercise is None


def test_a_review_that_is_opened_again_while_its_grades_are_stored_shows_them(player):
    draw_into_trap(player, 6)
    give_up(player)
    player.action("review").trigger()
    player.app.archive.wait()
    with busy_archive(player):
        player.wait_until(lambda: player.session.solver.is_idle)
        player.press("Esc")
        player.press("Ctrl+E")
    rest(player)
    assert player.review.report.is_complete


def test_grades_that_cannot_be_stored_are_not_reported_as_no_mistakes(player, monkeypatch):
    def put_skill(db, game_id, skill):
        db.execute("PRAGMA query_only = ON")
        try:
            db.execute("DELETE FROM skills")
        finally:
            db.execute("PRAGMA query_only = OFF")

    monkeypatch.setattr("streets_qt.storage.skills.put_skill", put_skill)
    draw_into_trap(player, 6)
    give_up(player)
    player.choose("retry")
    rest(player)
    assert not player.banner("retries").startswith(("No mistake", "Looking"))


def test_a_review_goes_on_grading_through_a_change_of_language(player):
    draw_into_trap(player, 6)
    give_up(player)
    with busy_archive(player):
        player.press("Ctrl+E")
        player.settings.set(LANGUAGE, "de")
        player.settle()
    rest(player)
    assert player.window.coach_panel.remark.point.startswith("Genauigkeit ")
    assert len(figures(player).accuracies) == 1
