"""Cards that go to the foundations by themselves: safe lifts and auto-lift."""

from collections.abc import Iterator, Set
from functools import cache
from typing import Final

from streets_qt.engine.cards import ACE, KING, Card, Face, Suit
from streets_qt.engine.moves import HOME, WASTE, Move, Pile
from streets_qt.engine.options import Building, Spaces
from streets_qt.engine.position import Position
from streets_qt.engine.variants import AutoLift, Variant

_NEVER: Final = KING + 1


@cache
def safe_lifts_apply(variant: Variant) -> bool:
    """Whether the argument of `safe_height` has been made for each rule of a variant.

    A run that moves whole onto a safe card has only such cards as could lie on it one by one. A
    lift can only turn a face-down card up sooner. No card that stays home needs an empty column. A
    card that is sent home in place of another move leaves the waste at the same moment, so later
    draws turn the same cards.
    """
    rules = ("decks", "building", "wrap", "runs", "spaces", "passes", "base", "take_back")
    return variant.uses_only(*rules, "foundation_building", "draw")


def safe_height(position: Position, card: Card | Face, other: int) -> int:
    """How high each foundation of the home suit `other` must stand for a lift to be safe.

    Those of its own suit must all be ready for it, so each twin has a spot of its own. Every card
    that could ever lie on it, directly or further down a run, must be home or have its own spot
    waiting: one lower for the suits that build on it, two lower for those that build on them. Then
    whatever a winning line does with any of those cards, take-backs included, sending them home
    does as well.

    Where the last card of a foundation builds on the first, such a run need never end. So the
    first cards must all be home, and unable to come back.
    """
    variant, own = position.variant, position.home_suit(card)
    goes_round = variant.wrap or position.base != ACE
    if not safe_lifts_apply(variant) or (goes_round and variant.take_back):
        return _NEVER
    if other == own:
        lower = 0
    elif variant.building is variant.foundation_building:
        return 0
    else:
        is_by_suit = variant.foundation_building is Building.SAME_SUIT
        lower = 2 if is_by_suit and not variant.building.allows(Suit(other), card.suit) else 1
    return max(position.height_for(card) - lower, int(goes_round))


def is_safe_card(position: Position, card: Card) -> bool:
    """Whether no winning line needs a playable `card` for other cards to lie on."""
    heights = enumerate(position.home_heights)
    return all(min(each) >= safe_height(position, card, suit) for suit, each in heights)


def may_hold_a_space(position: Position, source: Pile) -> bool:
    """Whether a pile's top card could keep an automatic space from being filled too soon.

    It could if it lies alone in a column, or if it may yet be put there from the waste.
    """
    if position.variant.spaces is not Spaces.AUTOMATIC or not (position.stock or position.waste):
        return False
    return source == WASTE or len(position.cards(source)) == 1


def may_regroup_the_stock(position: Position, source: Pile) -> bool:
    """Whether taking a pile's top card could change which cards a later pass brings to the top."""
    variant = position.variant
    return source == WASTE and variant.draw > 1 and position.pass_number < variant.passes


def lifts_safely(position: Position, move: Move) -> bool:
    """Whether a legal move is a lift that can never turn a winnable position into a lost one."""
    if move.target != HOME or may_hold_a_space(position, move.source):
        return False
    if may_regroup_the_stock(position, move.source):
        return False
    return is_safe_card(position, position.cards(move.source)[-1])


def playable_lifts(position: Position) -> Iterator[tuple[Card, Move]]:
    """Each card that a foundation would take, with its move: columns first, then the waste."""
    for pile in () if position.forced_move else (*position.column_piles, WASTE):
        for card in position.cards(pile)[-1:]:
            if position.foundation_for(card):
                yield card, Move(pile, HOME)


def next_lift(position: Position, setting: AutoLift, held: Set[Card]) -> Move | None:
    """The lift that comes next by itself. Safe lifts go first, then the lowest card."""
    if setting is AutoLift.OFF:
        return None
    lifts = [
        (not lifts_safely(position, move), position.height_for(card), order, move)
        for order, (card, move) in enumerate(playable_lifts(position))
        if card not in held
    ]
    if not lifts:
        return None
    unsafe, _, _, move = min(lifts)
    return None if unsafe and setting is AutoLift.SAFE else move
