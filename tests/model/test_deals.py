import time
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, Signal

from streets_qt.engine import FORTY_THIEVES, STREETS
from streets_qt.engine.moves import DRAW
from streets_qt.engine.record import Aid, Kind
from streets_qt.model.deal_choice import DealChoice
from streets_qt.model.deals import Deals, local_date
from streets_qt.model.game_model import GameModel
from streets_qt.model.preferences import WARN_OF_LOSS, deal_choice_key
from streets_qt.model.settings import Settings
from streets_qt.solver.daily import daily_deal


class PatientDealer(QObject):
    """Finds a deal only when the test says so."""

    ready = Signal()
    failed = Signal()
    found = prepared = None

    def prepare(self, variant, choice, setting):
        self.prepared = variant, choice

    def take(self, variant, choice, setting):
        found, self.found = self.found, None
        return found

    def find(self, number):
        self.found = SimpleNamespace(number=number, line=(DRAW,))
        self.ready.emit()


@pytest.fixture
def house(qapp, tmp_path):
    settings = Settings(tmp_path)
    house = SimpleNamespace(settings=settings, model=GameModel(settings), dealer=PatientDealer())
    house.today, house.warnings = date(2027, 1, 5), []
    house.deals = Deals(house.model, settings, house.dealer, lambda: house.today)
    house.deals.loss_at_stake.connect(house.warnings.append)
    house.deals.play_number(STREETS, 1)
    return house


def test_winnable_deal_comes_when_it_is_found_and_the_next_is_prepared(house):
    house.deals.new_game(DealChoice.HARD)
    assert (house.deals.is_waiting, house.model.record.deal) == (True, "1")
    house.dealer.find(77)
    record = house.model.record
    assert (record.deal, record.kind, record.grade) == ("77", Kind.WINNABLE, "hard")
    assert (house.deals.is_waiting, house.dealer.prepared) == (False, (STREETS, DealChoice.HARD))


def test_choice_is_remembered_for_each_variant(house):
    house.deals.new_game(DealChoice.EASY)
    house.model.switch_variant(FORTY_THIEVES)
    house.deals.new_game()
    assert not house.deals.is_waiting
    house.model.switch_variant(STREETS)
    house.deals.new_game()
    assert house.deals.is_waiting


def test_move_made_while_waiting_cancels_the_order_so_no_game_is_lost_unwarned(house):
    house.deals.new_game(DealChoice.EASY)
    house.model.play(DRAW)
    house.dealer.find(77)
    assert (house.model.record.deal, house.deals.is_waiting) == ("1", False)


def test_failed_search_ends_the_wait(house):
    house.deals.new_game(DealChoice.EASY)
    house.dealer.failed.emit()
    assert not house.deals.is_waiting


def test_choice_that_is_called_off_at_the_warning_is_not_remembered(house):
    house.model.play(DRAW)
    house.deals.new_game(DealChoice.EASY)
    house.deals.cancel()
    assert house.settings.get(deal_choice_key(STREETS)) is DealChoice.ANY


def test_daily_deal_comes_once_a_day_unless_it_is_asked_for(house):
    house.deals.new_game(DealChoice.DAILY)
    first = str(daily_deal(STREETS, house.today))
    assert (house.model.record.deal, house.model.record.kind) == (first, Kind.DAILY)
    house.deals.new_game()
    assert house.model.record.kind is Kind.ANY
    house.deals.new_game(DealChoice.DAILY)
    assert house.model.record.deal == first
    house.today += timedelta(days=1)
    house.deals.new_game()
    assert house.model.record.deal == str(daily_deal(STREETS, house.today)) != first


def test_asking_for_the_deal_on_the_table_neither_loses_it_nor_forgets_its_aids(house):
    house.model.note_aid(Aid.HINT)
    before = house.model.record
    house.deals.play_number(STREETS, 1)
    assert (house.model.record, house.warnings) == (before, [])


def test_game_out_of_sight_is_never_given_up_unwarned(house):
    house.settings.set(WARN_OF_LOSS, False)
    house.model.play(DRAW)
    house.model.switch_variant(FORTY_THIEVES)
    house.deals.play_number(STREETS, 2)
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
