"""Whether a game can go on: whether the stock has a card to play, and whether any move gains."""

from collections import deque
from functools import partial
from itertools import chain, pairwise, takewhile
from typing import Final

from streets_qt.engine.actions import can_carry_runs, cards_within_reach
from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, WASTE, Move, Zone
from streets_qt.engine.position import Position

_CIRCLE_POSITIONS: Final = 60


def any_drawn_card_plays(position: Position) -> bool:
    """Say whether a card that draws can bring to the top of the waste has a place as things lie."""
    tops = {cards[-1] for cards in position.columns if cards}
    return any(
        position.foundation_for(card) or _has_host(position, card, tops, from_waste=True)
        for card in cards_within_reach(position)
    )


def is_stuck(position: Position) -> bool:
    """Say whether a game that is not won has no move left, or only moves that go in circles.

    In doubt it says no, and so it does while any card may go to an empty column.
    """
    has_room = () in position.columns and can_carry_runs(position.variant)
    if position.is_won or has_room or position.draws_count:
        return False
    return _is_plainly_stuck(position) or _only_circles(position)


def _is_plainly_stuck(position: Position) -> bool:
    """Say whether nothing gains, even with every card bared at once that could be bared at all.

    This needs no search, so it copes with any number of runs to shift and cards to take back.
    """
    tops, drawn = _possible_tops(position), cards_within_reach(position)
    highest, home = list(map(max, position.home_heights)), set(chain(*position.foundations))
    if any(position.height_for(c) <= highest[position.home_suit(c)] for c in tops - home | drawn):
        return False
    for slot, cards in enumerate(position.columns):
        run = cards[len(cards) - position.run_length(slot) :]
        # A whole column gains nothing by going to an empty one.
        if run and _has_host(position, run[0], tops, counts_spaces=run != cards):
            return False
    return not any(_has_host(position, card, tops, from_waste=True) for card in drawn)


def _possible_tops(position: Position) -> set[Card]:
    """Find each card that shifting parts of runs and taking cards back might bare in a column."""
    tops = {cards[-1] for cards in position.columns if cards}
    runs = (cards[-position.run_length(slot) :] for slot, cards in enumerate(position.columns))
    links = [link for run in runs for link in pairwise(run)]
    homes = position.foundations if position.variant.take_back else ()
    known = -1
    while known < len(tops):
        known = len(tops)
        tops |= {host for host, card in links if _has_host(position, card, tops - {host})}
        for cards in homes:
            tops |= set(takewhile(partial(_has_host, position, tops=tops), reversed(cards)))
    return tops


def _has_host(
    position: Position,
    card: Card,
    tops: set[Card],
    *,
    from_waste: bool = False,
    counts_spaces: bool = True,
) -> bool:
    """Say whether a card builds on one of `tops`, or may go to an empty column."""
    fills = position.variant.spaces.take(card, from_waste=from_waste)
    has_space = counts_spaces and () in position.columns and fills
    return has_space or any(position.variant.builds(card, top) for top in tops)


def _only_circles(position: Position) -> bool:
    """Say whether a short search comes to an end, and finds no gain."""
    seen = {_outline(position)}
    queue = deque([position])
    while queue:
        here = queue.popleft()
        if here.can_draw and any_drawn_card_plays(here):
            return False
        for move in set(here.legal_moves()) - {DRAW}:
            after = here.after(move)
            if _breaks_new_ground(here, move) or _is_ahead(after, position):
                return False
            if (outline := _outline(after)) not in seen:
                seen.add(outline)
                queue.append(after)
        if len(seen) > _CIRCLE_POSITIONS:
            return False
    return True


def _breaks_new_ground(position: Position, move: Move) -> bool:
    """Say whether a card leaves a place that it can never go back to."""
    if move.source.zone is not Zone.COLUMN:
        return move.source == WASTE
    slot = move.source.slot
    return position.run_length(slot) == move.count < len(position.columns[slot])


def _is_ahead(position: Position, start: Position) -> bool:
    has_more_room = position.columns.count(()) > start.columns.count(())
    return has_more_room or position.cards_home > start.cards_home


def _outline(position: Position) -> object:
    """Make a key that ignores the order of the columns, and which twin is which."""
    return tuple(sorted(tuple(card[:2] for card in cards) for cards in position.columns))
