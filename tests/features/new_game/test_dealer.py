import time
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, Signal

from streets_qt.coach.time_limits import Budgets
from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS
from streets_qt.engine.daily import daily_deal
from streets_qt.engine.moves import DRAW
from streets_qt.engine.record import Aid, Difficulty, Kind
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.features.new_game.dealer import DEAL_CHOICES, Dealer, deal_choice_key
from streets_qt.model.clock import local_date
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import WARN_OF_LOSS, Settings
from streets_qt.model.verdict_store import VerdictStore


class PatientFinder(QObject):
    """Finds a deal only when the test says so."""

    ready = Signal()
    failed = Signal()
    gave_up = Signal()
    found = prepared = None

    def prepare(self, wanted):
        self.prepared = wanted and wanted[:2]

    def take(self, wanted):
        found, self.found = self.found, None
        return found

    def find(self, number):
        self.found = SimpleNamespace(number=number, line=(DRAW,))
        self.ready.emit()


@pytest.fixture
def house(qapp, tmp_path):
    settings = Settings(tmp_path)
    house = SimpleNamespace(settings=settings, model=GameModel(settings), finder=PatientFinder())
    house.today, house.warnings = date(2027, 1, 5), []
    house.verdicts = VerdictStore(house.model, Budgets())
    house.dealer = Dealer(house.model, settings, house.verdicts, house.finder, lambda: house.today)
    house.model.changed.connect(house.dealer.cancel)
    house.dealer.loss_at_stake.connect(house.warnings.append)
    house.dealer.play_number(STREETS, 1)
    return house


def test_winnable_deal_comes_when_it_is_found_and_the_next_is_prepared(house):
    house.dealer.new_game(Difficulty.HARD)
    assert (house.dealer.is_waiting, house.model.record.deal) == (True, "1")
    house.finder.find(77)
    record = house.model.record
    assert (record.deal, record.kind, record.difficulty) == ("77", Kind.WINNABLE, "hard")
    assert house.verdicts.current.line_from(record.game.cursor) == (DRAW,)
    assert (house.dealer.is_waiting, house.finder.prepared) == (False, (STREETS, Difficulty.HARD))


def test_choice_is_remembered_for_each_variant(house):
    house.dealer.new_game(Difficulty.EASY)
    house.model.switch_variant(FORTY_THIEVES)
    house.dealer.new_game()
    assert not house.dealer.is_waiting
    house.model.switch_variant(STREETS)
    house.dealer.new_game()
    assert house.dealer.is_waiting


def test_move_made_while_waiting_cancels_the_order_so_no_game_is_lost_unwarned(house):
    house.dealer.new_game(Difficulty.EASY)
    house.model.play(DRAW)
    house.finder.find(77)
    assert (house.model.record.deal, house.dealer.is_waiting) == ("1", False)


def test_failed_search_ends_the_wait(house):
    house.dealer.new_game(Difficulty.EASY)
    house.finder.failed.emit()
    assert not house.dealer.is_waiting


def test_wait_for_a_difficulty_that_never_turns_up_ends_with_a_word(house, qtbot):
    house.dealer.new_game(Difficulty.EASY)
    with qtbot.waitSignal(house.dealer.none_found, timeout=0):
        house.finder.gave_up.emit()
    assert (house.dealer.is_waiting, house.model.record.deal) == (False, "1")
    assert house.dealer.last_choice(STREETS) is Kind.ANY


@pytest.mark.parametrize("choice", [Difficulty.EASY, Kind.DAILY])
def test_choice_that_a_variant_lacks_is_not_offered_and_gives_any_deal(house, choice):
    variant = VARIANTS["eighty-thieves"]
    assert (house.dealer.offers(STREETS, choice), house.dealer.offers(variant, choice)) == (1, 0)
    house.settings.set(deal_choice_key(variant), choice.value)
    house.model.switch_variant(variant)
    assert (house.dealer.last_choice(variant), house.finder.prepared) == (Kind.ANY, None)
    before = house.model.record.deal
    house.dealer.new_game()
    assert not house.dealer.is_waiting and house.model.record.deal != before


def test_house_rules_may_try_every_difficulty_but_have_no_daily_deal():
    rules = house_rules({"columns": 11})
    assert [each for each in DEAL_CHOICES if not Dealer.offers(rules, each)] == [Kind.DAILY]


def test_choice_that_is_called_off_at_the_warning_is_not_remembered(house):
    house.model.play(DRAW)
    house.dealer.new_game(Difficulty.EASY)
    house.dealer.cancel()
    assert house.dealer.last_choice(STREETS) is Kind.ANY


def test_daily_deal_comes_once_a_day_unless_it_is_asked_for(house):
    house.dealer.new_game(Kind.DAILY)
    first = str(daily_deal(STREETS, house.today))
    assert (house.model.record.deal, house.model.record.kind) == (first, Kind.DAILY)
    house.dealer.new_game()
    assert house.model.record.kind is Kind.ANY
    house.dealer.new_game(Kind.DAILY)
    assert house.model.record.deal == first
    house.today += timedelta(days=1)
    house.dealer.new_game()
    assert house.model.record.deal == str(daily_deal(STREETS, house.today)) != first


def test_asking_for_the_deal_on_the_table_neither_loses_it_nor_forgets_its_aids(house):
    house.model.note_aid(Aid.HINT)
    before = house.model.record
    house.dealer.play_number(STREETS, 1)
    assert (house.model.record, house.warnings) == (before, [])


def test_game_out_of_sight_is_never_given_up_unwarned(house):
    house.settings.set(WARN_OF_LOSS, False)
    house.model.play(DRAW)
    house.model.switch_variant(FORTY_THIEVES)
    house.dealer.play_number(STREETS, 2)
    assert [record.deal for record in house.warnings] == ["1"]
    assert house.model.record_of(STREETS).is_in_progress


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs time.tzset")
def test_the_daily_deals_date_follows_a_change_of_time_zone():
    days = []
    for zone in "EAST-12", "WEST+12":
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", zone)
            days.append(local_date())
    time.tzset()
    assert days[0] - days[1] == timedelta(1)
