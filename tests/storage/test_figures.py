import time
from datetime import date, datetime
from itertools import product

import pytest

from streets_qt.engine.record import Aid, Kind, WinKind
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.storage.history import Order, Selection, sorted_ids
from streets_qt.storage.statistics import Wins, report, trend, wilson_interval
from tests.records import dealt, entries_in, figures_in, keep, lost, started, won


def test_times_and_moves_cover_wins_only(data_dir):
    keep(data_dir, won(seconds=300), lost(seconds=5))
    figures = figures_in(data_dir)
    assert (figures.played, figures.won, figures.lost, figures.win_rate) == (2, 1, 1, 0.5)
    assert figures.wins == Wins(1, 300, 300, 2, 2)


def test_kinds_of_win_have_their_own_records_and_an_aided_win_is_no_loss(data_dir):
    hint = frozenset({Aid.HINT})
    clean = [won(seconds=seconds) for seconds in (500, 100, 200)]
    aided = won(seconds=10, aids=hint), won(seconds=20, aids=hint, undos=4)
    keep(data_dir, *clean, won(seconds=70, undos=1), *aided)
    figures = figures_in(data_dir)
    assert {kind: wins[:3] for kind, wins in figures.wins_by_kind.items()} == {
        WinKind.CLEAN: (3, 100, 200),
        WinKind.WITH_UNDO: (1, 70, 70),
        WinKind.AIDED: (2, 10, 15),
    }
    assert (figures.lost, figures.current_streak, figures.wins.median_seconds) == (0, 6, 85)


def test_streaks_are_each_variants_own_and_pass_over_uncounted_games(store):
    uncounted = [lost(kind=kind) for kind in (Kind.REPLAYED, Kind.TYPED, Kind.CONTINUED)]
    store.save([won(), won(), lost("maria"), won(), lost(), won(), *uncounted, won()])
    overall, by_variant, _ = store.read(lambda db: report(db, Selection()))
    streets = by_variant["streets"]
    assert (streets.current_streak, streets.best_streak, overall.best_streak) == (2, 3, 2)
    assert (by_variant["maria"].played, by_variant["indian"].win_rate) == (1, None)


def test_a_game_takes_its_place_in_a_streak_when_it_ends(data_dir):
    slow = started("maria")
    keep(data_dir, slow, won(), slow.given_up())
    assert figures_in(data_dir).results == bytes([1, 0])


def test_setting_the_clock_back_or_forward_reorders_no_streak(data_dir, monkeypatch):
    for record, year in (lost, 2030), (won, 1969), (won, 2099), (lost, 2001), (won, 2030):
        now = datetime.fromisoformat(f"{year}-06-01T12:00Z")
        monkeypatch.setattr("time.time", now.timestamp)
        keep(data_dir, record(now=now))
    assert figures_in(data_dir).results == bytes([0, 1, 1, 0, 1])


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs time.tzset")
def test_flying_back_over_the_date_line_keeps_each_games_day_and_the_streak(data_dir):
    days = []
    try:
        for zone, record in ("EAST-14", lost), ("WEST+12", won):
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("TZ", zone)
                time.tzset()
                keep(data_dir, record())
                days.append(entries_in(data_dir)[-1].ended_at.date())
    finally:
        time.tzset()
    assert days[0] > days[1]
    assert figures_in(data_dir).current_streak == 1
    assert figures_in(data_dir, since=days[0]).results == bytes([0])


def test_period_and_kind_select_games(data_dir):
    eve, midnight = map(
        datetime.fromisoformat, ("2030-03-09T23:59-08:00", "2030-03-10T00:00+09:00")
    )
    keep(data_dir, won(now=eve), lost(now=midnight), won(kind=Kind.DAILY, now=midnight))
    assert figures_in(data_dir, since=date(2030, 3, 10)).results == bytes([0, 1])
    assert figures_in(data_dir, kinds=(Kind.DAILY,)).played == 1


def test_in_progress_counts_started_games_but_not_side_games(data_dir):
    replayed, typed = started("maria", kind=Kind.REPLAYED), started(kind=Kind.TYPED)
    keep(data_dir, started(), dealt("indian"), replayed, typed)
    assert figures_in(data_dir).in_progress == 2


def test_history_sorts_deal_numbers_as_numbers(store):
    records = [lost(number=number) for number in (100, 10**20, 9, 10**20 - 1)]
    store.save(records)
    ids = store.read(lambda db: sorted_ids(db, Selection(), Order.DEAL, False, {}))
    assert ids == [records[index].id for index in (2, 0, 3, 1)]


@pytest.mark.parametrize(
    ("won", "played", "bounds"),
    [(0, 10, (0, 0.2775)), (5, 10, (0.2366, 0.7634)), (1, 1, (0.2065, 1))],
)
def test_interval_is_wilsons(won, played, bounds):
    assert wilson_interval(won, played) == pytest.approx(bounds, abs=1e-4)


def test_trend_follows_the_latest_games():
    window, points = trend(bytes([0] * 900 + [1] * 100))
    assert (window, points[0].rate, points[-1].game, points[-1].rate) == (200, 0, 1000, 0.5)
    assert [point.rate for point in trend(bytes([1, 0])).points] == [1, 0.5]


def test_any_number_of_variants_is_counted(data_dir):
    shapes = product(range(1, 16), range(1, 6), range(1, 5))
    many = [house_rules({"columns": c, "depth": d, "passes": p}) for c, d, p in shapes]
    keep(data_dir, won(), *map(lost, many))
    assert figures_in(data_dir).results == bytes([1] + [0] * 300)
