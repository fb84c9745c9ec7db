"""Games of a few cards, under rules written a second time, small enough to search whole."""

import random
from collections import Counter
from functools import cache
from heapq import heappop, heappush
from itertools import chain, cycle, islice, pairwise
from operator import ge
from typing import NamedTuple

from streets_qt.engine import Position
from streets_qt.engine.cards import KING, Card, Suit
from streets_qt.engine.options import ALTERNATE, DEALT, UNLIMITED, Building, Runs, Spaces
from streets_qt.engine.position import foundations_of


class Table(NamedTuple):
    """A card is `(suit, level)`, and a column is its face-down count and its cards.

    A level is a card's place on a foundation, from 1. `heights` has each suit's foundations, the
    lowest first. Where colours alternate, clubs stand for a black first card and hearts for a red.
    With no card in play it is won.
    """

    columns: tuple
    stock: tuple
    waste: tuple
    heights: tuple
    pass_number: int = 1

    @property
    def in_play(self):
        return len(self.stock) + len(self.waste) + sum(len(cards) for _, cards in self.columns)

    @property
    def progress(self):
        """The height of each foundation, and minus the cards in the stock and the waste."""
        return (*chain(*self.heights), -len(self.stock) - len(self.waste))


@cache
def _card(face, base, deck):
    return Card(Suit(face[0]), (face[1] + base - 2) % KING + 1, deck)


def as_position(variant, table):
    copies, base = Counter(), _base(variant)

    def card(face):
        copies[face] += 1
        return _card(face, base, copies[face] - 1)

    def at_home(home, level):
        face = _face(variant, home, level)
        return card(face if copies[face] < variant.decks else (face[0] + 1, level))

    face_down, columns = zip(*table.columns, strict=True)
    stock, waste, *columns = (tuple(map(card, p)) for p in (table.stock, table.waste, *columns))
    started = [
        tuple(at_home(home, level + 1) for level in range(height))
        for home, each in enumerate(table.heights)
        for height in filter(None, each)
    ]
    piles = tuple(columns), face_down, stock, waste, foundations_of(variant, started)
    return Position(variant, *piles, table.pass_number, base=base)


def small_table(variant, dice, cards=7, *, to_kings=False, waste=(1, 1, 4), stock=1):
    """At most so many cards, from the ends of a few foundations, so that they meet often.

    Unless it goes `to_kings`, a foundation may end early, as if the decks had fewer ranks.
    One of `waste` is the waste's share of the cards and `stock` the stock's, where a column's is 2.
    """
    tops = _foundation_ends(variant, dice, to_kings)
    heights, first = list(tops), variant.decks * dice.randrange(4)
    count = min(dice.randint(2, 2 + cards // 4), len(tops))
    slots = dice.sample(range(len(tops)), count)
    if variant.building is Building.SAME_SUIT or dice.random() < 0.3:
        slots = [(first + n) % len(tops) for n in range(count)]
    is_level = dice.random() < 0.5  # Level foundations make for safe lifts.
    for slot in islice(cycle(slots), cards) if is_level else dice.choices(slots, k=cards):
        heights[slot] = max(heights[slot] - 1, tops[slot] - 5, 0)
    faces = [
        _face(variant, n // variant.decks, level + 1)
        for n, top in enumerate(tops)
        for level in range(heights[n], top)
    ]
    dice.shuffle(faces)
    columns = [
        [faces.pop()] if faces and dice.random() < 0.9 else [] for _ in range(variant.columns)
    ]
    piles, shares = [[], [], *columns], [stock, dice.choice(waste), *[2] * variant.columns]
    for face in faces:
        dice.choices(piles, shares)[0].append(face)
    homes = [_home(variant, (n // variant.decks, 1)) for n in range(len(tops))]
    by_home = [[h for h, home in zip(heights, homes, strict=True) if home == s] for s in Suit]
    return _table(variant, dice, piles, by_home)


def _foundation_ends(variant, dice, to_kings):
    """Near the first cards, the last ones or the kings, since some rule is special to each."""
    king = (KING - _base(variant)) % KING + 1
    choices = [[KING], [dice.randint(3, 6)], [min(king + 2, KING)]]
    if variant.wrap or king < KING:
        choices.append([KING, 2, 3])  # A foundation's last card builds on another's first.
    ends = [KING] if to_kings else dice.choice(choices)
    return dice.choices(ends, k=4 * variant.decks)


def small_tables(variant, how_many, cards=7, **shape):
    """Always the same ones for a variant."""
    dice = random.Random(variant.name)
    return (small_table(variant, dice, cards, **shape) for _ in range(how_many))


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
        if _alternates(variant) or not (level := dice.choice(heights[suit])):
            return table
        heights = _changed(heights, suit, level, level - 1)
    else:
        pile = dice.choice([pile for pile in piles if pile])
        suit, level = pile.pop(dice.randrange(len(pile)))
        home = _home(variant, (suit, level))
        if level - 1 in heights[home] and dice.random() < 0.5:
            return _table(variant, dice, piles, _changed(heights, home, level - 1, level))
    pile = dice.choice(piles)
    pile.insert(dice.randint(0, len(pile)), (suit, level))
    return _table(variant, dice, piles, heights)


def _table(variant, dice, piles, heights):
    stock, waste, *columns = map(tuple, piles)
    counts = [0, *(row + 1 for row in variant.face_down_rows(variant.depth))]
    hidden = [dice.choice([n for n in counts if n < max(len(cards), 1)]) for cards in columns]
    passes = 2 if variant.passes == UNLIMITED else variant.passes
    return Table(
        tuple(sorted(zip(hidden, columns, strict=True))),
        stock,
        waste,
        tuple(tuple(sorted(pair)) for pair in heights),
        max(passes - dice.choice((0, 0, 0, 1, 1, 2)), 1),
    )


def reach(variant, start, most=100):
    """The tables that every move leads to, fewest cards first, and whether those are all.

    It stops at a win, or at about `most` tables.
    """
    met, waiting = {start}, [(start.in_play, start)]
    while waiting and waiting[0][0] and len(met) < most:
        for _, after in moves(variant, heappop(waiting)[1]):
            if after not in met:
                met.add(after)
                heappush(waiting, (after.in_play, after))
    return met, not waiting


def can_be_won(variant, start, most=150):
    """None if so many tables do not settle it."""
    tables, is_all = reach(variant, start, most)
    return True if not all(table.in_play for table in tables) else False if is_all else None


def gets_further(tables, progress):
    """Whether one of the tables has a `progress` that none of those given equals or betters.

    A shortcut that loses no win loses no progress either. Far more tables show that than a win.
    """
    beyond = {table.progress for table in tables} - progress
    return any(not any(all(map(ge, other, each)) for other in progress) for each in beyond)


def moves(variant, table):
    """Each move, as the card that it lifts or None, and the table after it."""
    columns, stock, waste, heights, number = table
    is_forced = variant.spaces is Spaces.AUTOMATIC and (0, ()) in columns and (stock or waste)
    if is_forced and waste:
        filled = tuple(sorted(((0, waste[-1:]), *columns[1:])))
        yield None, Table(filled, stock, waste[:-1], heights, number)
    elif stock:
        for _ in range(variant.draw):
            stock, waste = stock[:-1], waste + stock[-1:]
        yield None, Table(columns, stock, waste, heights, number)
    elif waste and number < variant.passes:
        yield None, Table(columns, waste[::-1], (), heights, number + (variant.passes != UNLIMITED))
    if not is_forced:
        yield from _moves_of_cards(variant, table)


def _moves_of_cards(variant, table):
    _, stock, waste, heights, number = table
    for cards, left, waste_left, heights_left in _pick_up(variant, table.columns, waste, heights):
        home, level = _home(variant, cards[0]), cards[0][1]
        if len(cards) == 1 and heights_left is heights and level - 1 in heights[home]:
            raised = _changed(heights, home, level - 1, level)
            yield cards[0], Table(tuple(sorted(left)), stock, waste_left, raised, number)
        fills = {"kings": _rank(variant, cards[0]) == KING, "waste": waste_left != waste}
        for slot, (hidden, onto) in enumerate(left):
            fits = (
                _builds(variant, cards[0], onto[-1])
                if onto
                else fills.get(variant.spaces.value, True)
            )
            if fits and left[slot] == table.columns[slot]:
                laid = tuple(sorted((*left[:slot], (hidden, onto + cards), *left[slot + 1 :])))
                yield None, Table(laid, stock, waste_left, heights_left, number)


def _pick_up(variant, columns, waste, heights):
    if waste:
        yield waste[-1:], columns, waste[:-1], heights
    for slot, (hidden, cards) in enumerate(columns):
        most = len(cards[:1]) if variant.runs is Runs.NONE else len(cards) - hidden
        for count in range(1, most + 1):
            run = cards[-count:]
            is_mixed = variant.runs is Runs.SAME_SUIT and len({suit for suit, _ in run}) > 1
            if not is_mixed and all(_builds(variant, card, onto) for onto, card in pairwise(run)):
                still = min(hidden, max(len(cards) - count - 1, 0))
                still -= still % 2 if variant.face_down == ALTERNATE else 0
                rest = still, cards[:-count]
                yield run, (*columns[:slot], rest, *columns[slot + 1 :]), waste, heights
    for suit, each in enumerate(heights if variant.take_back else ()):
        for level in set(each) - {0}:
            yield ((suit, level),), columns, waste, _changed(heights, suit, level, level - 1)


def _builds(variant, card, onto):
    fits = {
        "same-suit": card[0] == onto[0],
        "other-colour": card[0] // 2 != onto[0] // 2,
        "other-suit": card[0] != onto[0],
        "any-suit": True,
    }
    step = _rank(variant, onto) - _rank(variant, card)
    return (step == 1 or (step == -12 and variant.wrap)) and fits[variant.building.value]


def _base(variant):
    return 5 if variant.base == DEALT else variant.base


def _rank(variant, face):
    return _card(face, _base(variant), 0).rank


def _alternates(variant):
    return variant.foundation_building is Building.OTHER_COLOUR


def _face(variant, first_suit, level):
    """One that lies at that level of a foundation."""
    return first_suit ^ 2 * (_alternates(variant) and level % 2 == 0), level


def _home(variant, face):
    return _face(variant, *face)[0] // 2 * 2 if _alternates(variant) else face[0]


def _changed(heights, suit, old, new):
    pair = list(heights[suit])
    pair[pair.index(old)] = new
    return (*heights[:suit], tuple(sorted(pair)), *heights[suit + 1 :])
