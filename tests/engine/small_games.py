"""Games of a few cards, under rules written a second time, small enough to search whole."""

from collections import Counter
from dataclasses import replace
from heapq import heappop, heappush
from itertools import pairwise, product
from typing import NamedTuple

import pytest

from streets_qt.engine import Position, Variant
from streets_qt.engine.cards import KING, Card, Suit
from streets_qt.engine.options import ALTERNATE, UNLIMITED, Building, Runs, Spaces
from streets_qt.engine.position import foundations_of
from streets_qt.engine.text.house_rules import read_rules_line
from tests.tables import case

_COMMON_MIXES = [
    Variant(
        f"{building}{'-runs' * runs}{'-take-backs' * back}-{1 + again}{'-face-down' * hidden}",
        "Small",
        columns=3,
        depth=2,
        building=Building(building),
        face_down=hidden,
        runs=Runs.ALL if runs else Runs.NONE,
        passes=1 + again,
        take_back=back,
    )
    for building, runs, back, again, hidden in product(
        ("same-suit", "other-colour", "other-suit"), *[(False, True)] * 4
    )
    if hidden == (runs + back + again > 1)
]
"""Each way to mix the rules of the best-known games."""

MIXES = _COMMON_MIXES + [
    read_rules_line(f"columns=3 depth=3 {rules}")
    for rules in (
        "decks=1 building=other-colour take_back=true",
        "decks=3 building=other-suit runs=all",
        "decks=4 face_down=alternate runs=all",
        "building=any-suit",
        "building=any-suit runs=same-suit take_back=true",
        "wrap=true",
        "building=any-suit wrap=true take_back=true",
        "building=other-colour wrap=true base=3",
        "building=other-suit base=4 runs=all",
        "building=other-colour runs=all spaces=kings",
        "building=any-suit spaces=waste take_back=true",
        "spaces=automatic",
        "building=other-colour runs=all spaces=automatic passes=2 take_back=true",
        "passes=unlimited",
        "building=other-colour runs=all foundation_building=other-colour",
        "spaces=automatic foundation_building=other-colour",
    )
]


def each_of(mixes):
    """Those that are not slow still have every option between them."""
    cases = (
        case(mix, name=mix.name.split(" ", 3)[-1], is_slow=mix.passes == 2 and mix.face_down)
        for mix in mixes
    )
    return pytest.mark.parametrize("variant", list(cases))


def add_a_rule(monkeypatch):
    """From here on, every variant has a rule that no argument has covered."""
    monkeypatch.setattr(Variant, "uses_only", lambda *_: False)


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


def as_card(variant, face, deck=0):
    return Card(Suit(face[0]), _rank(variant, face), deck)


def as_position(variant, table):
    copies = Counter()

    def card(face):
        copies[face] += 1
        return as_card(variant, face, copies[face] - 1)

    def at_home(home, level):
        suits = (suit for suit in Suit if _home(variant, (suit, level)) == home)
        return card(next((s, level) for s in suits if copies[s, level] < variant.decks))

    face_down, columns = zip(*table.columns, strict=True)
    stock, waste, *columns = (tuple(map(card, p)) for p in (table.stock, table.waste, *columns))
    started = [
        tuple(at_home(home, level + 1) for level in range(height))
        for home, each in enumerate(table.heights)
        for height in filter(None, each)
    ]
    variant, foundations = replace(variant, columns=len(columns)), foundations_of(variant, started)
    piles = tuple(columns), face_down, stock, waste, foundations
    return Position(variant, *piles, table.pass_number, base=variant.base)


def small_table(variant, dice, *, to_kings=False):
    """One to three columns, and foundations so close together that each rule comes to matter."""
    columns, decks = dice.choice((1, 2, 2, 2, 3)), variant.decks
    has_kings = variant.wrap or variant.spaces is Spaces.KINGS or variant.base > 1
    tops = [
        KING if to_kings or (has_kings and dice.random() < 0.4) else dice.randint(2, 5)
        for _ in range(4 * decks)
    ]
    heights = list(tops)
    twins = decks * dice.randrange(4)
    for slot in [
        twins,
        (twins + 1) % len(tops),
        *dice.sample(range(len(tops)), dice.randint(0, 2)),
    ]:
        heights[slot] = max(heights[slot] - dice.randint(1, 3), 0)
    cards = [
        _face(variant, n // decks, level + 1)
        for n, top in enumerate(tops)
        for level in range(heights[n], top)
    ]
    dice.shuffle(cards)
    piles = [[] for _ in range(columns + 2)]
    shares = [dice.choice((1, 3)), dice.choice((2, 9)), *[3] * columns]
    for card in cards:
        dice.choices(piles, shares)[0].append(card)
    homes = [_home(variant, (n // decks, 1)) for n in range(len(tops))]
    by_home = [[h for h, home in zip(heights, homes, strict=True) if home == s] for s in Suit]
    return _table(variant, dice, piles, by_home)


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
    hidden = [dice.randrange(len(cards)) if cards and variant.face_down else 0 for cards in columns]
    if variant.face_down == ALTERNATE:
        hidden = [count - count % 2 for count in hidden]
    return Table(
        tuple(sorted(zip(hidden, columns, strict=True))),
        stock,
        waste,
        tuple(tuple(sorted(pair)) for pair in heights),
        1 if variant.passes == UNLIMITED else dice.randint(1, variant.passes),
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
    columns, stock, waste, heights, number = table
    is_forced = variant.spaces is Spaces.AUTOMATIC and (0, ()) in columns and (stock or waste)
    if is_forced and waste:
        filled = tuple(sorted(((0, waste[-1:]), *columns[1:])))
        yield None, Table(filled, stock, waste[:-1], heights, number)
    elif stock:
        yield None, Table(columns, stock[:-1], waste + stock[-1:], heights, number)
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


def _rank(variant, face):
    return (face[1] + variant.base - 2) % KING + 1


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
