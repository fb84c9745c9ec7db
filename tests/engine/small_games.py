"""Games of a few low cards, under rules written a second time, small enough to search whole.

A card is `(suit, rank)`. A table is its columns, stock, waste, and the heights of each suit's two
foundations, the lower first. It is won when no card is in play.
"""

from heapq import heappop, heappush
from itertools import pairwise


def shuffled_rest(random, heights, top_rank):
    """The cards that foundations of these heights still need."""
    cards = [
        (suit, rank)
        for suit, pair in enumerate(heights)
        for height in pair
        for rank in range(height + 1, top_rank + 1)
    ]
    random.shuffle(cards)
    return cards


def small_deal(random, top_rank, columns):
    """Foundations close enough to one another that each clause of a safe lift comes to matter."""
    heights = [sorted(random.randint(top_rank - 4, top_rank) for _ in "ab") for _ in range(4)]
    cards = shuffled_rest(random, heights, top_rank)
    piles = [[] for _ in range(columns + 1)]
    for card in cards[2:]:
        random.choice(piles).append(card)
    waste, *columns = map(tuple, piles)
    return tuple(sorted(columns)), tuple(cards[:2]), waste, tuple(map(tuple, heights))


def explore(variant, start, most):
    """Every table that can be reached, each with its `(card lifted or None, next table)` pairs."""
    graph, waiting = {}, [start]
    while waiting:
        if (table := waiting.pop()) not in graph:
            graph[table] = list(_moves(variant, *table))
            waiting += [after for _, after in graph[table]]
        if len(graph) > most:
            return {}
    return graph


def winnable(graph):
    before = {table: [] for table in graph}
    for table, moves in graph.items():
        for _, after in moves:
            before[after].append(table)
    waiting = [table for table in graph if not any((*table[0], *table[1:3]))]
    found = set(waiting)
    while waiting:
        new = set(before[waiting.pop()]) - found
        found |= new
        waiting += new
    return found


def is_won_within(variant, start, most):
    """Whether a win turns up among so many tables, trying those with the fewest cards first."""
    met, waiting = {start}, [(0, start)]
    while waiting and len(met) < most:
        for _, after in _moves(variant, *heappop(waiting)[1]):
            if not (cards := sum(map(len, (*after[0], *after[1:3])))):
                return True
            if after not in met:
                met.add(after)
                heappush(waiting, (cards, after))
    return False


def _moves(variant, columns, stock, waste, heights):
    if stock:
        yield None, (columns, stock[:-1], waste + stock[-1:], heights)
    for cards, left, waste_left, heights_left in _pick_up(variant, columns, waste, heights):
        suit, rank = cards[0]
        if len(cards) == 1 and heights_left is heights and rank - 1 in heights[suit]:
            raised = _changed(heights, suit, rank - 1, rank)
            yield cards[0], (tuple(sorted(left)), stock, waste_left, raised)
        for slot, onto in enumerate(left):
            if not onto or _builds(variant, cards[0], onto[-1]):
                laid = tuple(sorted((*left[:slot], onto + cards, *left[slot + 1 :])))
                yield None, (laid, stock, waste_left, heights_left)


def _pick_up(variant, columns, waste, heights):
    if waste:
        yield waste[-1:], columns, waste[:-1], heights
    for slot, cards in enumerate(columns):
        for count in range(1, len(cards) + 1 if variant.runs_move_whole else len(cards[:1]) + 1):
            if all(_builds(variant, card, onto) for onto, card in pairwise(cards[-count:])):
                left = (*columns[:slot], cards[:-count], *columns[slot + 1 :])
                yield cards[-count:], left, waste, heights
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
