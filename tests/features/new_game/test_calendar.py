from datetime import date, datetime

import pytest
from PySide6.QtGui import QGuiApplication

from streets_qt.engine import STREETS
from streets_qt.engine.daily import daily_deal
from streets_qt.engine.moves import DRAW
from streets_qt.engine.record import Kind
from streets_qt.features.new_game.dealer import last_daily_key
from streets_qt.model import clock
from tests.records import won

YESTERDAY, TODAY, TOMORROW = (date(2026, 3, day) for day in (9, 10, 11))


@pytest.fixture
def set_date(monkeypatch):
    def set_date(day):
        monkeypatch.setattr(clock, "local_date", lambda: day)

    monkeypatch.setattr(clock, "_LOOK_AT_DATE_MS", 1)
    set_date(TODAY)
    return set_date


@pytest.fixture
def calendar(player, set_date):
    def calendar(*records):
        player.app.archive.save(*records)
        player.press("Ctrl+D")
        player.app.archive.wait()
        player.settle()
        return player.dialog

    return calendar


def test_an_earlier_day_is_made_up_without_using_up_todays(player, calendar):
    dialog = calendar()
    player.press("Right")
    assert dialog.result_text.text() == "Not played yet."
    player.press("Left")
    assert not player.buttons()["Copy to Share"].isEnabled()
    player.push("Make It Up")
    record = player.model.record
    assert (record.deal, record.kind) == (str(daily_deal(STREETS, YESTERDAY)), Kind.DAILY)
    assert player.settings.get(last_daily_key(STREETS)) == ""


def test_the_line_to_share_gives_the_result_and_nothing_of_the_deal(player, calendar):
    days = (datetime(2026, 3, day, 12).astimezone() for day in (8, 9))
    wins = (won("streets", daily_deal(STREETS, n.date()), Kind.DAILY, n, seconds=75) for n in days)
    assert calendar(*wins).streak.accessibleName() == "Streak: 2. Best: 2. Days won: 2"
    player.press("Left")
    player.push("Copy to Share")
    assert QGuiApplication.clipboard().text() == (
        "Streets, daily deal of 2026-03-09: Clean win in 2 moves and 1:15. Streak: 2 days."
    )


def test_each_variant_has_its_own_days(player, calendar):
    calendar()
    player.select("variant", "Maria")
    player.push("Play")
    assert (player.fact("variant"), player.model.record.kind) == ("Maria", Kind.DAILY)


def test_a_calendar_left_open_over_midnight_offers_the_new_day(player, calendar, set_date):
    dialog = calendar()
    set_date(TOMORROW)
    player.wait_until(lambda: dialog.result_text.text().startswith("Missed"))
    player.press("Right")
    player.push("Play")
    assert player.model.record.deal == str(daily_deal(STREETS, TOMORROW))


def test_a_daily_deal_keeps_its_day_when_it_is_played_where_that_day_has_yet_to_come(
    player, calendar, set_date, monkeypatch
):
    calendar()
    player.push("Play")
    player.relaunch()
    set_date(YESTERDAY)
    in_los_angeles = datetime.fromisoformat("2026-03-09T17:00-07:00")
    monkeypatch.setattr("streets_qt.engine.record._moment", lambda now: in_los_angeles)
    player.play(DRAW)
    dialog = calendar()
    player.press("Right")
    assert dialog.month.day == TODAY and dialog.result_text.text().startswith("Tried")
