"""A game that is easier than the real one, so that if it cannot be won, neither can the real one.

Each card outside the foundations must at some time leave the place where it lies now. That first
move is the card's *event*. A win puts the events in an order, and the relaxed game asks only for an
order that keeps two rules:

1. The piles give up their cards as they really do.
2. At each event there is room for all the cards that have left their places.

Between events those cards may be rearranged freely, which is what makes it easier. Every clause
below is true of any real win, and its comment says why. A clause that is not would call a winnable
position lost, so tests/solver/test_prover.py checks the formula against real wins.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from typing import Final, NamedTuple

from streets_qt.engine.cards import ACE, KING, Card, Suit
from streets_qt.engine.options import Building, Runs
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.variants import Variant
from streets_qt.solver.prover.formula import FALSE, TRUE, Cases, Formula, Number, SatSolver

_TWINS: Final = 2
_SUIT_GROUPS: Final = {
    Building.SAME_SUIT: [([suit], [suit]) for suit in Suit],
    Building.OTHER_COLOUR: [
        ([Suit.CLUBS, Suit.SPADES], [Suit.HEARTS, Suit.DIAMONDS]),
        ([Suit.HEARTS, Suit.DIAMONDS], [Suit.CLUBS, Suit.SPADES]),
    ],
    # As if any suit could host any, which only gives the cards more room.
    Building.OTHER_SUIT: [(list(Suit), list(Suit))],
    Building.ANY_SUIT: [(list(Suit), list(Suit))],
}
"""Suits that compete for the same hosts, and the suits of those hosts."""


def applies(variant: Variant) -> bool:
    """Whether the arguments here cover each rule of the variant.

    They assume two decks, foundations that are built by suit from the ace, kings that lie on no
    card, and a stock that turns one card at a time. Any card may fill a space here, and if some
    runs move whole, all do. So a win under a stricter rule is a win here too. An option that is
    added later makes the prover stand aside.
    """
    covered = variant.uses_only("building", "runs", "spaces", "passes", "take_back")
    return covered and variant.building in _SUIT_GROUPS


def count_events(position: Position, *, by_card: bool) -> int:
    in_columns = sum(len(_column_events(position, cards, by_card)) for cards in position.columns)
    return in_columns + len(position.waste) + len(position.stock)


def _column_events(position: Position, cards: Cards, by_card: bool) -> list[Card]:
    """The cards of a column that have events, from the top.

    A card that lies on a host or on the floor may stay there until it goes home, so it is treated
    as one that has left already, as soon as it is uncovered. That saves events, but lets a whole
    run be moved for nothing. Where cards move singly, `by_card` gives every card an event.
    """
    if by_card and position.variant.runs is Runs.NONE:
        return list(reversed(cards))
    return [
        card
        for card, under in pairwise(reversed(cards))
        if not position.variant.builds(card, under)
    ]


class _Copy(NamedTuple):
    """One of two twins at the moment of an event: whether it has left, and whether it can host."""

    has_left: int
    can_host: int
    is_moving: bool = False


_ABSENT: Final = _Copy(FALSE, FALSE)


class _Face(NamedTuple):
    """Two twins at the moment of an event. `one_home` holds if at least one is on a foundation."""

    a: _Copy
    b: _Copy
    one_home: int
    both_home: int


class RelaxedGame:
    """Writes the formula of a position, clause by clause, to a SAT solver.

    `events` lists the cards that have one, and `before[a][b]` says that event `a` precedes `b`.
    Rule 1 is written at once, and rule 2 by `require_room` or `require_room_by_switches`.
    """

    def __init__(self, position: Position, solver: SatSolver, *, by_card: bool = False) -> None:
        self.formula = Formula(solver)
        self._position = position
        self._variant = position.variant
        self._passes_left = position.variant.passes - position.pass_number
        by_column = [_column_events(position, cards, by_card) for cards in position.columns]
        drawn = (*position.waste, *reversed(position.stock))
        self.events = [*(card for cards in by_column for card in cards), *drawn]
        self._index = {card: event for event, card in enumerate(self.events)}
        self._columns = [[self._index[card] for card in cards] for cards in by_column]
        self._drawn = range(len(self.events) - len(drawn), len(self.events))
        self.before = self._order_variables()
        self._keep_order_consistent()
        self._keep_waste_a_stack()

    def precedes(self, card: Card, other: Card) -> int:
        return self.before[self._index[card]][self._index[other]]

    def order_in(self, model: Sequence[int]) -> list[Card]:
        """The events in the order that a SAT solver's model gives them."""
        places = [sum(model[abs(each) - 1] != each for each in row) for row in self.before]
        return sorted(self.events, key=lambda card: places[self._index[card]])

    # Rule 1: the order of the events.

    def _order_variables(self) -> list[list[int]]:
        known, count = set(self._known_pairs()), len(self.events)
        before = [[FALSE] * count for _ in range(count)]
        for a, b in combinations(range(count), 2):
            is_known = (a, b) in known or (b, a) in known
            literal = (TRUE if (a, b) in known else FALSE) if is_known else self.formula.variable()
            before[a][b], before[b][a] = literal, -literal
        return before

    def _known_pairs(self) -> Iterable[tuple[int, int]]:
        # A card leaves a column only after those on it. Cards that leave together, as a whole run,
        # lie on hosts, so only the lowest of them can have an event.
        for events in self._columns:
            yield from combinations(events, 2)
        in_waste = len(self._position.waste)
        # In the last pass, so does a card of the waste.
        if not self._passes_left:
            yield from combinations(reversed(self._drawn[:in_waste]), 2)
        # Lifting an ace is always safe, so some win lifts each as soon as it is drawn.
        for event in self._drawn[in_waste:]:
            if self.events[event].rank == ACE:
                yield from ((event, later) for later in range(event + 1, self._drawn.stop))

    def _keep_order_consistent(self) -> None:
        """The events of a real game happen one after another, so no three go round in a circle."""
        before, require = self.before, self.formula.require
        for a, b, c in combinations(range(len(self.events)), 3):
            require(before[a][b], before[b][c], before[c][a])
            # In the last pass, the rule of the waste already forbids the other circle.
            if a < self._drawn.start or self._passes_left:
                require(before[b][a], before[c][b], before[a][c])

    def _keep_waste_a_stack(self) -> None:
        """Once a card has been drawn, all that were drawn between it and an earlier one lie on
        that earlier one. So if it leaves before the earlier one, so must they."""
        before, require = self.before, self.formula.require
        if self._passes_left == 0:
            for early in self._drawn:
                for between, late in pairwise(range(early + 1, self._drawn.stop)):
                    require(-before[late][early], before[between][early])
        elif self._passes_left == 1:
            self._keep_waste_a_stack_in_two_passes()
        # With more passes left, the cards are let leave in any order.

    def _keep_waste_a_stack_in_two_passes(self) -> None:
        """The rule holds within each pass. A card that waits for the second escapes it only from
        cards that left in the first."""
        before, require = self.before, self.formula.require
        waits = {event: self.formula.variable() for event in self._drawn}
        waste = self._drawn[: len(self._position.waste)]
        for early, late in combinations(self._drawn, 2):
            require(-waits[early], waits[late], before[late][early])
            require(-waits[late], waits[early], before[early][late])
            if late in waste:
                require(waits[early], before[late][early])
            for between in range(early + 1, late):
                require(-before[late][early], before[between][early], waits[early])
                require(-before[late][early], before[between][early], -waits[late])

    # Rule 2: room at each event.

    def require_room(self) -> None:
        for event in range(len(self.events)):
            self._require_room_at(event, TRUE)

    def require_room_by_switches(self) -> dict[int, Card]:
        """Ask only that each card whose switch is on leaves its place. The visible ones come first.

        Play that gets so far has room at that card's event, and at each before it. The events that
        it never comes to can follow in some order that keeps rule 1, and they need no room.
        """
        formula, drawn = self.formula, self._drawn
        by_depth = [event for events in self._columns for event in reversed(events)]
        waste = len(self._position.waste)
        switches = {e: formula.variable() for e in (*drawn[:waste], *by_depth, *drawn[waste:])}
        for event, earlier in enumerate(self.before):
            cases: Cases = [(switch, earlier[later]) for later, switch in switches.items()]
            self._require_room_at(event, formula.implied_by([(switches[event],), *cases]))
        return {switch: self.events[event] for event, switch in switches.items()}

    def _require_room_at(self, event: int, is_required: int) -> None:
        """Take the moment when the event's card is in the air, on its first move.

        Every card that has left its place, this one too, is at home, on a host, or on the floor of
        a column. A host bears one card, so of each rank and group of suits, the cards that
        outnumber their hosts each take a column. So does each column that still holds a card which
        has not left. Together those are no more than the columns that there are.
        """
        if self.events[event].rank == ACE:
            return  # It goes home, so it needs no room.
        faces = self._faces_at(event)
        on_floors = [
            digit
            for group in _SUIT_GROUPS[self._variant.building]
            for rank in range(ACE + 1, KING + 1)
            for digit in self._without_host(faces, rank, *group)
        ]
        blocked = [-self.before[events[-1]][event] for events in self._columns if events]
        self.formula.limit([*blocked, *on_floors], len(self._position.columns), is_required)

    def _faces_at(self, event: int) -> dict[tuple[Suit, int], _Face]:
        copies = self._copies_at(event)
        faces = {}
        for suit in Suit:
            below = _Face(_ABSENT, _ABSENT, TRUE, TRUE)
            for rank in range(ACE, KING + 1):
                a, b, *_ = *copies[suit, rank], _ABSENT, _ABSENT
                below = faces[suit, rank] = _Face(a, b, *self._at_home(suit, rank, a, b, below))
        return faces

    def _copies_at(self, event: int) -> dict[tuple[Suit, int], list[_Copy]]:
        """A card hosts another only in a column, and only once the cards on it now have left.

        The card in the air has left, but has not yet uncovered anything that it could land on.
        """
        position, copies = self._position, defaultdict[tuple[Suit, int], list[_Copy]](list)
        earlier = [row[event] for row in self.before]

        def copy_of(card: Card, is_uncovered: int | None) -> _Copy:
            if (own := self._index.get(card)) is None:
                assert is_uncovered, "every card of the stock and the waste has an event"
                return _Copy(is_uncovered, is_uncovered)
            has_left = TRUE if own == event else earlier[own]
            return _Copy(has_left, is_uncovered or has_left, is_moving=own == event)

        for cards in (*position.foundations, *position.columns):
            is_uncovered = TRUE
            for card in reversed(cards):
                copies[card.suit, card.rank].append(copy_of(card, is_uncovered))
                if card in self._index:
                    is_uncovered = earlier[self._index[card]]
        for card in (*position.waste, *position.stock):
            copies[card.suit, card.rank].append(copy_of(card, None))
        return copies

    def _at_home(self, suit: Suit, rank: int, a: _Copy, b: _Copy, below: _Face) -> tuple[int, int]:
        """Whether one twin is home, and whether both are.

        A card can be home only if it has left, and as many of the rank below are home. Otherwise
        the solver chooses, afresh at each event, so a card may also come back for nothing.
        """
        formula = self.formula
        can_both = (a.has_left, b.has_left, below.both_home)
        # A card that no other could need as a host only takes up room, so it may as well be home.
        is_needless = rank <= ACE + 1 or self._variant.building is Building.SAME_SUIT
        if is_needless and below.both_home == TRUE:
            return formula.any_of(a.has_left, b.has_left), formula.all_of(*can_both)
        # Without take-backs, those that are home now stay there.
        pair = self._position.foundations[_TWINS * suit :][:_TWINS]
        stay = 0 if self._variant.take_back else sum(len(cards) >= rank for cards in pair)
        if below.one_home == FALSE or a.has_left == b.has_left == FALSE:
            return FALSE, FALSE
        one = TRUE if stay else formula.variable()
        formula.require(-one, a.has_left, b.has_left)
        formula.require(-one, below.one_home)
        if is_needless:
            formula.require(-a.has_left, -below.both_home, one)
            formula.require(-b.has_left, -below.both_home, one)
            return one, formula.all_of(*can_both)
        both = FALSE if FALSE in can_both else TRUE if stay == _TWINS else formula.variable()
        for needed in (*can_both, one):
            formula.require(-both, needed)
        return one, both

    def _without_host(
        self,
        faces: dict[tuple[Suit, int], _Face],
        rank: int,
        suits: Sequence[Suit],
        host_suits: Sequence[Suit],
    ) -> Number:
        """By how many the loose cards of a rank outnumber their hosts."""
        formula = self.formula
        loose = self._sum([_loose(faces[suit, rank]) for suit in suits])
        if rank == KING or not loose:
            return [formula.implied_by(cases) for cases in loose]
        lacking = self._sum([self._lacking(faces[suit, rank + 1]) for suit in host_suits])
        hosts = _TWINS * len(host_suits)
        lacks_at_least: list[Cases] = [[()], *lacking]
        return [
            formula.implied_by(
                [
                    (*one, *other)
                    for count, cases in enumerate(loose[over:], over + 1)
                    if hosts - count + over + 1 < len(lacks_at_least)
                    for one in cases
                    for other in lacks_at_least[hosts - count + over + 1]
                ]
            )
            for over in range(len(loose))
        ]

    def _lacking(self, face: _Face) -> list[Cases]:
        """When at least one of two twins cannot host a card, and when neither can."""
        a, b, one_home, both_home = face
        # Where cards move singly, the one in the air has nothing on it.
        if (a.is_moving or b.is_moving) and self._variant.runs is Runs.NONE:
            other = b if a.is_moving else a
            return [[()], [(-other.can_host,), (both_home,)]]
        neither = [(-a.can_host, -b.can_host), (both_home,)]
        neither += [(one_home, -a.can_host), (one_home, -b.can_host)]
        return [
            [(-a.can_host,), (-b.can_host,), (one_home,)],
            [(self.formula.implied_by(neither),)],
        ]

    def _sum(self, numbers: Sequence[list[Cases]]) -> list[Cases]:
        if len(numbers) == 1:
            return numbers[0]
        named = [[self.formula.implied_by(cases) for cases in number] for number in numbers]
        return [[(digit,)] for digit in self.formula.sum(named)]


def _loose(face: _Face) -> list[Cases]:
    """When at least one of two twins has left its place and is not home, and when both are so."""
    a, b, one_home, both_home = face.a.has_left, face.b.has_left, face.one_home, face.both_home
    if both_home == TRUE or a == b == FALSE:
        return []
    return [[(a, -one_home), (b, -one_home), (a, b, -both_home)], [(a, b, -one_home)]]
