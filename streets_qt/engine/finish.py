"""The finish: a win that takes only lifts and draws, which the game plays out by itself."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Final, NamedTuple

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, HOME, WASTE, Line, Move, column
from streets_qt.engine.options import UNLIMITED, Spaces
from streets_qt.engine.position import Position

_MOST_REHEARSALS: Final = 200
_MOST_TABLES: Final = 400


def finishing_line(position: Position) -> Line:
    """Give a win by lifts and draws alone, if no card is hidden and one is quickly found."""
    refills = (position.stock or position.waste) and position.variant.spaces is Spaces.AUTOMATIC
    if any(position.face_down) or position.unknown or refills or not _may_read_stock(position):
        return ()
    if not _columns_can_clear(position):
        return ()
    line = () if position.stock else _by_lifts(position)
    return line or (_by_lifts_and_draws(position) if position.can_draw else ())


def _may_read_stock(position: Position) -> bool:
    """Say whether the player has seen the stock, or could see it and come back to this table.

    Going round comes back only to a waste that holds a whole number of draws.
    """
    variant = position.variant
    can_come_back = variant.passes == UNLIMITED and len(position.waste) % variant.draw == 0
    return not position.stock or position.pass_number > 1 or can_come_back


class _Spot(NamedTuple):
    """A card as the foundations see it: its `home_suit`, and how many cards go beneath it."""

    suit: int
    height: int


def _spots(position: Position, cards: tuple[Card, ...]) -> tuple[_Spot, ...]:
    return tuple(_Spot(position.home_suit(card), position.height_for(card)) for card in cards)


def _columns_can_clear(position: Position) -> bool:
    """Say whether all would go home if the stock and the waste lay open and no twin had to wait.

    Nearly every position fails this, at a small part of the cost of a search.
    """
    highest = list(map(max, position.home_heights))
    free = set(_spots(position, position.stock + position.waste))
    columns = [list(cards) for cards in position.columns]
    has_risen = True
    while has_risen:
        has_risen = False
        for cards in columns:
            while (
                cards and position.height_for(cards[-1]) <= highest[position.home_suit(cards[-1])]
            ):
                free.update(_spots(position, (cards.pop(),)))
        for suit in range(len(highest)):
            while (suit, highest[suit]) in free:
                highest[suit] += 1
                has_risen = True
    return not any(columns)


class _Table(NamedTuple):
    """A position that is quick to change. `pack` is the waste, `drawn` long, and then the stock."""

    heights: tuple[tuple[int, ...], ...]
    columns: tuple[tuple[_Spot, ...], ...]
    pack: tuple[_Spot, ...]
    drawn: int
    passes_left: int

    def takes(self, spot: _Spot) -> bool:
        return spot.height in self.heights[spot.suit]

    def heights_with(self, spot: _Spot) -> tuple[tuple[int, ...], ...]:
        raised = list(self.heights[spot.suit])
        raised[raised.index(spot.height)] += 1
        return (*self.heights[: spot.suit], tuple(sorted(raised)), *self.heights[spot.suit + 1 :])


def _by_lifts_and_draws(position: Position) -> Line:
    """Search depth first, trying the lifts that take the fewest draws first."""
    variant = position.variant
    start = _Table(
        tuple(tuple(sorted(heights)) for heights in position.home_heights),
        tuple(_spots(position, cards) for cards in position.columns),
        _spots(position, position.waste + position.stock[::-1]),
        len(position.waste),
        variant.passes - position.pass_number,
    )
    stack: list[tuple[_Table, Line]] = [(start, ())]
    seen: set[_Table] = set()
    while stack and len(seen) < _MOST_TABLES:
        table, line = stack.pop()
        if not (table.pack or any(table.columns)):
            return line
        if table not in seen:
            seen.add(table)
            lifts = _next_lifts(table, variant.draw, is_unlimited=variant.passes == UNLIMITED)
            stack += [(after, line + moves) for after, moves in reversed(lifts)]
    return ()


def _next_lifts(table: _Table, draw: int, *, is_unlimited: bool) -> list[tuple[_Table, Line]]:
    """List each next lift with the draws before it. One that hinders no twin is the only choice."""
    found: list[tuple[_Table, Line]] = []
    tops = ((cards[-1], slot) for slot, cards in enumerate(table.columns) if cards)
    for spot, slot in sorted(tops, key=lambda top: top[0].height):
        if table.takes(spot):
            columns = (*table.columns[:slot], table.columns[slot][:-1], *table.columns[slot + 1 :])
            after = table._replace(heights=table.heights_with(spot), columns=columns)
            found.append((after, (Move(column(slot), HOME),)))
            if spot.height == min(table.heights[spot.suit]):
                return found[-1:]
    for draws, (drawn, passes) in enumerate(_wastes_ahead(table, draw)):
        if drawn and table.takes(spot := table.pack[drawn - 1]):
            pack = table.pack[: drawn - 1] + table.pack[drawn:]
            left = table.passes_left - (0 if is_unlimited else passes)
            after = _Table(table.heights_with(spot), table.columns, pack, drawn - 1, left)
            found.append((after, (DRAW,) * draws + (Move(WASTE, HOME),)))
    return found


def _wastes_ahead(table: _Table, draw: int) -> Iterator[tuple[int, int]]:
    """Yield the waste's length and the passes spent, now and after each draw of two passes."""
    size = len(table.pack)
    for passes, start in enumerate([table.drawn, 0] if table.passes_left > 0 else [table.drawn]):
        for drawn in (*range(start, size, draw), size):
            yield drawn, passes


class _Rehearsal(NamedTuple):
    """`crowded` is the first twins to have gone home with too few `spots` for them."""

    line: Line
    crowded: tuple[Card, ...] = ()
    spots: int = 0


def _by_lifts(position: Position) -> Line:
    """Search for a win with no draw, however many twins there are.

    A lift can hinder only its twins: the one that goes second must wait for two cards of the rank
    below, and so on. So the search rehearses the lifts as if none had to wait. If even that
    stalls, there is no such win. If some twins needed the favour, each in turn waits.
    """
    stack: list[dict[Card, int]] = [{}]
    for _ in range(_MOST_REHEARSALS):
        waiting = stack.pop()
        if rehearsal := _rehearse(position, waiting):
            if not rehearsal.crowded:
                return rehearsal.line
            stack += [waiting | {card: rehearsal.spots} for card in rehearsal.crowded]
        if not stack:
            break
    return ()


def _rehearse(position: Position, waiting: dict[Card, int]) -> _Rehearsal | None:
    """Lift every card, the lowest first and one that is too early last. None if that stalls.

    `waiting` says how many twins go before a card.
    """
    heights = position.home_heights
    start = Counter(
        (suit, below) for suit, each in enumerate(heights) for h in each for below in range(-1, h)
    )
    lifted: defaultdict[tuple[int, int], list[Card]] = defaultdict(list)
    piles = {pile: list(position.cards(pile)) for pile in (*position.column_piles, WASTE)}
    found = _Rehearsal(())
    while tops := [(cards[-1], pile) for pile, cards in piles.items() if cards]:
        lifts = []
        for order, (card, pile) in enumerate(tops):
            suit, height = kind = position.home_suit(card), position.height_for(card)
            spots = start[suit, height - 1] + len(lifted[suit, height - 1])
            if spots > waiting.get(card, start[kind]):
                is_too_early = start[kind] + len(lifted[kind]) >= spots
                lifts.append((is_too_early, height, order, pile, kind, spots))
        if not lifts:
            return None
        is_too_early, _, _, pile, kind, spots = min(lifts)
        lifted[kind].append(piles[pile].pop())
        found = found._replace(line=(*found.line, Move(pile, HOME)))
        if is_too_early and not found.crowded:
            found = _Rehearsal(found.line, tuple(lifted[kind]), spots)
    return found
