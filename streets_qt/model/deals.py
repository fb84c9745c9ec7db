"""From a wish for another deal to the cards on the table, with a warning on the way."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Final

from PySide6.QtCore import QDate, QObject, Signal

from streets_qt.engine.record import Kind
from streets_qt.engine.variants import Variant
from streets_qt.model.coach.dealer import Dealer
from streets_qt.model.deal_choice import DealChoice
from streets_qt.model.game_model import GameModel
from streets_qt.model.open_games import random_deal_number
from streets_qt.model.preferences import (
    WARN_OF_LOSS,
    auto_lift_key,
    deal_choice_key,
    last_daily_key,
)
from streets_qt.model.settings import Settings

_KINDS: Final = {DealChoice.DAILY: Kind.DAILY, DealChoice.ANY: Kind.ANY}


def local_date() -> date:
    """Qt notices a change of time zone while the program runs, as Python does not."""
    today = QDate.currentDate()
    return date(today.year(), today.month(), today.day())


@dataclass(frozen=True, slots=True)
class _Order:
    """`number` is None for a deal yet to be found. `is_chosen` has `choice` remembered."""

    variant: Variant
    choice: DealChoice
    number: int | None
    is_chosen: bool = False


class Deals(QObject):
    """Takes one order for a deal at a time. Any change on the table cancels it.

    Signals:
        loss_at_stake(GameRecord): that game would be lost. Answer with `confirm` or `cancel`.
        waiting_changed(bool): whether an order waits for the dealer to find a winnable deal.
        already_dealt(): the deal asked for is the one in progress, so it is simply shown.
    """

    loss_at_stake = Signal(object)
    waiting_changed = Signal(bool)
    already_dealt = Signal()

    def __init__(
        self,
        model: GameModel,
        settings: Settings,
        dealer: Dealer,
        today: Callable[[], date] = local_date,
    ) -> None:
        super().__init__()
        self.is_waiting = False
        self._model = model
        self._settings = settings
        self._dealer = dealer
        self._today = today
        self._order: _Order | None = None
        dealer.ready.connect(self._take_found_deal)
        dealer.failed.connect(self._stop_waiting)
        model.changed.connect(self._start_afresh)
        settings.changed.connect(self.prepare)

    def new_game(self, choice: DealChoice | None = None) -> None:
        """Deal as the player chooses now, or else as they last chose for this variant.

        Someone who last chose the daily deal gets it once a day, and then any deal.
        """
        variant = self._model.variant
        dealt = choice or self._settings.get(deal_choice_key(variant))
        had_daily = self._settings.get(last_daily_key(variant)) == str(self._today())
        if choice is None and dealt is DealChoice.DAILY and had_daily:
            dealt = DealChoice.ANY
        order = _Order(variant, dealt, self._number_for(variant, dealt), is_chosen=bool(choice))
        self._place(order, insist=False)

    def play_number(self, variant: Variant, number: int, *, insist: bool = False) -> None:
        """With `insist`, warn of a loss even if the player has switched the warning off."""
        self._place(_Order(variant, DealChoice.ANY, number), insist=insist)

    def replace_won_game(self) -> None:
        """At launch, a won table gives way to the game behind it, or else to a new deal."""
        if self._model.position.is_won:
            self._model.close_side_game()
        if self._model.position.is_won:
            self.new_game()

    def confirm(self) -> None:
        if order := self._order:
            self._remember(order)
            self._fill(order)

    def cancel(self) -> None:
        self._order = None
        self._set_waiting(False)

    def prepare(self) -> None:
        """Have the dealer find the next deal before it is wanted."""
        if self.is_waiting:
            return
        variant = self._model.record.variant
        choice = self._settings.get(deal_choice_key(variant))
        self._dealer.prepare(variant, choice, self._settings.get(auto_lift_key(variant)))

    def _number_for(self, variant: Variant, choice: DealChoice) -> int | None:
        if choice is DealChoice.DAILY:
            from streets_qt.solver.daily import daily_deal

            return daily_deal(variant, self._today())
        return None if choice.is_graded else random_deal_number()

    def _place(self, order: _Order, *, insist: bool) -> None:
        self.cancel()
        at_stake = self._model.record_of(order.variant)
        if at_stake and not at_stake.is_finished and at_stake.deal == str(order.number):
            self._remember(order)
            self._model.switch_variant(order.variant)
            self.already_dealt.emit()
            return
        self._order = order
        # Switching the warning off never covers a game that the player cannot see.
        in_sight = at_stake is self._model.record and not self._model.is_viewing
        warn = insist or not in_sight or self._settings.get(WARN_OF_LOSS)
        if at_stake and at_stake.would_count_as_loss and warn:
            self.loss_at_stake.emit(at_stake)
        else:
            self.confirm()

    def _remember(self, order: _Order) -> None:
        if order.is_chosen:
            self._settings.set(deal_choice_key(order.variant), order.choice)
        if order.choice is DealChoice.DAILY:
            self._settings.set(last_daily_key(order.variant), str(self._today()))

    def _fill(self, order: _Order) -> None:
        variant, choice = order.variant, order.choice
        if order.number:
            self._model.deal(variant, order.number, _KINDS[choice])
        elif found := self._dealer.take(
            variant, choice, self._settings.get(auto_lift_key(variant))
        ):
            self._model.deal(variant, found.number, Kind.WINNABLE, found.line, choice.value)
        else:
            self._set_waiting(True)

    def _take_found_deal(self) -> None:
        if self._order and self.is_waiting:
            self._fill(self._order)

    def _stop_waiting(self) -> None:
        if self.is_waiting:
            self.cancel()

    def _start_afresh(self) -> None:
        self.cancel()
        self.prepare()

    def _set_waiting(self, waiting: bool) -> None:
        if waiting != self.is_waiting:
            self.is_waiting = waiting
            self.waiting_changed.emit(waiting)
