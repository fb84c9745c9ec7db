"""Counting the room that an order needs, to choose where the formula should require it.

It lifts every card that it can, which is one of the choices that the formula has. So where it finds
room, there is. No proof rests on it.
"""

from collections.abc import Collection, Sequence
from itertools import accumulate
from operator import sub

from streets_qt.engine.cards import ACE, KING, Card, Suit
from streets_qt.engine.position import Cards, Position
from streets_qt.solver.prover.relaxed_game import SUIT_GROUPS


def columns_lacking(position: Position, order: Sequence[Card]) -> dict[Card, int]:
    """The cards that have no room as they leave, each with the columns that it is short of."""
    table, lacking = _Table(position, set(order)), {}
    for card in order:
        table.pick_up(card)
        if card.rank != ACE and (short := table.columns_used() - len(position.columns)) > 0:
            lacking[card] = short
        table.put_down(card)
    return lacking


class _Table:
    """By suit and rank, how many cards have left their places, and how many could be hosts."""

    def __init__(self, position: Position, events: Collection[Card]) -> None:
        self._variant = position.variant
        self._events = events
        self._left = [[0] * (KING + 2) for _ in Suit]
        self._hosts = [[0] * (KING + 2) for _ in Suit]
        self._covering: dict[Card, Cards] = {}
        for cards in (*position.foundations, *position.columns):
            self._uncover(cards)

    def pick_up(self, card: Card) -> None:
        self._left[card.suit][card.rank] += 1
        self._hosts[card.suit][card.rank] += self._variant.runs_move_whole - (
            card in self._covering
        )

    def put_down(self, card: Card) -> None:
        self._hosts[card.suit][card.rank] += not self._variant.runs_move_whole
        self._uncover(self._covering.pop(card, ()))

    def columns_used(self) -> int:
        loose, hosts = [], []
        for left, uncovered in zip(self._left, self._hosts, strict=True):
            home = [2, *accumulate(left[ACE:], min)]
            loose.append(list(map(sub, left, home)))
            hosts.append([max(count, 0) for count in map(sub, uncovered, home)])
        on_floors = 0
        for suits, host_suits in SUIT_GROUPS[self._variant.building]:
            cards = map(sum, zip(*(loose[suit][ACE:] for suit in suits), strict=True))
            places = map(sum, zip(*(hosts[suit][ACE + 1 :] for suit in host_suits), strict=True))
            on_floors += sum(excess for excess in map(sub, cards, places) if excess > 0)
        return len(self._covering) + on_floors

    def _uncover(self, cards: Cards) -> None:
        """From the top, as far as a card that has yet to leave."""
        for height, card in reversed(list(enumerate(cards))):
            self._hosts[card.suit][card.rank] += 1
            if card in self._events:
                self._covering[card] = cards[:height]
                return
            self._left[card.suit][card.rank] += 1
