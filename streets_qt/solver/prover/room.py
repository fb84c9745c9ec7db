"""Rule 2 of the relaxed game: at an event, the cards that have left their places fit somewhere.

Such a card is at home or else *loose*: on a host, or on the floor of a column. A host bears one
card, so of each kind, the loose cards that outnumber their hosts each take a column. So does each
column that holds a card which has yet to depart. Together those are no more than there are.

At a departure, the card is in the air: it has left, but has not yet uncovered anything.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from streets_qt.engine.cards import KING, Card, Face, Suit
from streets_qt.engine.options import Runs
from streets_qt.engine.position import Position
from streets_qt.solver.core.codes import has_happened
from streets_qt.solver.prover.events import Events, Kind, Stay
from streets_qt.solver.prover.formula import (
    FALSE,
    TRUE,
    Formula,
    Number,
    at_least,
    no,
    shortfall,
    sum_cases,
)


class Room:
    """Each count is of the copies of one face, and has a value at each event."""

    def __init__(self, position: Position, events: Events, formula: Formula) -> None:
        self._position = position
        self._decks = position.variant.decks
        self._columns = position.variant.columns
        self._events = events
        self._kinds = events.kinds
        self._formula = formula
        self._have_left: dict[Face, list[int]] = defaultdict(list)
        self._are_open: dict[Face, list[int]] = defaultdict(list)
        self._home: dict[Face, Number] = {}
        self._loose: dict[Face, Number] = {}
        self._is_needless: dict[Face, int] = {}
        self._is_landing: dict[Face, int] = defaultdict(lambda: FALSE)
        self._is_leaving: dict[Face, int] = defaultdict(lambda: FALSE)

    def require(self, is_excused: int) -> None:
        """Require room at each event where that literal does not hold."""
        self._follow_cards()
        for height in range(KING):
            for suit in Suit:
                self._count(Face(suit, (self._position.base - 1 + height) % KING + 1))
        self._follow_moves(is_excused)
        formula, too_many = self._formula, self._columns + 1
        by_chain = [
            formula.sum([self._on_floors(kind, is_excused) for kind in chain], too_many)
            for chain in self._chains()
        ]
        last_cards = (cards[-1] for cards in self._events.columns if cards)
        blocked = formula.sum([[no(self._has_passed(card))] for card in last_cards])
        on_floors = formula.sum(by_chain, too_many)
        for case in sum_cases(on_floors, blocked, too_many):
            formula.require(is_excused, *map(no, case))

    def _chains(self) -> Iterator[list[Kind]]:
        """The kinds in the order of their runs. Proofs are far shorter with a sum for each."""
        for kind in dict.fromkeys(self._kinds.of(Face(suit, self._position.base)) for suit in Suit):
            chain = [kind]
            while len(chain) < KING:
                chain.append(self._kinds.next_to(chain[-1], 1))
            yield chain

    # Where each card is.

    def _follow_cards(self) -> None:
        """A card is *open* once it has left, and in a column also while it can host there."""
        departure = self._events.departure
        for cards in (*self._position.foundations, *self._position.columns):
            is_uncovered = TRUE
            for card in reversed(cards):
                has_left = has_happened(departure[card]) if card in departure else is_uncovered
                self._have_left[card.face].append(has_left)
                self._are_open[card.face].append(self._is_open(card, is_uncovered))
                if card in departure:
                    is_uncovered = self._has_passed(card)
        for card, has_left in self._follow_talon():
            self._have_left[card.face].append(has_left)
            self._are_open[card.face].append(has_left)

    def _follow_talon(self) -> Iterator[tuple[Card, int]]:
        """The solver chooses at each event how far the later cards have been drawn and played."""
        events, formula = self._events, self._formula
        yield from ((card, has_happened(events.departure[card])) for card in events.drawn)
        if events.cut is not None:
            literals = [formula.is_after(events.cut)]
            literals += (formula.variable() for _ in events.later[1:])
            for earlier, later in pairwise(literals):
                formula.require(no(later), earlier)
            yield from zip(events.later, literals, strict=True)

    def _is_open(self, card: Card, is_uncovered: int) -> int:
        stay = self._events.stays_in_place.get(card)
        if stay is None or stay.leaving is None:
            return is_uncovered
        has_not_ended = no(has_happened(stay.leaving))
        hosts = self._formula.all_of(is_uncovered, self._has_begun(stay), has_not_ended)
        return self._formula.any_of(hosts, has_happened(self._events.departure[card]))

    def _has_begun(self, stay: Stay) -> int:
        """A guest that departs may be the first to land, and is in the air just before that."""
        guest_departs = self._formula.during(self._events.guests_departures(stay.host))
        return self._formula.any_of(self._formula.is_after(stay.landing), guest_departs)

    def _has_passed(self, card: Card) -> int:
        return self._formula.is_after(self._events.departure[card])

    # How many are at home.

    def _count(self, face: Face) -> None:
        """A face is needless while no loose card could lie on it. It then goes home if it can."""
        formula, left = self._formula, self._formula.count(self._have_left[face])
        guests = (self._loose.get(guest, [TRUE]) for guest in self._kinds.guests(face))
        self._is_needless[face] = formula.all_of(*(no(at_least(each, 1)) for each in guests))
        home = self._home[face] = list(self._at_home(face, left))
        unhomed = shortfall(home, self._decks)
        loose = self._loose[face] = [] if home == left else formula.add(left, unhomed, self._decks)
        for count in range(self._decks + 1 if loose else 0):
            formula.require(no(loose[0]), no(at_least(home, count)), at_least(left, count + 1))

    def _at_home(self, face: Face, left: Number) -> Iterator[int]:
        """A card can be home only if it has left, and as many of the rank below are home.

        The solver chooses afresh at each event, so a card may also come back for nothing. But
        without take-backs, those that are home now stay there.
        """
        position, formula, is_needless = self._position, self._formula, self._is_needless[face]
        height = position.height_for(face)
        below = self._home[Face(face.suit, (face.rank - 2) % KING + 1)] if height else None
        heights = () if position.variant.take_back else position.home_heights[face.suit]
        staying, fewer = sum(each > height for each in heights), TRUE
        for count in range(self._decks):
            needs = (at_least(left, count + 1), below[count] if below else TRUE)
            if count < staying:
                is_home = TRUE
            elif is_needless == TRUE or FALSE in needs:
                is_home = formula.all_of(*needs)
            else:
                is_home = formula.variable()
                for needed in (*needs, fewer):
                    formula.require(no(is_home), needed)
                formula.require(is_home, no(is_needless), *map(no, needs))
            yield (fewer := is_home)

    # Which card moves, where they move singly.

    def _follow_moves(self, is_excused: int) -> None:
        """At each event of a stay, one of the host's guests moves, so nothing lies on that one."""
        landings, leavings = defaultdict[Kind, list[int]](list), defaultdict[Kind, list[int]](list)
        for stay in (*self._events.stays_in_place.values(), *self._events.later_stays.values()):
            kind = self._kinds.next_to(self._kinds.of(stay.host), -1)
            # With take-backs, the card that lands need not have been loose.
            (leavings if self._position.variant.take_back else landings)[kind].append(stay.landing)
            leavings[kind] += [] if stay.leaving is None else [stay.leaving]
        formula = self._formula
        for kind, events in landings.items():
            movers = [self._landing_card(face) for face in kind.faces]
            is_needless = self._is_needless[kind.faces[0]]
            formula.require(no(formula.during(events)), is_excused, is_needless, *movers)
        for kind, events in leavings.items():
            movers = [self._leaving_card(face) for face in kind.faces]
            formula.require(no(formula.during(events)), is_excused, *movers)

    def _landing_card(self, face: Face) -> int:
        """A loose copy is about to move."""
        moves = self._is_landing[face] = self._formula.variable()
        self._formula.require(no(moves), at_least(self._loose[face], 1))
        return moves

    def _leaving_card(self, face: Face) -> int:
        """A copy that has left its place is moving, perhaps to or from its foundation."""
        moves = self._is_leaving[face] = self._formula.variable()
        self._formula.require(no(moves), at_least(self._formula.count(self._have_left[face]), 1))
        return moves

    # The columns that loose cards take.

    def _on_floors(self, kind: Kind, is_excused: int) -> Number:
        """By how many the loose cards of a kind outnumber their hosts."""
        formula, hosts = self._formula, self._kinds.hosts(kind)
        on_floors = formula.sum([self._loose[face] for face in kind.faces])
        if on_floors:
            lacking = formula.sum([self._lacking(face) for face in hosts])
            on_floors = formula.add(on_floors, lacking, self._decks * len(hosts))
        if kind in self._kinds.for_spaces:
            return on_floors
        formula.require(is_excused, no(at_least(on_floors, 1)))
        return []

    def _lacking(self, face: Face) -> Number:
        """How many copies cannot host: those that are not open, and some that have left."""
        formula, home = self._formula, self._home[face]
        closed = shortfall(formula.count(self._are_open[face]), self._decks)
        stays = [stay for card, stay in self._events.later_stays.items() if card.face == face]
        unused = formula.sum([[self._is_unused(stay)] for stay in stays])
        moves_alone = self._position.variant.runs is Runs.NONE
        departs = formula.during(self._events.departures[face] if moves_alone else ())
        # One copy may be in several of these states, so only the largest count holds.
        taken = [
            formula.implied_by(
                [
                    (at_least(home, count),),
                    (at_least(unused, count),),
                    (self._is_landing[face], at_least(home, count - 1)),
                    *([(departs,), (self._is_leaving[face],)] if count == 1 else []),
                ]
            )
            for count in range(1, self._decks + 1)
        ]
        return formula.add(closed, taken, most=self._decks)

    def _is_unused(self, stay: Stay) -> int:
        has_left = has_happened(self._events.departure[stay.host])
        return self._formula.implied_by([(has_left, no(self._has_begun(stay)))])
