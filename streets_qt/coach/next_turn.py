"""The next turn of a line, under any auto-lift setting, with its reason: the content of a hint.

The line is a win from `solving`, or a plan from `fair`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from streets_qt.coach.reasons import Reason, explain
from streets_qt.engine.actions import first_action
from streets_qt.engine.cards import Card
from streets_qt.engine.draws import drawn_to_by_several
from streets_qt.engine.finish import finishing_line
from streets_qt.engine.game import TurnInProgress
from streets_qt.engine.lifts import (
    is_safe_card,
    may_hold_a_space,
    may_regroup_the_stock,
    next_lift,
    playable_lifts,
)
from streets_qt.engine.moves import DRAW, HOME, WASTE, Line, Move, Pile, Zone
from streets_qt.engine.observation import unseen_cards, until_unseen
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.refusals import IllegalMoveError
from streets_qt.engine.variants import AutoLift
from streets_qt.solver.round_trips import without_round_trips


@dataclass(frozen=True, slots=True)
class Hint:
    """Play `action`, keeping the `hold` cards down, and the line goes on with `rest`.

    The whole `line` starts from `position`.
    """

    position: Position
    line: Line
    action: Move
    hold: frozenset[Card]
    rest: Line

    @property
    def cards(self) -> Cards:
        """The cards that the action takes. A draw names none."""
        return () if self.action == DRAW else self.position.moved_cards(self.action)

    @property
    def draws_to(self) -> Card | None:
        """The card that the line draws to, if that takes several draws and they show no new one."""
        return drawn_to_by_several(self.position, self.line)

    @property
    def plan(self) -> Line:
        """The line as far as the next unseen card."""
        return until_unseen(self.position, self.line)

    @property
    def reason(self) -> Reason:
        return explain(self.position, self.line)


def next_hint(
    position: Position, held: frozenset[Card], line: Sequence[Move], setting: AutoLift
) -> Hint:
    """Gives the first turn of a win or of a fair plan.

    Auto-lift is left to make every lift that the line can do with, and `rest` allows for those.
    """
    line = _without_parking(position, without_round_trips(position, tuple(line)))
    action, length = first_action(position, line)
    hold, rest = _Turn(position, held, line, length, setting).fewest_holds()
    return Hint(position, line, action, hold, rest)


class _Turn:
    """The first `length` moves of a line, and the lifts that auto-lift would add to them."""

    def __init__(
        self, position: Position, held: frozenset[Card], line: Line, length: int, setting: AutoLift
    ) -> None:
        # A line that goes on past an unseen card has looked at them all. A fair plan has not, and
        # to hold one of them, or allow for its lift, would show what it is.
        is_fair = until_unseen(position, line) == line
        self._unseen = frozenset(unseen_cards(position) if is_fair else ())
        turn = TurnInProgress(replace(position, unknown=frozenset()), held, ())
        for move in line[:length]:
            turn.make(move)
        while line[length:] and turn.position.forced_move:
            turn.make(line[length])
            length += 1
        self._position, self._held = turn.position, frozenset(turn.held)
        self._rest, self._setting = line[length:], setting
        self._unweighed = self._unseen | self._brought_by_last_move(position, line)

    def _brought_by_last_move(self, position: Position, line: Line) -> set[Card]:
        """Gives the lifts that a plan's last new card makes possible, which it never weighed."""
        if line[-1] != DRAW and not self._unseen:
            return set()
        before = position.after_line(line[:-1])
        end = before.after(line[-1])
        if line[-1] != DRAW and not self._shows_a_card(end):
            return set()
        return dict(playable_lifts(end)).keys() - dict(playable_lifts(before)).keys()

    def fewest_holds(self) -> tuple[frozenset[Card], Line]:
        """Gives the cards that the line needs kept down, and how it goes on."""
        needed: list[Card] = []
        while (rest := self._rest_after(lifts := self._lifts(frozenset(needed)))) is None:
            needed.append(self._first_harmful(lifts))
        hold = frozenset(needed)
        for card in needed[:-1]:  # A later hold may have made an earlier one needless.
            if (other := self._rest_after(self._lifts(hold - {card}))) is not None:
                hold, rest = hold - {card}, other
        return hold, rest

    def _lifts(self, hold: frozenset[Card]) -> Line:
        turn = TurnInProgress(self._position, self._held, ())
        lifts: Line = ()
        while self._unseen or not (finish := finishing_line(turn.position)):
            lift = next_lift(turn.position, self._setting, turn.held | hold | self._unweighed)
            if lift is None:
                return lifts
            turn.make(lift)
            lifts += (lift,)
        return lifts + finish

    def _rest_after(self, lifts: Line) -> Line | None:
        after = self._position.after_line(lifts)
        if after.is_won:
            return ()
        if lifts and after.forced_move:
            return None  # The line has chosen when that space is filled.
        rest = _after_early_lifts(self._position, lifts, self._rest)
        return () if rest and self._shows_a_card(after) else rest

    def _first_harmful(self, lifts: Line) -> Card:
        """Gives the card of the lift that follows the most that the line can do with."""
        count = len(lifts) - 1
        while self._rest_after(lifts[:count]) is None:
            count -= 1
        return self._position.after_line(lifts[:count]).moved_cards(lifts[count])[0]

    def _shows_a_card(self, position: Position) -> bool:
        return len(unseen_cards(position)) < len(self._unseen)


def _after_early_lifts(position: Position, lifts: Line, line: Line) -> Line | None:
    """Rewrites a line to follow `lifts`, or gives None if it needs their cards down.

    It needs a card that it builds on, or whose spot it gives to the twin, or that it leaves down
    at its end, unless the lift is safe. It also needs a card in the waste that decides how a later
    pass is grouped.
    """
    replay = _EarlyLifts(position, lifts)
    try:
        for index, move in enumerate(line):
            if not replay.lifted:
                return (*replay.moves, *line[index:])
            if move == DRAW and not replay.actual.stock and replay.regroups_the_stock:
                return None
            replay.follow(move)
    except IllegalMoveError:
        return None
    is_harmless = all(is_safe_card(replay.actual, card) for card in replay.lifted)
    return tuple(replay.moves) if is_harmless and not replay.regroups_the_stock else None


class _EarlyLifts:
    """Follows a line on a table where some of its cards have gone home early.

    `lifted` is those cards, which are still in play where the line expects to be. The moves are
    those of the argument in `engine.lifts.safe_height`, so they never fail after safe lifts.
    """

    def __init__(self, position: Position, lifts: Line) -> None:
        self._expected = self.actual = position
        self.lifted: set[Card] = set()
        self.moves: list[Move] = []
        for lift in lifts:
            self.lifted.update(self.actual.moved_cards(lift))
            self.actual = self.actual.after(lift)

    @property
    def regroups_the_stock(self) -> bool:
        """Whether a later pass would bring other cards to the top than the line expects."""
        has_left_the_waste = not self.lifted.isdisjoint(self._expected.waste)
        return has_left_the_waste and may_regroup_the_stock(self._expected, WASTE)

    def follow(self, move: Move) -> None:
        """Raises IllegalMoveError if the move has no counterpart."""
        cards = self._expected.moved_cards(move)
        in_play = [card for card in cards if card not in self.lifted]
        if move == DRAW:
            self._follow_draw(in_play)
        elif move.target == HOME:
            self.lifted.difference_update(cards)
            if in_play:
                self._make(move)
        elif move.source == HOME and self._stays_home(cards[0], move.target):
            self.lifted.update(cards)
        elif in_play and self._has_lost_its_host(move.target):
            for card in reversed(in_play):
                self._make(Move(move.source, HOME))
                self.lifted.add(card)
        elif in_play:
            self._make(replace(move, count=len(in_play)))
        self._expected = self._expected.after(move)

    def _follow_draw(self, in_play: Sequence[Card]) -> None:
        turns_waste = not self._expected.stock
        if in_play or (turns_waste and self.actual.waste):
            self._make(DRAW)

    def _stays_home(self, card: Card, target: Pile) -> bool:
        return is_safe_card(self.actual, card) or self._has_lost_its_host(target)

    def _has_lost_its_host(self, target: Pile) -> bool:
        return bool(self.actual.cards(target)) and self._expected.cards(target)[-1] in self.lifted

    def _make(self, move: Move) -> None:
        self.actual = self.actual.after(move)
        self.moves.append(move)


def _without_parking(position: Position, line: Line) -> Line:
    """Sends a card straight home if the line moves it but has no use for it."""
    action, _ = first_action(position, line)
    lift = Move(action.source, HOME)
    is_parking = action.target.zone is Zone.COLUMN and action.count == 1
    if is_parking and not (position.refusal(lift) or may_hold_a_space(position, action.source)):
        rest = _after_early_lifts(position, (lift,), line)
        if rest is not None:
            return (lift, *rest)
    return line
