"""Lines as a player follows them: by action, and only as far as the cards are seen."""

from collections.abc import Iterator, Sequence

from streets_qt.engine.carrying import carry_refusal, spell_out
from streets_qt.engine.moves import Move, Zone
from streets_qt.engine.observation import unseen_cards
from streets_qt.engine.position import Position


def first_action(position: Position, line: Sequence[Move]) -> tuple[Move, int]:
    """The longest single drag that a line starts with, and how many of its moves that is."""
    first = line[0]
    parks = first.source.zone is first.target.zone is Zone.COLUMN and not position.cards(
        first.target
    )
    if parks and not position.variant.runs_move_whole:
        for count in range(position.run_length(first.source.slot), 1, -1):
            for target in position.column_piles:
                carry = Move(first.source, target, count)
                if carry_refusal(position, carry) is None:
                    moves = spell_out(position, carry)
                    if moves == tuple(line[: len(moves)]):
                        return carry, len(moves)
    return first, 1


def actions(position: Position, line: Sequence[Move]) -> Iterator[tuple[Position, Move]]:
    """Each action of a line, with the position that it is made in."""
    while line:
        action, length = first_action(position, line)
        yield position, action
        position, line = position.after_line(line[:length]), line[length:]


def until_unseen(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """A line as far as the move that shows a card which the player has not seen."""
    unseen = len(unseen_cards(position))
    for length, move in enumerate(line if unseen else (), 1):
        position = position.after(move)
        if len(unseen_cards(position)) < unseen:
            return tuple(line[:length])
    return tuple(line)
