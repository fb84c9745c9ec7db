"""Following an order of the relaxed game in a search for a real win.

An order says which cards stay in the waste at each draw, and when to dig into which column. Those
are the choices that a search finds hardest. The order takes no account of carrying runs, so the
search may stray from it, at a price.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Final

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, Move
from streets_qt.engine.position import Position
from streets_qt.solver.core.schedule import Schedule
from streets_qt.solver.rules import rules_of
from streets_qt.solver.searches import NoveltyPrices, may_ignore_suits, win_search
from streets_qt.solver.weights import load_weights

_NOVELTY_PRICES: Final = NoveltyPrices(waste=200, columns=300, table=200)
_NOISE: Final = 400
_CARDS_QUESTIONED: Final = 4


class Guide:
    """Has the `search` for one order, and then says what the next order should do differently.

    The order may leave out cards, and may end before the stock does.
    """

    @staticmethod
    def applies(position: Position) -> bool:
        """With a pass to come, an order does not say in which pass a card leaves."""
        return position.pass_number == position.variant.passes and bool(position.stock)

    def __init__(self, position: Position, order: Sequence[Card], capacity: int) -> None:
        self._position = position
        self._order = order
        self._turns = _turns(position, order)
        self._wastes = _wastes(position, order)
        weights = load_weights(position.variant, blind=False)
        self.search = search = win_search(position, weights, capacity, _NOVELTY_PRICES)
        search.frontier.noise = _NOISE
        search.frontier.ignores_suits = may_ignore_suits(position.variant)
        search.frontier.moves.splits_for_a_purpose = True
        search.schedule = self._schedule = self._new_schedule()

    def pairs_to_turn(self) -> list[tuple[Card, Card]]:
        """Pairs of cards, one of which should leave the other way round in the next order."""
        stock, stalled_at = self._position.stock, self._schedule.least_stock
        if stalled_at not in self._wastes:
            # Each draw was made, and the waste could not be cleared. So let it be another waste.
            return [(stock[stalled_at], card) for card in self._wastes[stalled_at + 1]]
        # The waste never came right for a draw. So leave in it one of the last to be played.
        undrawn = stock[stalled_at - 1]
        drawn = {*self._position.waste, *stock[stalled_at:]}
        played = drawn.difference(self._wastes[stalled_at])
        return [(card, undrawn) for card in self._order if card in played][-_CARDS_QUESTIONED:]

    def _new_schedule(self) -> Schedule:
        position, last = self._position, len(self._order)
        columns = [self._first_turns(cards, last) for cards in position.columns]
        stocks = enumerate(self._first_turns(position.stock, last))
        talon = [self._first_turns(self._waste_after_draw(stock), turn) for stock, turn in stocks]
        code = rules_of(position).code
        wastes = {stock: [code[c.face] for c in cards] for stock, cards in self._wastes.items()}
        return Schedule(self.search.board, columns, talon, wastes)

    def _first_turns(self, cards: Sequence[Card], latest: int) -> list[int]:
        """For each height of a pile from 0 up, the first turn of a card in it."""
        turns = (self._turns.get(card, latest) for card in cards)
        return list(accumulate(turns, min, initial=latest))

    def _waste_after_draw(self, stock: int) -> Sequence[Card]:
        if stock == len(self._position.stock):
            return self._position.waste
        return [*self._wastes.get(stock + 1, ()), self._position.stock[stock]]


def first_moves(position: Position, line: Iterable[Move]) -> list[Card]:
    """The cards in the order in which a real line first moves them."""
    cards: list[Card] = []
    for move in line:
        if move != DRAW:
            cards += position.moved_cards(move)
        position = position.after(move)
    return list(dict.fromkeys(cards))


def _turns(position: Position, order: Sequence[Card]) -> dict[Card, int]:
    """A card on a host or on the floor has none, since it is in no other card's way."""
    pairs = (pair for cards in position.columns for pair in pairwise(cards))
    in_the_way = {card for under, card in pairs if not position.variant.builds(card, under)}
    in_the_way.update(position.stock, position.waste)
    return {card: turn for turn, card in enumerate(order) if card in in_the_way}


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
