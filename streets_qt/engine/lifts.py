"""Cards that go to the foundations by themselves."""

from collections.abc import Iterator, Set
from typing import Final

from streets_qt.engine.cards import Card, Suit
from streets_qt.engine.moves import HOME, WASTE, Move
from streets_qt.engine.position import Position
from streets_qt.engine.variants import AutoLift, Building

_FINISH_POSITIONS: Final = 400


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
        return 13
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


def finishing_lifts(position: Position) -> tuple[Move, ...]:
    """A win by lifts alone, if every card is in sight and one is quickly found."""
    if position.stock or any(position.face_down):
        return ()
    seen: set[tuple[int, ...]] = set()
    stack: list[tuple[Position, tuple[Move, ...]]] = [(position, ())]
    while stack and len(seen) < _FINISH_POSITIONS:
        position, line = stack.pop()
        if position.is_won:
            return line
        heights = (len(position.waste), *map(len, position.columns))
        if heights not in seen:
            seen.add(heights)
            stack += [(position.after(move), (*line, move)) for move in _lifts_to_try(position)]
    return ()


def _lifts_to_try(position: Position) -> list[Move]:
    """The lowest card last. Among lifts a card hinders only its twin, so that is the one choice."""
    lifts = sorted(playable_lifts(position), key=lambda lift: lift[0].rank)
    for card, move in lifts:
        if all(len(position.foundations[2 * card.suit + n]) >= card.rank - 1 for n in (0, 1)):
            return [move]
    return [move for _, move in reversed(lifts)]
