"""Keeps the next winnable deal ready."""

import random
from typing import TYPE_CHECKING, Final, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from streets_qt.engine.variants import AutoLift, Variant
from streets_qt.model.coach.inquiry import Inquiry
from streets_qt.model.coach.worker import Urgency, Worker
from streets_qt.model.deal_choice import DealChoice

if TYPE_CHECKING:
    from streets_qt.solver import Cancel
    from streets_qt.solver.grading import GradedDeal

_AFTER_THE_DEAL_MS: Final = 1500


class _Order(NamedTuple):
    """The setting matters: a deal is winnable from the position after its opening lifts."""

    variant: Variant
    choice: DealChoice
    setting: AutoLift


class Dealer(QObject):
    """Finds one deal ahead, when nothing else needs the solver, and then rests.

    Signals:
        ready(): `take` now has the deal that was last asked for.
        failed(): the search for it raised an error.
    """

    ready = Signal()
    failed = Signal()

    def __init__(
        self, worker: Worker, seed: int | None = None, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._inquiry = Inquiry(worker, Urgency.NEXT_DEAL, self.failed.emit)
        self._seeds = random.Random(seed)
        self._order: _Order | None = None
        self._deals: dict[_Order, GradedDeal] = {}
        # The launch and the dealing of the cards have the processor to themselves.
        self._delay = QTimer(self, singleShot=True, interval=_AFTER_THE_DEAL_MS)
        self._delay.timeout.connect(self._prepare_now)

    def prepare(self, variant: Variant, choice: DealChoice, setting: AutoLift) -> None:
        """Have this kind of deal ready soon. A choice that has no grade stops the dealer."""
        order = _Order(variant, choice, setting)
        if order == self._order:
            return
        self._stop()
        if choice.is_graded and order not in self._deals:
            self._order = order
            self._delay.start()

    def take(self, variant: Variant, choice: DealChoice, setting: AutoLift) -> "GradedDeal | None":
        """The deal if it is ready. If not, the player is waiting, so its search goes first."""
        order = _Order(variant, choice, setting)
        if order in self._deals:
            self._stop()
            return self._deals.pop(order)
        if not (order == self._order and self._inquiry.is_busy):
            self._search(order)
        self._inquiry.hurry(Urgency.AWAITED_DEAL)
        return None

    def _stop(self) -> None:
        self._order = None
        self._delay.stop()
        self._inquiry.cancel()

    def _prepare_now(self) -> None:
        if self._order:
            self._search(self._order)

    def _search(self, order: _Order) -> None:
        def find(cancel: "Cancel") -> "GradedDeal | None":
            from streets_qt.solver.grading import Grade, find_deal

            # A new seed at each attempt, or an interrupted search would go over old ground.
            seed = self._seeds.getrandbits(63)
            return find_deal(order.variant, Grade[order.choice.name], order.setting, seed, cancel)

        self._stop()
        self._order = order
        self._inquiry.start(find, self._keep)

    def _keep(self, deal: "GradedDeal | None") -> None:
        if deal and self._order:
            self._deals[self._order] = deal
            self.ready.emit()
