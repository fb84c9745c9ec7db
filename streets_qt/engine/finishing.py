"""Finding a win by lifts alone, so that the game can finish itself.

A lift can hinder only its twin: of the two, the one that goes second must wait for both cards of
the rank below. So the search rehearses the lifts as if neither had to wait. If even that stalls,
there is no such win. If a pair of twins needed the favour, each in turn is made to wait.
"""

from collections import Counter
from typing import Final, NamedTuple

from streets_qt.engine.cards import ACE, Card, Suit
from streets_qt.engine.moves import HOME, WASTE, Move
from streets_qt.engine.position import Position

_MOST_REHEARSALS: Final = 200


class _Rehearsal(NamedTuple):
    line: tuple[Move, ...]
    first_too_early: Card | None


def finishing_lifts(position: Position) -> tuple[Move, ...]:
    """A win by lifts alone, if every card is in sight and one is quickly found."""
    if position.stock or any(position.face_down):
        return ()
    stack = [frozenset(card.twin for cards in position.foundations for card in cards)]
    for _ in range(_MOST_REHEARSALS):
        waiting = stack.pop()
        if rehearsal := _rehearse(position, waiting):
            if (card := rehearsal.first_too_early) is None:
                return rehearsal.line
            stack += [waiting | {card.twin}, waiting | {card}]
        if not stack:
            break
    return ()


def _rehearse(position: Position, waiting: frozenset[Card]) -> _Rehearsal | None:
    """Lift every card, the lowest first and one that is too early last. None if that stalls."""
    home = Counter(card[:2] for cards in position.foundations for card in cards)
    home.update({(suit, ACE - 1): 2 for suit in Suit})
    piles = {pile: list(position.cards(pile)) for pile in (*position.column_piles, WASTE)}
    line: list[Move] = []
    first_too_early = None
    while tops := [(cards[-1], pile) for pile, cards in piles.items() if cards]:
        lifts = [
            (home[card[:2]] >= below, card.rank, order, pile)
            for order, (card, pile) in enumerate(tops)
            if (below := home[card.suit, card.rank - 1]) > (card in waiting)
        ]
        if not lifts:
            return None
        is_too_early, _, _, pile = min(lifts)
        card = piles[pile].pop()
        home[card[:2]] += 1
        line.append(Move(pile, HOME))
        if is_too_early and first_too_early is None:
            first_too_early = card
    return _Rehearsal(tuple(line), first_too_early)
