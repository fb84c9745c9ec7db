"""Graded and daily deals."""

import zlib
from datetime import date, timedelta

import pytest

from streets_qt.engine import STREETS, VARIANTS, deal
from streets_qt.engine.daily import FIRST_DAY, daily_deal, daily_deals, has_daily_deals
from streets_qt.engine.game import Game
from streets_qt.engine.record import Difficulty
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import Budget, Cancel, solve
from streets_qt.solver.winnable_deals import difficulty, find_deal
from tests.tables import TUNED, case

KLONDIKES = [VARIANTS["klondike"], VARIANTS["klondike-by-threes"]]
each_variant = pytest.mark.parametrize("variant", list(map(case, TUNED + KLONDIKES)))


@pytest.mark.parametrize("wanted", Difficulty)
@pytest.mark.parametrize("setting", [AutoLift.ALL, AutoLift.OFF])
def test_graded_deal_is_won_from_the_position_that_the_player_gets(wanted, setting):
    found = find_deal(STREETS, wanted, setting, seed=1)
    position = Game.begin(deal(STREETS, found.number), setting).position
    assert position.after_line(found.line).is_won
    assert difficulty(position) is wanted


@pytest.mark.parametrize("variant", [*KLONDIKES, VARIANTS["beleaguered-castle"]])
def test_each_grade_of_deal_is_found_with_a_stock_that_goes_round_or_with_none(variant):
    for wanted in Difficulty:
        found = find_deal(variant, wanted, AutoLift.SAFE, seed=1)
        position = Game.begin(deal(variant, found.number), AutoLift.SAFE).position
        assert (difficulty(position), position.after_line(found.line).is_won) == (wanted, True)


def test_cancelled_search_for_a_deal_finds_none():
    cancel = Cancel()
    cancel.set()
    assert find_deal(STREETS, Difficulty.EASY, AutoLift.ALL, 1, cancel) is None


def test_daily_deals_of_the_first_ten_variants_never_change():
    numbers = (n for variant in TUNED for n in daily_deals(variant))
    assert zlib.crc32(" ".join(map(str, numbers)).encode()) == 3178636125


def test_daily_deals_of_klondike_never_change():
    numbers = (n for variant in KLONDIKES for n in daily_deals(variant))
    assert zlib.crc32(" ".join(map(str, numbers)).encode()) == 2653261862


def test_daily_deals_of_the_whole_family_never_change():
    numbers = (n for variant in VARIANTS.values() for n in daily_deals(variant))
    assert zlib.crc32(" ".join(map(str, numbers)).encode()) == 3247631502


@pytest.mark.slow
def test_a_daily_deal_of_each_variant_that_has_them_is_won():
    offered = list(filter(has_daily_deals, VARIANTS.values()))
    assert len(offered) == len(VARIANTS) - 4
    for variant in offered:
        opening = Game.begin(deal(variant, daily_deal(variant, FIRST_DAY)), AutoLift.ALL).position
        assert solve(opening, Budget(nodes=3_000_000)).moves, variant.name


@each_variant
def test_daily_deals_differ_for_two_years_and_then_start_over(variant):
    numbers = daily_deals(variant)
    assert len(set(numbers)) == len(numbers) == 731
    assert daily_deal(variant, FIRST_DAY + timedelta(len(numbers))) == numbers[0]
    assert daily_deal(variant, FIRST_DAY - timedelta(1)) == numbers[-1]


@each_variant
def test_daily_deal_can_be_won(variant):
    opening = deal(variant, daily_deal(variant, date(2027, 1, 1)))
    assert solve(Game.begin(opening, AutoLift.ALL).position, Budget(nodes=3_000_000)).moves
