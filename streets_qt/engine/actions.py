"""A player's actions: carrying a run through the empty columns, and where cards can go.

An action is what one drag or click does. It is a `Move`, but may carry a run that the bare rules
move card by card.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate

from streets_qt.engine.cards import Card
from streets_qt.engine.moves import HOME, Move, Pile, Zone
from streets_qt.engine.options import Runs, Spaces
from streets_qt.engine.position import Position
from streets_qt.engine.refusals import IllegalMoveError, Refusal, Refused
from streets_qt.engine.variants import Variant


def can_carry_runs(variant: Variant) -> bool:
    """Say whether a column that stays empty takes any card, so that a run can go through it."""
    return variant.spaces in (Spaces.ANY, Spaces.AUTOMATIC)


def carry_refusal(position: Position, move: Move) -> Refusal | None:
    """Say why a player may not make `move` in one action, or give None."""
    refusal = position.refusal(move, carrying=can_carry_runs(position.variant))
    if refusal or move.count == 1:
        return refusal
    spare = len(_spare_columns(position, move))
    if len(position.pieces(move)) <= 2**spare:
        return None
    if position.variant.runs is Runs.SAME_SUIT:
        return position.refusal(move)
    card = position.cards(move.source)[-move.count]
    return Refusal(
        Refused.RUN_TOO_LONG,
        card,
        empty_columns=spare,
        capacity=2**spare,
        is_into_space=not position.cards(move.target),
    )


def spell_out(position: Position, move: Move) -> tuple[Move, ...]:
    """Give the fewest moves under the bare rules that make a player's action."""
    if refusal := carry_refusal(position, move):
        raise IllegalMoveError(move, refusal, position.variant)
    if move.count == 1:
        return (move,)
    return _carry(move.source, move.target, position.pieces(move), _spare_columns(position, move))


def first_action(position: Position, line: Sequence[Move]) -> tuple[Move, int]:
    """Give the longest single drag that a line starts with, and how many of its moves that is."""
    first = line[0]
    parks = first.source.zone is first.target.zone is Zone.COLUMN and not position.cards(
        first.target
    )
    if parks and position.variant.runs is not Runs.ALL:
        for count in range(position.run_length(first.source.slot), 1, -1):
            for target in position.column_piles:
                carry = Move(first.source, target, count)
                if carry_refusal(position, carry) is None:
                    moves = spell_out(position, carry)
                    if moves == tuple(line[: len(moves)]):
                        return carry, len(moves)
    return first, 1


def actions(position: Position, line: Sequence[Move]) -> Iterator[tuple[Position, Move]]:
    """Yield each action of a line, with the position that it is made in."""
    while line:
        action, length = first_action(position, line)
        yield position, action
        position, line = position.after_line(line[:length]), line[length:]


def action_ends(position: Position, line: Sequence[Move]) -> Iterator[int]:
    """Count the single moves of a line after each of its actions."""
    return accumulate(len(spell_out(*each)) for each in actions(position, line))


def carry_cost(count: int, spare: int) -> int:
    """Say how many single moves carry a run of `count` pieces, at most `2 ** spare`."""
    return 1 if count == 1 else _best_split(count, spare)[0]


def _spare_columns(position: Position, move: Move) -> list[Pile]:
    return [p for p in position.column_piles if p != move.target and not position.cards(p)]


def _carry(source: Pile, target: Pile, pieces: list[int], spare: list[Pile]) -> tuple[Move, ...]:
    if len(pieces) == 1:
        return (Move(source, target, pieces[0]),)
    parked = _best_split(len(pieces), len(spare))[1]
    park, *others = spare
    return (
        *_carry(source, park, pieces[:parked], others),
        *_carry(source, target, pieces[parked:], others),
        *_carry(park, target, pieces[:parked], others),
    )


@cache
def _best_split(count: int, spare: int) -> tuple[int, int]:
    """Give the cheapest carry's cost, and how many pieces it parks in the first spare column."""
    half = 2 ** (spare - 1)
    return min(
        (2 * carry_cost(parked, spare - 1) + carry_cost(count - parked, spare - 1), parked)
        for parked in range(max(1, count - half), min(half, count - 1) + 1)
    )


def action_between(position: Position, source: Pile, count: int, target: Pile) -> Move:
    """Give the action, legal or not, that drags the top `count` cards of one pile to another."""
    if source.zone is Zone.FOUNDATION:
        top = position.cards(source)[-1:]
        target = HOME if target.zone is Zone.FOUNDATION else target
        return Move(HOME, target, count, top[0].face if top else None, source.slot)
    if target.zone is Zone.FOUNDATION:
        return Move(source, HOME, count, foundation=None if target == HOME else target.slot)
    return Move(source, target, count)


def actions_from(position: Position, source: Pile, count: int) -> list[Move]:
    """List every legal action for the top `count` cards of a pile, the best place first.

    A foundation comes first, then the column that ends in the longest run, then an empty column.
    Ties go to the next column to the right, so that repeated clicks visit each in turn.
    """
    start = source.slot if source.zone is Zone.COLUMN else -1
    columns = sorted(
        position.column_piles,
        key=lambda pile: (
            -position.run_length(pile.slot),
            (pile.slot - start) % len(position.columns) if start >= 0 else pile.slot,
        ),
    )
    actions = [action_between(position, source, count, target) for target in (HOME, *columns)]
    return [action for action in actions if carry_refusal(position, action) is None]


def best_action(position: Position, source: Pile, count: int) -> Move | None:
    """Say where a click sends cards. It never moves a whole column to an empty one."""
    whole_column = source.zone is Zone.COLUMN and count == len(position.cards(source))
    for action in actions_from(position, source, count):
        if not whole_column or action.target == HOME or position.cards(action.target):
            return action
    return None


def cards_within_reach(position: Position) -> set[Card]:
    """Find the cards that draws alone can bring to the top of the waste, in any pass left."""
    draw, drawn = position.variant.draw, len(position.waste)
    cards = (*position.waste, *position.stock[::-1])
    heights = {*range(drawn, len(cards), draw), len(cards)}
    if position.pass_number < position.variant.passes:
        heights.update(range(draw, len(cards), draw))
    return {cards[height - 1] for height in heights if height}
