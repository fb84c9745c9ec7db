"""New deals: any deal, a numbered one, the daily one, or a winnable one that the solver finds."""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib import resources
from typing import Final, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from streets_qt.engine.daily import daily_deal, has_daily_deals
from streets_qt.engine.record import Difficulty, Kind
from streets_qt.engine.variants import AutoLift, Variant
from streets_qt.model.clock import local_date
from streets_qt.model.game_model import GameModel
from streets_qt.model.open_games import random_deal_number
from streets_qt.model.settings import WARN_OF_LOSS, Key, Settings, auto_lift_key
from streets_qt.model.solver_thread import Priority, SolverClient, SolverThread
from streets_qt.model.verdict_store import VerdictStore
from streets_qt.solver import Cancel
from streets_qt.solver.winnable_deals import WinnableDeal, find_deal

DealChoice = Kind | Difficulty
DEAL_CHOICES: Final[tuple[DealChoice, ...]] = (Kind.ANY, *Difficulty, Kind.DAILY)
"""What a player can ask of New Game. A difficulty asks for a winnable deal."""

_AFTER_THE_DEAL_MS: Final = 1500


def deal_choice_key(variant: Variant) -> Key[str]:
    return Key(f"{variant.name}/deal-choice", Kind.ANY.value)


def last_daily_key(variant: Variant) -> Key[str]:
    """This setting has the day of the last daily deal that was dealt on its own day."""
    return Key(f"{variant.name}/last-daily", "")


@cache
def _difficulties() -> dict[str, list[str]]:
    """Read the table that `packaging/tools/find_difficulties.py` has measured."""
    table = resources.files("streets_qt.resources") / "solver/difficulties.json"
    return dict(json.loads(table.read_bytes()))


class Wanted(NamedTuple):
    """The setting matters: a deal is winnable from the position after its opening lifts."""

    variant: Variant
    difficulty: Difficulty
    setting: AutoLift


class DealFinder(QObject):
    """Finds one winnable deal ahead, when nothing else needs the solver, and then rests.

    Signals:
        ready(): `take` now has the deal that was last asked for.
        failed(): the search for it raised an error.
        gave_up(): no such deal turned up.
    """

    ready = Signal()
    failed = Signal()
    gave_up = Signal()

    def __init__(self, thread: SolverThread, seed: int | None = None) -> None:
        super().__init__()
        self._client = SolverClient(thread, Priority.NEXT_DEAL, self.failed.emit)
        self._seeds = random.Random(seed)
        self._wanted: Wanted | None = None
        self._found: dict[Wanted, WinnableDeal] = {}
        # The launch and the dealing of the cards have the processor to themselves.
        self._delay = QTimer(self, singleShot=True, interval=_AFTER_THE_DEAL_MS)
        self._delay.timeout.connect(self._search)

    def prepare(self, wanted: Wanted | None) -> None:
        """Have this kind of deal ready soon, or none. Nobody is waiting for it."""
        self._client.set_priority(Priority.NEXT_DEAL)
        if wanted != self._wanted:
            self._stop()
            if wanted and wanted not in self._found:
                self._wanted = wanted
                self._delay.start()

    def take(self, wanted: Wanted) -> WinnableDeal | None:
        """Give the deal if it is ready. If not, the player is waiting, so its search goes first."""
        if wanted in self._found:
            self._stop()
            return self._found.pop(wanted)
        if not (wanted == self._wanted and self._client.is_busy):
            self._stop()
            self._wanted = wanted
            self._search()
        self._client.set_priority(Priority.AWAITED_DEAL)
        return None

    def _stop(self) -> None:
        self._wanted = None
        self._delay.stop()
        self._client.cancel()

    def _search(self) -> None:
        if (wanted := self._wanted) is None:
            return

        def find(cancel: Cancel) -> WinnableDeal | None:
            # A new seed at each attempt, or an interrupted search would go over old ground.
            return find_deal(*wanted, self._seeds.getrandbits(63), cancel)

        def keep(deal: WinnableDeal | None) -> None:
            if deal:
                self._found[wanted] = deal
                self.ready.emit()
            else:
                self.gave_up.emit()

        self._client.start(find, keep)


@dataclass(frozen=True, slots=True)
class _Order:
    """`number` is None for a deal yet to be found. If it `is_chosen`, `choice` is remembered."""

    variant: Variant
    choice: DealChoice
    number: int | None
    is_chosen: bool = False
    day: date | None = None


class Dealer(QObject):
    """Takes one order for a deal at a time, and warns before a game in progress is given up.

    Signals:
        loss_at_stake(GameRecord): that game would be lost. Answer with `confirm` or `cancel`.
        waiting_changed(): `is_waiting`, for a winnable deal to be found, is different.
        already_dealt(): the deal asked for is the one in progress, so it is simply shown.
        none_found(): the wait for a winnable deal of that difficulty has been in vain.
    """

    loss_at_stake = Signal(object)
    waiting_changed = Signal()
    already_dealt = Signal()
    none_found = Signal()

    def __init__(
        self,
        model: GameModel,
        settings: Settings,
        verdicts: VerdictStore,
        finder: DealFinder,
        today: Callable[[], date] = local_date,
    ) -> None:
        super().__init__()
        self.is_waiting = False
        self._model = model
        self._settings = settings
        self._verdicts = verdicts
        self._finder = finder
        self._today = today
        self._order: _Order | None = None
        finder.ready.connect(self._take_found_deal)
        finder.failed.connect(self._stop_waiting)
        finder.gave_up.connect(self._give_up)
        settings.changed.connect(self._prepare)
        self._prepare()

    @staticmethod
    def offers(variant: Variant, choice: DealChoice) -> bool:
        """Say whether the variant has such deals. House rules may try every difficulty."""
        if isinstance(choice, Difficulty):
            return choice.value in _difficulties().get(variant.name, [choice.value])
        return choice is Kind.ANY or has_daily_deals(variant)

    def last_choice(self, variant: Variant) -> DealChoice:
        """Give the player's last choice for this variant, or any deal if that is not on offer."""
        stored = self._settings.get(deal_choice_key(variant))
        offered = (choice for choice in DEAL_CHOICES if self.offers(variant, choice))
        return next((choice for choice in offered if choice.value == stored), Kind.ANY)

    def new_game(self, choice: DealChoice | None = None) -> None:
        """Deal as the player chooses now, or else as they last chose for this variant.

        Someone who last chose the daily deal gets it once a day, and then any deal.
        """
        variant, today = self._model.variant_to_deal, self._today()
        dealt = choice or self.last_choice(variant)
        had_daily = self._settings.get(last_daily_key(variant)) == str(today)
        if not self.offers(variant, dealt) or (dealt is Kind.DAILY and had_daily and not choice):
            dealt = Kind.ANY
        if dealt is Kind.DAILY:
            self._place(_Order(variant, dealt, daily_deal(variant, today), bool(choice), today))
        else:
            number = random_deal_number() if dealt is Kind.ANY else None
            self._place(_Order(variant, dealt, number, bool(choice)))

    def play_number(self, variant: Variant, number: int, *, insist: bool = False) -> None:
        """With `insist`, warn of a loss even if the player has switched the warning off."""
        self._place(_Order(variant, Kind.ANY, number), insist=insist)

    def play_daily(self, variant: Variant, day: date) -> None:
        self._place(_Order(variant, Kind.DAILY, daily_deal(variant, day), day=day))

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
        """Drop the order, as any change on the table does, and go back to finding one ahead."""
        self._order = None
        self._set_waiting(False)
        self._prepare()

    def _prepare(self) -> None:
        if not self.is_waiting:
            variant = self._model.record.variant
            self._finder.prepare(self._wanted(variant, self.last_choice(variant)))

    def _wanted(self, variant: Variant, choice: DealChoice) -> Wanted | None:
        setting = self._settings.get(auto_lift_key(variant))
        return Wanted(variant, choice, setting) if isinstance(choice, Difficulty) else None

    def _place(self, order: _Order, *, insist: bool = False) -> None:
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
        # The banner of a game that is stuck has given the warning.
        wants_warning = self._settings.get(WARN_OF_LOSS) and not self._model.is_stuck
        warn = insist or not in_sight or wants_warning
        if at_stake and at_stake.would_count_as_loss and warn:
            self.loss_at_stake.emit(at_stake)
        else:
            self.confirm()

    def _remember(self, order: _Order) -> None:
        if order.is_chosen:
            self._settings.set(deal_choice_key(order.variant), order.choice.value)
        if order.day == self._today():
            self._settings.set(last_daily_key(order.variant), str(order.day))

    def _fill(self, order: _Order) -> None:
        wanted = self._wanted(order.variant, order.choice)
        if order.number and isinstance(order.choice, Kind):
            self._model.deal(order.variant, order.number, order.choice, day=order.day)
        elif wanted and (found := self._finder.take(wanted)):
            self._model.deal(order.variant, found.number, Kind.WINNABLE, wanted.difficulty.value)
            self._verdicts.add_win(found.line)
        else:
            self._set_waiting(True)

    def _take_found_deal(self) -> None:
        if self._order and self.is_waiting:
            self._fill(self._order)

    def _give_up(self) -> None:
        """Forget the choice too, or each New Game would wait for it again."""
        if self._order and self.is_waiting:
            self._settings.set(deal_choice_key(self._order.variant), Kind.ANY.value)
            self.cancel()
            self.none_found.emit()

    def _stop_waiting(self) -> None:
        if self.is_waiting:
            self.cancel()

    def _set_waiting(self, waiting: bool) -> None:
        if waiting != self.is_waiting:
            self.is_waiting = waiting
            self.waiting_changed.emit()
