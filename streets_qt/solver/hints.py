"""A hint: the next turn of a line under any auto-lift setting, and the reason for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import islice, takewhile
from typing import Final

from streets_qt.engine.actions import carry_refusal, spell_out
from streets_qt.engine.cards import Card
from streets_qt.engine.game import TurnInProgress
from streets_qt.engine.lifts import next_lift
from streets_qt.engine.moves import DRAW, HOME, WASTE, Move, Pile, Zone
from streets_qt.engine.observation import unseen_cards
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.variants import AutoLift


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


_LOOK_AHEAD: Final = 8


class Why(Enum):
    DRAWS = auto()
    TURNS_WASTE = auto()
    SENDS_HOME = auto()
    EMPTIES_COLUMN = auto()  # pile
    TURNS_UP = auto()  # pile
    UNCOVERS = auto()  # card: the line moves it soon
    PLACE_FOR_WASTE = auto()  # card: now in the waste, it lands on what this move lays or bares
    PLACE_FOR = auto()  # card: the same, from anywhere else
    CLEARS_WASTE = auto()
    BUILDS_RUN = auto()  # card: the one built on
    USES_EMPTY_COLUMN = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    code: Why
    card: Card | None = None
    pile: Pile | None = None


def explain(position: Position, line: Sequence[Move]) -> Reason:
    """What the first action of a line does, or what the line goes on to use it for."""
    action, length = first_action(position, line)
    if action == DRAW:
        return Reason(Why.DRAWS if position.stock else Why.TURNS_WASTE)
    after = position.after_line(line[:length])
    if action.source.zone is Zone.COLUMN:
        if not after.cards(action.source):
            return Reason(Why.EMPTIES_COLUMN, pile=action.source)
        if after.face_down != position.face_down:
            return Reason(Why.TURNS_UP, pile=action.source)
    if action.target == HOME:
        return Reason(Why.SENDS_HOME)
    if use := _first_use(action, after, line[length:]):
        return use
    if action.source == WASTE:
        return Reason(Why.CLEARS_WASTE)
    if onto := position.cards(action.target):
        return Reason(Why.BUILDS_RUN, onto[-1])
    return Reason(Why.USES_EMPTY_COLUMN)


def _first_use(action: Move, after: Position, rest: Sequence[Move]) -> Reason | None:
    """The first of the next few actions that needs the card laid, or the card bared."""
    bared = after.cards(action.source)[-1:] if action.source != HOME else ()
    hosts = (*bared, after.cards(action.target)[-1])
    for position, later in islice(actions(after, rest), _LOOK_AHEAD):
        if later == DRAW:
            continue
        moved = position.moved_cards(later)
        if bared and bared[0] in moved:
            return Reason(Why.UNCOVERS, bared[0])
        onto = position.cards(later.target)[-1:] if later.target != HOME else ()
        if onto and onto[0] in hosts:
            in_waste = moved[0] in after.waste
            return Reason(Why.PLACE_FOR_WASTE if in_waste else Why.PLACE_FOR, moved[0])
    return None


@dataclass(frozen=True, slots=True)
class Hint:
    """Play `action`, keeping the `hold` cards down, and the line goes on with `rest`.

    `cards` are those that the action takes; a draw names none.
    """

    action: Move
    cards: Cards
    hold: frozenset[Card]
    reason: Reason
    rest: tuple[Move, ...]


def next_hint(
    position: Position, held: frozenset[Card], line: Sequence[Move], setting: AutoLift
) -> Hint:
    """The first turn of a line. Auto-lift makes as many of the lifts that follow as it can."""
    action, length = first_action(position, line)
    lifts = len(list(takewhile(lambda move: move.target == HOME, line[length:])))
    for end in range(length + lifts, length - 1, -1):
        # Where a plan ends on a new card, holding that card would show that it was known.
        free = unseen_cards(position) if end == len(line) else ()
        hold = _holds(position, held, line[:length], line[length:end], setting, frozenset(free))
        if hold is not None:
            break
    cards = () if action == DRAW else position.moved_cards(action)
    return Hint(action, cards, hold or frozenset(), explain(position, line), tuple(line[end:]))


def _holds(
    position: Position,
    held: frozenset[Card],
    own: Sequence[Move],
    lifts: Sequence[Move],
    setting: AutoLift,
    free: frozenset[Card],
) -> frozenset[Card] | None:
    """The cards to hold so that auto-lift makes just these lifts; None if it would not."""
    turn = TurnInProgress(replace(position, unknown=frozenset()), held, ())
    for move in own:
        turn.make(move)
    goal = turn.position.after_line(lifts)
    wanted = {card for cards in goal.foundations for card in cards}
    hold: set[Card] = set()
    while lift := next_lift(turn.position, setting, turn.held | hold | (free - wanted)):
        card = turn.position.moved_cards(lift)[0]
        if card in wanted:
            turn.make(lift)
        else:
            hold.add(card)
    return frozenset(hold) if turn.position.cards_home == goal.cards_home else None
