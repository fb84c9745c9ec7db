"""A line, one turn at a time, under any auto-lift setting."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from streets_qt.engine.cards import Card
from streets_qt.engine.lifts import next_lift
from streets_qt.engine.moves import DRAW, HOME, Move
from streets_qt.engine.observation import unseen_cards
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.turns import TurnInProgress
from streets_qt.engine.variants import AutoLift
from streets_qt.solver.lines import first_action
from streets_qt.solver.reasons import Reason, explain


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
