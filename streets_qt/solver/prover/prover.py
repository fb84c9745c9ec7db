"""Asking the SAT solver about a position."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Final

from streets_qt.engine.cards import Card
from streets_qt.engine.options import Building, Runs
from streets_qt.engine.position import Position
from streets_qt.solver.budget import Budget, Cancel, Meter
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.core import codes
from streets_qt.solver.prover import relaxed_game
from streets_qt.solver.prover.events import Detail, Events
from streets_qt.solver.prover.relaxed_game import RelaxedGame, may_cut

_WORK_A_NODE: Final = 80
"""So much of the SAT solver's work takes about as long as one position of the search."""

_NODES_A_RULE: Final = 3
_NODES_A_SLICE: Final = 4096 if IS_COMPILED else 16
_NODES_A_TURN: Final = 50_000 if IS_COMPILED else 500
_NODES_A_CARD: Final = 500_000
_MOST_EVENTS: Final = 300
_MANY_CARDS: Final = 128
_LONG_STOCK: Final = 40
"""Past both of these, the formula of the first draws is far quicker than the whole one."""

_MOST_CARDS_ON_A_CAUSE: Final = 4
"""A player can still see why a card is stuck if no more than so many lie on it."""


def formulas(position: Position) -> list[Detail]:
    """Those to try, the looser first. Rules that aren't covered have none.

    Runs of one suit are short, so a departure for each card seldom repays its cost.
    """
    variant = position.variant
    if not relaxed_game.applies(variant):
        return []
    details = [Detail.RUNS]
    if variant.runs is Runs.NONE:
        details = [Detail.RUNS if variant.building is Building.SAME_SUIT else Detail.CARDS]
        if Events(position, Detail.STAYS).count <= _MOST_EVENTS:
            details.append(Detail.STAYS)
    cards = len(variant.cards) - position.cards_home
    if cards > _MANY_CARDS and len(position.stock) >= _LONG_STOCK and may_cut(position):
        return [Detail.FIRST_DRAWS, *details]
    return details


class Prover:
    """One formula of one position. A call that the meter cuts short goes on at the next.

    `is_lost` is a proof, and `is_spent` says that there is no further order.
    """

    def __init__(self, game: RelaxedGame) -> None:
        self._game = game
        self._solver = game.formula.solver()
        self._solver.begin([])
        self._is_steered = False
        self._nodes = -_NODES_A_RULE * game.formula.size

    @property
    def is_spent(self) -> bool:
        return self._solver.is_refuted

    @property
    def has_order(self) -> bool:
        return self._solver.is_satisfied

    @property
    def is_lost(self) -> bool:
        return self.is_spent and not self._is_steered

    def find_order(self, meter: Meter) -> list[Card] | None:
        """Work for a while. Gives an order that wins the relaxed game, if one turns up."""
        self._work(meter, _NODES_A_TURN)
        return self._game.order_in(self._solver.assignment) if self._solver.is_satisfied else None

    def avoid(self, pairs: Sequence[tuple[Card, Card]]) -> None:
        """From now on, give only orders in which the second card of some pair leaves first.

        That may rule out a win, so nothing that is found afterwards is a proof.
        """
        self._is_steered = True
        self._solver.add_clause([self._game.precedes(second, first) for first, second in pairs])
        self._solver.begin([])

    def is_stuck(self, card: Card, meter: Meter) -> bool:
        """Whether a card is soon proven never to move. The game must be one that may stop."""
        departure, stop = self._game.events.departure, self._game.stop
        if card not in departure or stop is None:
            return False
        moves = codes.precedes(departure[card], stop)
        self._solver.begin([moves])
        self._work(meter, _NODES_A_CARD)
        return self._solver.assignment.holds(codes.negation(moves))

    def _work(self, meter: Meter, nodes: int) -> None:
        solver, last = self._solver, self._nodes + nodes
        while self._nodes < last and (allowed := meter.allowance(_NODES_A_SLICE)):
            solver.run(solver.clauses.work + _WORK_A_NODE * allowed)
            # At least one, so that no caller can loop without spending its budget.
            done = max(ceil(solver.clauses.work / _WORK_A_NODE) - self._nodes, 1)
            meter.spend(done)
            self._nodes += done
            if solver.is_satisfied or solver.is_refuted:
                return


def find_stuck_card(
    position: Position, budget: Budget, cancel: Cancel | None = None
) -> Card | None:
    """Find a card in plain sight that is proven never to move. The top cards are tried first."""
    meter = Meter(budget, cancel)
    for detail in formulas(position):
        prover = Prover(RelaxedGame(position, detail, may_stop=True))
        for card in _cards_in_plain_sight(position):
            if not meter.allowance(1):
                return None
            if prover.is_stuck(card, meter):
                return card
    return None


def _cards_in_plain_sight(position: Position) -> Iterator[Card]:
    """Each has only a few cards on it, and those are face up too."""
    columns = zip(position.columns, position.face_down, strict=True)
    piles = [position.waste, *(cards[face_down:] for cards, face_down in columns)]
    for depth in range(1, _MOST_CARDS_ON_A_CAUSE + 2):
        yield from (cards[-depth] for cards in piles if len(cards) >= depth)
