from dataclasses import replace
from datetime import date, datetime, time

import pytest

from streets_qt.engine import STREETS
from streets_qt.engine.daily import daily_deal
from streets_qt.engine.record import Kind
from streets_qt.features.new_game.daily_calendar import DailyCalendar, DayStatus
from streets_qt.storage.database import reading
from tests.records import keep, lost, started, won


def march(day):
    return date(2026, 3, day)


def on(day, play, *, played_on=None, kind=Kind.DAILY):
    now = datetime.combine(march(played_on or day), time(23, 30)).astimezone()
    return play("streets", daily_deal(STREETS, march(day)), kind, now)


@pytest.fixture
def calendar(tmp_path):
    def calendar(*records, today=10):
        with reading(keep(tmp_path, *records)) as db:
            return DailyCalendar.read(db, STREETS, march(today))

    return calendar


def test_each_day_is_won_tried_missed_open_or_yet_to_come(calendar):
    days = calendar(on(6, won), on(7, lost), on(8, started), won())
    assert [days.status(march(day)).name for day in range(6, 12)] == [
        *("WON", "TRIED", "TRIED", "MISSED", "OPEN", "UNAVAILABLE")
    ]


def test_today_does_not_break_a_streak_and_a_day_made_up_joins_two(calendar):
    days = calendar(*(on(day, won) for day in (1, 2, 3, 5, 6, 8, 9)))
    assert (days.streak, days.best_streak) == (2, 3)
    days = calendar(on(7, won, played_on=10), on(10, won))
    assert (days.streak, days.best_streak, len(days.days_won)) == (6, 6, 9)
    assert (days.is_made_up(march(7)), days.is_made_up(march(10))) == (True, False)


def test_a_later_try_can_win_the_day_but_playing_on_from_a_review_cannot(calendar):
    days = calendar(on(8, lost), on(8, won), on(8, lost), on(9, won, kind=Kind.CONTINUED))
    assert (days.status(march(8)), days.tries(march(8))) == (DayStatus.WON, 2)
    assert days.status(march(9)) is DayStatus.MISSED


def test_a_deal_played_before_its_day_does_not_win_that_day(calendar):
    assert calendar(on(9, won, played_on=2, kind=Kind.ANY)).days_won == []


def test_a_deal_dealt_in_tokyo_and_won_a_day_earlier_in_los_angeles_wins_its_day(calendar):
    days = calendar(on(9, won), replace(on(10, won, played_on=9), day=march(10)), today=9)
    assert (days.days_won, days.streak) == ([march(9), march(10)], 2)
    assert (days.is_made_up(march(10)), days.status(march(11))) == (False, DayStatus.UNAVAILABLE)


def test_a_day_played_under_a_wrong_clock_does_not_open_the_days_before_it(calendar):
    assert calendar(on(30, won)).status(march(11)) is DayStatus.UNAVAILABLE
