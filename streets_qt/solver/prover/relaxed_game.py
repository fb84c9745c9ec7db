"""A game that is easier than the real one, so that if it cannot be won, neither can the real one.

Each card outside the foundations must at some time leave the place where it lies now. A win puts
these and some other `events` in an order, and the relaxed game asks only for an order that keeps
two rules:

1. The piles give up their cards as they really do.
2. At each event there is `room` for all the cards that have left their places.

Between events those cards may be rearranged freely, which is what makes it easier. Every clause is
true of any real win, and its comment says why. A clause that is not would call a winnable position
lost, so tests/solver/test_prover.py checks the formula against real wins.
"""

from collections import defaultdict
from itertools import chain, pairwise

from streets_qt.engine.cards import Card
from streets_qt.engine.options import UNLIMITED
from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.solver.core.assignment import Assignment
from streets_qt.solver.core.codes import has_happened, make_atom, negation, precedes
from streets_qt.solver.prover.events import Detail, Events, Stay
from streets_qt.solver.prover.formula import Formula, no
from streets_qt.solver.prover.room import Room


def applies(variant: Variant) -> bool:
    """Whether the arguments here cover each rule of the variant.

    They assume foundations that are built by suit. A space may stay empty here, and if some runs
    move whole, all do. So a win under a stricter rule is a win here too. An option that is added
    later makes the prover stand aside.
    """
    rules = ("decks", "building", "wrap", "runs", "spaces", "passes", "base", "take_back")
    return variant.uses_only(*rules, "draw")


def may_cut(position: Position) -> bool:
    """Whether the formula of the first draws holds. It needs a waste that is never turned over."""
    return position.pass_number == position.variant.passes and position.variant.draw == 1


class RelaxedGame:
    """The `formula` of a position.

    With `may_stop`, play need only come as far as the event `stop`. Those that it never comes to
    can follow in some order that keeps rule 1, and they need no room.
    """

    def __init__(self, position: Position, detail: Detail, *, may_stop: bool = False) -> None:
        if detail is Detail.FIRST_DRAWS and not may_cut(position):
            raise ValueError("the later draws can be cut off only in a last pass by ones")
        self._position = position
        self.events = events = Events(position, detail)
        self._drawn = [events.departure[card] for card in events.drawn]
        self._event_of = dict(events.departure)
        passes = position.variant.passes if position.variant.draw == 1 else UNLIMITED
        self._passes_left = passes - position.pass_number
        self._turning = events.add() if self._passes_left == 1 else None
        self.stop = events.add() if may_stop else None
        self.formula = Formula(events.count)
        self._excuses: dict[int, list[int]] = defaultdict(list)
        self._keep_piles_in_order()
        if events.cut is not None:
            self._cut_off_later_draws(events.cut)
        for stay in (*events.stays_in_place.values(), *events.later_stays.values()):
            self._keep_stay_in_order(stay)
        Room(position, events, self.formula).require(self._is_excused())

    def precedes(self, card: Card, other: Card) -> int:
        """The first of the later cards stands for the cut."""
        return precedes(self._event_of[card], self._event_of[other])

    def order_in(self, model: Assignment) -> list[Card]:
        """The cards in the order of their departures, as far as the first of the later draws."""
        order = sorted(self._event_of, key=lambda card: model.place(self._event_of[card]))
        return order[: order.index(self.events.later[0]) + 1] if self.events.later else order

    def _is_excused(self) -> int:
        """A literal that holds only at an event where one of its excuses does."""
        is_excused = self.formula.variable()
        for event in range(self.events.count):
            stopped = [] if self.stop is None else [precedes(self.stop, event)]
            excuses = (*self._excuses[event], *stopped)
            self.formula.require_once(make_atom(no(is_excused), event), *excuses)
        return is_excused

    def _keep_piles_in_order(self) -> None:
        # A card leaves a column only after those on it. Cards that leave together, as a whole run,
        # lie on hosts, so only the lowest of them can have a departure.
        for cards in self.events.columns:
            for pair in pairwise(cards):
                self.formula.require_once(self.precedes(*pair))
        # A card that starts a foundation takes no room, so it may as well leave when it is drawn.
        for place, card in enumerate(self.events.drawn):
            if place >= len(self._position.waste) and not self._position.height_for(card):
                for later in self.events.drawn[place + 1 :]:
                    self.formula.require_once(self.precedes(card, later))
        # With more passes left, or draws of several, the drawn cards are let leave in any order.
        if self._passes_left <= 1:
            self._keep_waste_a_stack()
        if self._turning is not None:
            self._keep_waste_a_stack_after(self._turning)

    def _keep_waste_a_stack(self) -> None:
        """Once a card has been drawn, all that were drawn between it and an earlier one lie on
        that earlier one. So if it leaves before the earlier one, so must they."""
        formula, drawn = self.formula, self._drawn
        turned = [] if self._turning is None else [has_happened(self._turning)]
        for place, event in enumerate(drawn[1:], 1):
            lies_beneath = formula.during(drawn[:place])
            is_drawn = place < len(self._position.waste)
            for later in [None] if is_drawn else drawn[place + 1 : place + 2]:
                unless = [] if later is None else [no(has_happened(later))]
                formula.require(no(lies_beneath), *turned, *unless, has_happened(event))

    def _keep_waste_a_stack_after(self, turning: int) -> None:
        """The same holds among the cards that are left for the last pass."""
        formula, drawn = self.formula, self._drawn
        is_drawn_again = [formula.variable() for _ in drawn]
        for earlier, later in pairwise(is_drawn_again):
            formula.require(no(later), earlier)
        for place, (event, again) in enumerate(zip(drawn, is_drawn_again, strict=True)):
            formula.require(no(formula.during(drawn[:place])), no(again), has_happened(event))
            for earlier in drawn[:place]:
                first_pass, not_yet = precedes(event, turning), precedes(earlier, event)
                formula.require_once(first_pass, not_yet, make_atom(again, earlier))

    def _cut_off_later_draws(self, cut: int) -> None:
        """After the cut, the last card before it lies on all the earlier ones in the waste.

        When one of those leaves, so have just the later cards that were drawn, and `Room` counts
        them so. When a card leaves a column, it is not known which have, so that needs no room.
        """
        self._event_of[self.events.later[0]] = cut
        formula, (*earlier, last) = self.formula, self._drawn
        formula.require(no(formula.during(earlier)), no(has_happened(cut)), has_happened(last))
        for card in chain.from_iterable(self.events.columns):
            event = self.events.departure[card]
            self._excuses[event].append(precedes(cut, event))

    def _keep_stay_in_order(self, stay: Stay) -> None:
        """A landing is the moment before its move, and a leaving the moment after.

        If no card lands, the landing comes last of all, and the leaving stands for no move. Nor
        does the landing of a guest that departs: it comes just after that departure.
        """
        formula = self.formula
        if stay.start is not None:
            formula.require_once(precedes(stay.start, stay.landing))
        if stay.leaving is not None:
            formula.require_once(precedes(stay.leaving, self.events.departure[stay.host]))
            self._excuses[stay.leaving].append(precedes(stay.leaving, stay.landing))
        for guest in self.events.guests_departures(stay.host):
            departs_in_the_stay = formula.atom()
            formula.require_once(negation(departs_in_the_stay), precedes(guest, stay.landing))
            if stay.start is not None:
                formula.require_once(negation(departs_in_the_stay), precedes(stay.start, guest))
            self._excuses[stay.landing].append(departs_in_the_stay)
