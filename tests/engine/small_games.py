"""Games of a few cards, under rules written a second time, small enough to search whole."""

from collections import Counter
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from itertools import pairwise, product
from typing import NamedTuple

import pytest

from streets_qt.engine import Position, Variant
from streets_qt.engine.cards import KING, Card, Suit
from streets_qt.engine.variants import Building

MIXES = [
    Variant(
        f"{building.value}{'-runs' * runs}{'-take-backs' * back}-{passes}{'-face-down' * hidden}",
        "Small",
        columns=3,
        depth=2,
        building=building,
        face_down=hidden,
        runs_move_whole=runs,
        passes=passes,
        takes_back=back,
    )
    for building, runs, back, passes, hidden in product(
        Building, (False, True), (False, True), (1, 2), (0, 1)
    )
]


def each_of(mixes):
    return pytest.mark.parametrize("variant", mixes, ids=lambda variant: variant.name)


@dataclass(frozen=True, slots=True)
class WithNewRule(Variant):
    """A variant with a rule that no argument has covered."""

    new_rule: bool = False


def with_new_rule(variant):
    return WithNewRule(*(getattr(variant, name) for name in Variant.__slots__), new_rule=True)


class Table(NamedTuple):
    """A card is `(suit, rank)`, and a column is its face-down count and its cards.

    `heights` has each suit's two foundations, the lower first. With no card in play it is won.
    """

    columns: tuple
    stock: tuple
    waste: tuple
    heights: tuple
    pass_number: int = 1

    @property
    def in_play(self):
        return len(self.stock) + len(self.waste) + sum(len(cards) for _, cards in self.columns)


def as_position(variant, table):
    copies = Counter()

    def cards(faces):
        for face in faces:
            copies[face] += 1
            yield Card(Suit(face[0]), face[1], copies[face] - 1)

    foundations = tuple(
        tuple(cards((suit, rank) for rank in range(1, height + 1)))
        for suit, pair in enumerate(table.heights)
        for height in pair
    )
    face_down, columns = zip(*table.columns, strict=True)
    stock, waste, *columns = (tuple(cards(pile)) for pile in (table.stock, table.waste, *columns))
    variant = replace(variant, columns=len(columns))
    return Position(
        variant, tuple(columns), face_down, stock, waste, foundations, table.pass_number
    )


def small_table(variant, dice, *, to_kings=False):
    """One to three columns, and foundations so close together that each rule comes to matter."""
    columns = dice.choice((1, 2, 2, 2, 3))
    tops = [KING if to_kings else dice.randint(2, 5) for _ in range(8)]
    heights = list(tops)
    twins = 2 * dice.randrange(4)
    for slot in [twins, twins + 1, *dice.sample(range(8), dice.randint(0, 2))]:
        heights[slot] = max(heights[slot] - dice.randint(1, 3), 0)
    cards = [(n // 2, rank + 1) for n in range(8) for rank in range(heights[n], tops[n])]
    dice.shuffle(cards)
    piles = [[] for _ in range(columns + 2)]
    shares = [dice.choice((1, 3)), dice.choice((2, 9)), *[3] * columns]
    for card in cards:
        dice.choices(piles, shares)[0].append(card)
    return _table(variant, dice, piles, [heights[2 * suit :][:2] for suit in Suit])


def hard_tables(variant, dice, is_hard, how_many):
    """Tables that test a rule are rare, but lie close together. So this stays near one it finds."""
    found, hard, stay = set(), None, 0
    for _ in range(20_000):
        table = _changed_a_little(variant, dice, hard) if stay else small_table(variant, dice)
        if table not in found and is_hard(table):
            found.add(hard := table)
            stay = stay or 100
        if len(found) == how_many:
            return sorted(found)
        stay = max(stay - 1, 0)
    raise AssertionError("too few tables are hard enough to show anything")


def _changed_a_little(variant, dice, table):
    """One card lies elsewhere: in play, or on its foundation."""
    piles = [list(table.stock), list(table.waste), *(list(cards) for _, cards in table.columns)]
    heights = list(table.heights)
    if dice.random() < 0.25 and table.in_play < 10:
        suit = dice.randrange(4)
        if not (rank := dice.choice(heights[suit])):
            return table
        heights = _changed(heights, suit, rank, rank - 1)
    else:
        pile = dice.choice([pile for pile in piles if pile])
        suit, rank = pile.pop(dice.randrange(len(pile)))
        if rank - 1 in heights[suit] and dice.random() < 0.5:
            return _table(variant, dice, piles, _changed(heights, suit, rank - 1, rank))
    pile = dice.choice(piles)
    pile.insert(dice.randint(0, len(pile)), (suit, rank))
    return _table(variant, dice, piles, heights)


def _table(variant, dice, piles, heights):
    stock, waste, *columns = map(tuple, piles)
    hidden = [dice.randrange(len(cards)) if cards and variant.face_down else 0 for cards in columns]
    return Table(
        tuple(sorted(zip(hidden, columns, strict=True))),
        stock,
        waste,
        tuple(tuple(sorted(pair)) for pair in heights),
        dice.randint(1, variant.passes),
    )


def can_be_won(variant, start, most=150):
    """By trying every move, fewest cards first. None if so many tables do not settle it."""
    met, waiting = {start}, [(start.in_play, start)]
    while waiting and len(met) < most:
        in_play, table = heappop(waiting)
        if not in_play:
            return True
        for _, after in moves(variant, table):
            if after not in met:
                met.add(after)
                heappush(waiting, (after.in_play, after))
    return None if waiting else False


def moves(variant, table):
    """Each move, as the card that it lifts or None, and the table after it."""
    _, stock, waste, heights, number = table
    if stock:
        yield None, Table(table.columns, stock[:-1], waste + stock[-1:], heights, number)
    elif waste and number < variant.passes:
        yield None, Table(table.columns, waste[::-1], (), heights, number + 1)
    for cards, left, waste_left, heights_left in _pick_up(variant, table.columns, waste, heights):
        suit, rank = cards[0]
        if len(cards) == 1 and heights_left is heights and rank - 1 in heights[suit]:
            raised = _changed(heights, suit, rank - 1, rank)
            yield cards[0], Table(tuple(sorted(left)), stock, waste_left, raised, number)
        for slot, (hidden, onto) in enumerate(left):
            is_source = left[slot] != table.columns[slot]
            if not is_source and (not onto or _builds(variant, cards[0], onto[-1])):
                laid = tuple(sorted((*left[:slot], (hidden, onto + cards), *left[slot + 1 :])))
                yield None, Table(laid, stock, waste_left, heights_left, number)


def _pick_up(variant, columns, waste, heights):
    if waste:
        yield waste[-1:], columns, waste[:-1], heights
    for slot, (hidden, cards) in enumerate(columns):
        most = len(cards) - hidden if variant.runs_move_whole else len(cards[:1])
        for count in range(1, most + 1):
            if all(_builds(variant, card, onto) for onto, card in pairwise(cards[-count:])):
                rest = min(hidden, max(len(cards) - count - 1, 0)), cards[:-count]
                yield cards[-count:], (*columns[:slot], rest, *columns[slot + 1 :]), waste, heights
    for suit, pair in enumerate(heights if variant.takes_back else ()):
        for rank in set(pair) - {0}:
            yield ((suit, rank),), columns, waste, _changed(heights, suit, rank, rank - 1)


def _builds(variant, card, onto):
    fits = {
        "same-suit": card[0] == onto[0],
        "other-colour": card[0] // 2 != onto[0] // 2,
        "other-suit": card[0] != onto[0],
    }
    return card[1] + 1 == onto[1] and fits[variant.building.value]


def _changed(heights, suit, old, new):
    pair = list(heights[suit])
    pair[pair.index(old)] = new
    return (*heights[:suit], tuple(sorted(pair)), *heights[suit + 1 :])
