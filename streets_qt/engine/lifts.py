"""Cards that go to the foundations by themselves: safe lifts, auto-lift and the finish."""

from collections import Counter
from collections.abc import Iterator, Set
from functools import cache
from typing import Final, NamedTuple

from streets_qt.engine.cards import ACE, KING, Card, Suit
from streets_qt.engine.moves import HOME, WASTE, Move
from streets_qt.engine.position import Position
from streets_qt.engine.variants import AutoLift, Building, Variant

_MOST_REHEARSALS: Final = 200


def safe_lifts_apply(variant: Variant) -> bool:
    """Whether the argument of `safe_margin` holds for a variant.

    A run that moves whole onto a safe card has only such cards as could lie on it one by one. A
    lift can only turn a face-down card up sooner. The stock turns one card at a time, so a lift
    from the waste hides no card in a later pass. The argument needs foundations that are built by
    suit from the ace, and kings that lie on nothing.
    """
    return variant.uses_only("face_down", "runs_move_whole", "passes", "takes_back")


@cache
def safe_margin(variant: Variant, suit: Suit, other: Suit) -> int:
    """How far below a safe lift of `suit` the lower foundation of `other` may stand.

    Its own suit stands one below, so its twin has a spot of its own. Every card that could ever
    lie on it, directly or further down a run, is home or has its own spot waiting: two below for
    the suits that build on it, three below for those that build on them. Then whatever a winning
    line does with any of those cards, take-backs included, sending them home does as well.

    Where that does not apply the margin is 0, which a card that is not yet home never meets.
    """
    if not safe_lifts_apply(variant):
        return 0
    if other == suit:
        return 1
    if variant.building is Building.SAME_SUIT:
        return KING
    return 2 if variant.building.allows(other, suit) else 3


def is_safe_lift(position: Position, card: Card) -> bool:
    """Whether lifting a playable `card` can never turn a winnable position into a lost one."""
    return all(
        len(cards) >= card.rank - safe_margin(position.variant, card.suit, Suit(slot // 2))
        for slot, cards in enumerate(position.foundations)
    )


def lifts_safely(position: Position, move: Move) -> bool:
    """Whether a legal move is a safe lift."""
    return move.target == HOME and is_safe_lift(position, position.moved_cards(move)[0])


def playable_lifts(position: Position) -> Iterator[tuple[Card, Move]]:
    """Each card that a foundation would take, with its move: columns first, then the waste."""
    for pile in (*position.column_piles, WASTE):
        for card in position.cards(pile)[-1:]:
            if position.foundation_for(card):
                yield card, Move(pile, HOME)


def next_lift(position: Position, setting: AutoLift, held: Set[Card]) -> Move | None:
    """The lift that comes next by itself. Safe lifts go first, then the lowest card."""
    if setting is AutoLift.OFF:
        return None
    lifts = [
        (not is_safe_lift(position, card), card.rank, order, move)
        for order, (card, move) in enumerate(playable_lifts(position))
        if card not in held
    ]
    if not lifts:
        return None
    unsafe, _, _, move = min(lifts)
    return None if unsafe and setting is AutoLift.SAFE else move


class _Rehearsal(NamedTuple):
    line: tuple[Move, ...]
    first_too_early: Card | None


def finishing_lifts(position: Position) -> tuple[Move, ...]:
    """A win by lifts alone, if every card is in sight and one is quickly found.

    A lift can hinder only its twin: of the two, the one that goes second must wait for both cards
    of the rank below. So the search rehearses the lifts as if neither had to wait. If even that
    stalls, there is no such win. If a pair of twins needed the favour, each in turn waits.
    """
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
