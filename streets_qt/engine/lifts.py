"""Cards that go to the foundations by themselves."""

from collections.abc import Iterator, Set

from streets_qt.engine.cards import KING, Card, Suit
from streets_qt.engine.moves import HOME, WASTE, Move
from streets_qt.engine.position import Position
from streets_qt.engine.variants import AutoLift, Building


def safe_margin(building: Building, suit: Suit, other: Suit) -> int:
    """How far below a safe lift of `suit` the lower foundation of `other` may stand.

    Its own suit stands one below, so its twin has a spot of its own. Every card that could ever
    lie on it, directly or further down a run, is home or has its own spot waiting: two below for
    the suits that build on it, three below for those that build on them. Then whatever a winning
    line does with any of those cards, take-backs included, sending them home does as well.
    """
    if other == suit:
        return 1
    if building is Building.SAME_SUIT:
        return KING
    return 2 if building.allows(other, suit) else 3


def is_safe_lift(position: Position, card: Card) -> bool:
    """Whether lifting a playable `card` can never turn a winnable position into a lost one."""
    return all(
        len(cards) >= card.rank - safe_margin(position.variant.building, card.suit, Suit(slot // 2))
        for slot, cards in enumerate(position.foundations)
    )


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
