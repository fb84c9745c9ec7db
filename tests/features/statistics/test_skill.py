from datetime import UTC, datetime
from functools import partial
from statistics import fmean

from streets_qt.coach.puzzles import all_puzzles
from streets_qt.engine.record import Aid
from streets_qt.engine.skill import Skill
from streets_qt.model.settings import GRADE_WHEN_IDLE
from streets_qt.storage.practice import PuzzleResult, note_puzzle
from streets_qt.storage.skills import put_skill
from tests.records import lost, won


def test_it_shows_the_latest_means_and_the_same_deals(player, statistics, settle):
    records = [lost() for _ in range(11)] + [won(aids=frozenset({Aid.HINT})), lost()]
    dialog = statistics(*records)
    for n, record in enumerate(records[:-1]):
        skill = Skill(10.0 + 6 * n, fair_hints_won=False, is_deal_lost=n < 4)
        player.app.archive.write(lambda db, r=record, s=skill: put_skill(db, r.id, s))
    player.press("Alt+K")
    settle()
    page = dialog.skill
    assert page.accuracy.accessibleName() == "Accuracy: 49 in the last 10 games"
    assert page.home.means[13] == fmean(record.most_home for record in records[-10:])
    assert page.own.accessibleName() == "You won: 1. of 12 deals"
    assert page.winnable.accessibleName() == "Could be won: 1. 4 proven lost, 7 not known"
    assert page.progress.text() == "Graded: 12 of 13 finished games."
    player.push("Unaided")
    settle()
    assert page.own.accessibleName() == "You won: 0. of 11 deals"


def test_switching_the_grading_on_fills_the_open_page(player, statistics, settle):
    page = statistics(won()).skill
    player.press("Alt+K")
    settle()
    assert page.progress.text() == "Graded: 0 of 1 finished game."
    player.push("Grade games when idle")
    assert player.settings.get(GRADE_WHEN_IDLE)
    player.wait_until(lambda: page.fair.accessibleName().startswith("Fair hints won: 1."))


def test_games_that_wait_for_their_grades_are_not_said_to_have_no_mistakes(statistics, settle):
    dialog = statistics(lost(), lost())
    dialog.tabs.setCurrentIndex(1)
    settle()
    assert dialog.skill.mistakes.heading.text().startswith("2 game")
    assert dialog.skill.own.accessibleName() == "You won: –. No deal compared yet"


def test_the_puzzle_rating_and_its_history_include_retired_puzzles(player, statistics, settle):
    results = PuzzleResult("streets-1", True, True), PuzzleResult(all_puzzles()[0].id, False, True)
    for day, result in enumerate(results, 1):
        now = datetime(2030, 1, day, tzinfo=UTC)
        player.app.archive.write(partial(note_puzzle, result=result, now=now))
    page = statistics(won()).puzzles
    player.press("Alt+Z")
    settle()
    first, raised, lowered = page.chart.ratings
    assert first < raised > lowered
    assert page.rating.accessibleName() == f"Puzzle rating: {lowered}. at best {raised}"
    assert page.first_try.accessibleName() == "Solved at the first try: 1. of 2 puzzles"
