"""The moments of a game at which the relaxed game asks for room."""

from collections import defaultdict
from enum import Enum, auto
from itertools import pairwise
from typing import Final, NamedTuple

from streets_qt.engine.cards import ACE, KING, Card, Face, Suit
from streets_qt.engine.options import Building
from streets_qt.engine.position import Cards, Position

_LEAST_CARRIED_HEIGHT: Final = 5
"""A lower host is not worth events, since the run on it is short or can go home."""

_LATER_SHARE: Final = 0.65
"""The part of the stock that has no departures in the formula of the first draws."""


class Detail(Enum):
    """Which events a formula has. The last two hold only where cards move singly."""

    FIRST_DRAWS = auto()
    """As the next, but only the first part of the stock has departures."""
    RUNS = auto()
    """A card that lies on a host or on the floor has no departure, so a run moves for nothing."""
    CARDS = auto()
    """Every card has one, so the runs that are there now must be taken apart."""
    STAYS = auto()
    """Each stay has its events too, which charges for the runs that are built later."""


class Kind(NamedTuple):
    """Cards of one rank that compete for the same hosts."""

    suits: tuple[Suit, ...]
    rank: int

    @property
    def faces(self) -> list[Face]:
        return [Face(suit, self.rank) for suit in self.suits]


class Kinds:
    """Which cards lie on which. Where a card may lie on any other suit, it may here on its own."""

    def __init__(self, position: Position) -> None:
        self._variant = position.variant
        talon = {*position.stock, *position.waste}
        cards, spaces = self._variant.cards, self._variant.spaces
        self.for_spaces = {self.of(c) for c in cards if spaces.take(c, from_waste=c in talon)}

    def of(self, card: Card | Face) -> Kind:
        if self._variant.building is Building.SAME_SUIT:
            return Kind((card.suit,), card.rank)
        by_colour = self._variant.building is Building.OTHER_COLOUR
        suits = (suit for suit in Suit if suit.is_red == card.suit.is_red or not by_colour)
        return Kind(tuple(suits), card.rank)

    def next_to(self, kind: Kind, step: int) -> Kind:
        """The kind one rank higher or lower in a run, as if ranks wrapped."""
        suit = kind.suits[0]
        if self._variant.building is Building.OTHER_COLOUR:
            suit = Suit.CLUBS if suit.is_red else Suit.HEARTS
        return self.of(Face(suit, (kind.rank - 1 + step) % KING + 1))

    def hosts(self, kind: Kind) -> list[Face]:
        return self.next_to(kind, 1).faces if kind.rank != KING or self._variant.wrap else []

    def guests(self, card: Card | Face) -> list[Face]:
        has_guests = card.rank != ACE or self._variant.wrap
        return self.next_to(self.of(card), -1).faces if has_guests else []


class Stay(NamedTuple):
    """A time in which a card can host: where it lies now, or after it has left that place.

    It begins with the event `start`, if not at once. `landing` is the first move onto the card. In
    a stay that ends with the card's departure, `leaving` is the last move off it.
    """

    host: Card
    start: int | None
    landing: int
    leaving: int | None


class Events:
    """Numbers the events of a position, from 0 up to `count`.

    A card's *departure* is its first move. One that has none counts as having left as soon as it is
    uncovered. The cards that are drawn `later` have none, and `cut` is the first of those draws.
    """

    def __init__(self, position: Position, detail: Detail) -> None:
        self._position = position
        self.kinds = Kinds(position)
        self.columns = [self._departing(cards, detail) for cards in position.columns]
        later = int(_LATER_SHARE * len(position.stock)) if detail is Detail.FIRST_DRAWS else 0
        self.drawn = [*position.waste, *reversed(position.stock[later:])]
        self.later = position.stock[:later][::-1]
        cards = [*(card for cards in self.columns for card in cards), *self.drawn]
        self.departure = {card: event for event, card in enumerate(cards)}
        self.departures: dict[Face, list[int]] = defaultdict(list)
        for card, event in self.departure.items():
            self.departures[card.face].append(event)
        self.count = len(cards) or 1  # A formula needs one, and it can stand for the present.
        self.cut = self.add() if later else None
        self.stays_in_place: dict[Card, Stay] = {}
        self.later_stays: dict[Card, Stay] = {}
        if detail is Detail.STAYS:
            self._add_stays()

    def add(self) -> int:
        self.count += 1
        return self.count - 1

    def guests_departures(self, host: Card) -> list[int]:
        return [event for face in self.kinds.guests(host) for event in self.departures[face]]

    def _departing(self, cards: Cards, detail: Detail) -> list[Card]:
        """The cards of a column that have departures, from the top."""
        if detail in (Detail.CARDS, Detail.STAYS):
            return list(reversed(cards))
        builds = self._position.variant.builds
        departing = [card for card, under in pairwise(reversed(cards)) if not builds(card, under)]
        return departing + [c for c in cards[:1] if self.kinds.of(c) not in self.kinds.for_spaces]

    def _add_stays(self) -> None:
        for cards in self.columns:
            for cover, card in zip([None, *cards], cards, strict=False):
                if self._has_stays(card):
                    start = None if cover is None else self.departure[cover]
                    self.stays_in_place[card] = Stay(card, start, self.add(), self.add())
        for card, event in self.departure.items():
            if self._has_stays(card):
                self.later_stays[card] = Stay(card, event, self.add(), None)

    def _has_stays(self, card: Card) -> bool:
        is_high = self._position.height_for(card) >= _LEAST_CARRIED_HEIGHT
        return is_high and bool(self.guests_departures(card))
