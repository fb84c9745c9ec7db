"""Carrying a run through the empty columns, one card at a time."""

from functools import cache

from streets_qt.engine.moves import Move, Pile
from streets_qt.engine.position import Position
from streets_qt.engine.refusals import IllegalMoveError, Refusal, Refused


def carry_refusal(position: Position, move: Move) -> Refusal | None:
    """Why a player may not make `move` in one action, or None."""
    refusal = position.refusal(move, carrying=True)
    if refusal or move.count == 1 or position.variant.runs_move_whole:
        return refusal
    spare = len(_spare_columns(position, move))
    if move.count <= 2**spare:
        return None
    card = position.cards(move.source)[-move.count]
    return Refusal(Refused.RUN_TOO_LONG, card, empty_columns=spare, capacity=2**spare)


def spell_out(position: Position, move: Move) -> tuple[Move, ...]:
    """The fewest moves under the bare rules that make a player's action."""
    if refusal := carry_refusal(position, move):
        raise IllegalMoveError(move, refusal)
    if move.count == 1 or position.variant.runs_move_whole:
        return (move,)
    return _carry(move.source, move.target, move.count, _spare_columns(position, move))


def carry_cost(count: int, spare: int) -> int:
    """How many single moves carry `count` cards, at most `2 ** spare`."""
    return 1 if count == 1 else _best_split(count, spare)[0]


def _spare_columns(position: Position, move: Move) -> list[Pile]:
    return [p for p in position.column_piles if p != move.target and not position.cards(p)]


def _carry(source: Pile, target: Pile, count: int, spare: list[Pile]) -> tuple[Move, ...]:
    if count == 1:
        return (Move(source, target),)
    parked = _best_split(count, len(spare))[1]
    park, *others = spare
    return (
        *_carry(source, park, parked, others),
        *_carry(source, target, count - parked, others),
        *_carry(park, target, parked, others),
    )


@cache
def _best_split(count: int, spare: int) -> tuple[int, int]:
    """The cost of the cheapest carry, and how many cards it parks in the first spare column."""
    half = 2 ** (spare - 1)
    return min(
        (2 * carry_cost(parked, spare - 1) + carry_cost(count - parked, spare - 1), parked)
        for parked in range(max(1, count - half), min(half, count - 1) + 1)
    )
