"""Following an order of the relaxed game in a search for a real win.

An order says how high the waste stands at each draw, and so which cards stay in it. That is the
choice that a search finds hardest. Held to it, the search has only the columns to work out.
"""

from collections.abc import Iterable, Sequence
from typing import Final

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, Move
from streets_qt.engine.position import Position
from streets_qt.solver.build import IS_COMPILED
from streets_qt.solver.core import codes
from streets_qt.solver.core.search import WinSearch
from streets_qt.solver.searches import NoveltyPrices, may_ignore_suits, win_search
from streets_qt.solver.weights import load_weights

_CAPACITY: Final = 40_000 if IS_COMPILED else 6_000
_NOVELTY_PRICES: Final = NoveltyPrices(columns=300, table=200)
_FEWER_CARDS: Final = (0, codes.CARDS)
"""For each search, how many cards fewer than the order's the waste may hold."""

_CARDS_QUESTIONED: Final = 4


class Guide:
    """Gives the searches for one order, and then what the next order should do differently."""

    @staticmethod
    def applies(position: Position) -> bool:
        """With a pass to come, an order does not say in which pass a card leaves."""
        return position.pass_number == position.variant.passes and bool(position.stock)

    def __init__(self, position: Position, order: Sequence[Card]) -> None:
        self._position = position
        self._order = order
        self._wastes = _wastes(position, order)
        self._searches = 0
        self._stalled_at = 0

    def next_search(self) -> WinSearch:
        heights = [len(self._wastes.get(stock, ())) for stock in range(codes.SLOTS)]
        least = [max(height - _FEWER_CARDS[self._searches], 0) for height in heights]
        weights = load_weights(self._position.variant, blind=False)
        search = win_search(self._position, weights, _CAPACITY, _NOVELTY_PRICES)
        search.frontier.ignores_suits = may_ignore_suits(self._position.variant)
        search.frontier.moves.splits_for_a_purpose = True
        search.frontier.moves.limit_waste(least, heights)
        return search

    @property
    def is_spent(self) -> bool:
        return self._searches == len(_FEWER_CARDS)

    def note_failure(self, search: WinSearch) -> None:
        if not self._searches:
            self._stalled_at = search.least_stock
        self._searches += 1

    def pairs_to_turn(self) -> list[tuple[Card, Card]]:
        """Pairs of cards, one of which should leave the other way round in the next order."""
        stock = self._position.stock
        if not self._stalled_at:
            # Every card was drawn, and the waste could not be cleared. So let it be another waste.
            return [(stock[0], card) for card in self._wastes[1]]
        # The next card was never drawn. So leave in the waste one of the last to be played.
        undrawn = stock[self._stalled_at - 1]
        drawn = {*self._position.waste, *stock[self._stalled_at :]}
        played = drawn.difference(self._wastes[self._stalled_at])
        return [(card, undrawn) for card in self._order if card in played][-_CARDS_QUESTIONED:]


def first_moves(position: Position, line: Iterable[Move]) -> list[Card]:
    """The cards in the order in which a real line first moves them."""
    cards: list[Card] = []
    for move in line:
        if move != DRAW:
            cards += position.moved_cards(move)
        position = position.after(move)
    return list(dict.fromkeys(cards))


def _wastes(position: Position, order: Sequence[Card]) -> dict[int, list[Card]]:
    """The waste as it stands at each draw, by the height of the stock. No card is drawn early."""
    stock, waste, wastes = list(position.stock), list(position.waste), {}
    for card in order:
        while card in stock:
            wastes[len(stock)] = list(waste)
            waste.append(stock.pop())
        if card in waste:
            waste.remove(card)
    return wastes
