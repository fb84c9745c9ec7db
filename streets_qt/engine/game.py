"""A game: an opening position, the turns taken, and a cursor for undo and redo."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, chain
from typing import NamedTuple

from streets_qt.engine.actions import spell_out
from streets_qt.engine.cards import Card, Face
from streets_qt.engine.finish import finishing_line
from streets_qt.engine.lifts import next_lift
from streets_qt.engine.moves import DRAW, HOME, STOCK, WASTE, Line, Move, Pile
from streets_qt.engine.observation import name_card, possible_faces, turned_unknown_card
from streets_qt.engine.position import Cards, Position
from streets_qt.engine.stuck import any_drawn_card_plays
from streets_qt.engine.variants import AutoLift, Variant


class Step(NamedTuple):
    """One move of a turn, as the eye follows it."""

    move: Move
    cards: Cards
    source: Pile
    target: Pile
    after: Position


@dataclass(frozen=True, slots=True)
class Turn:
    """One undo step: the player's `action`, its `own` spelled-out moves, and then the lifts.

    The filling of an automatic space counts among those, and so do the draws of a finish. The lifts
    at the deal are a turn with no action. `held` is the cards that stay down after the turn, and
    `named` the faces that the player gave for unknown cards as they turned up.
    """

    before: Position
    after: Position
    action: Move | None
    moves: tuple[Move, ...]
    own: int
    held: frozenset[Card] = frozenset()
    named: tuple[Face, ...] = ()

    def steps(self) -> Iterator[Step]:
        table = TurnInProgress(self.before, frozenset(), self.named)
        for move in self.moves:
            yield table.make(move)


class CardNeededError(LookupError):
    """An unknown card turned up on `pile`. Play the turn again, naming one of `choices`.

    The move turned `count` cards, and this is the one with that `number`, counted from 1.
    """

    def __init__(self, pile: Pile, choices: frozenset[Face], number: int, count: int) -> None:
        super().__init__("an unknown card has been turned up")
        self.pile = pile
        self.choices = choices
        self.number = number
        self.count = count


class TurnInProgress:
    """A turn being worked out, move by move. Nothing is committed until `finish`."""

    def __init__(self, position: Position, held: frozenset[Card], named: Iterable[Face]) -> None:
        self.position = position
        self.held = set(held)
        self._before = position
        self._named = tuple(named)
        self._names_used = 0
        self._moves: list[Move] = []

    def make(self, move: Move) -> Step:
        before, self.position = self.position, self.position.after(move)
        move = _without_idle_choice(before, move)
        self._moves.append(move)
        if move == DRAW and not before.stock:
            self.held.difference_update(before.waste)
            return Step(move, before.waste, WASTE, STOCK, self.position)
        self._name_turned_cards(len(before.moved_cards(move)) if move == DRAW else 1)
        source, target = before.route(move)
        cards = self.position.cards(target)[len(before.cards(target)) :]
        self.held.difference_update(cards, self.position.cards(source)[-1:])
        if move.source == HOME:
            self.held.update(cards)
        return Step(move, cards, source, target, self.position)

    def lift(self, setting: AutoLift, hold: frozenset[Card], hold_unsafe: bool) -> None:
        allowed = AutoLift.SAFE if hold_unsafe and setting is AutoLift.ALL else setting
        self.held |= hold
        while move := self._next_by_itself(allowed):
            self.make(move)
            self.held |= hold
        while move := next_lift(self.position, setting, self.held):
            self.held.update(self.position.moved_cards(move))

    def finish(self, action: Move | None, own: int) -> Turn:
        in_play = chain(self.position.waste, *self.position.columns)
        held, named = frozenset(self.held.intersection(in_play)), self._named[: self._names_used]
        return Turn(self._before, self.position, action, tuple(self._moves), own, held, named)

    def _next_by_itself(self, setting: AutoLift) -> Move | None:
        """The finish is looked for before each lift, since the wrong twin could spoil it."""
        for move in finishing_line(self.position):
            self.make(move)
        return self.position.forced_move or next_lift(self.position, setting, self.held)

    def _name_turned_cards(self, count: int) -> None:
        while self.position.unknown and (stand_in := turned_unknown_card(self.position)):
            if self._names_used == len(self._named):
                pile, index = self.position.locate(stand_in)
                number = count + index + 1 - len(self.position.cards(pile))
                raise CardNeededError(pile, possible_faces(self.position), number, count)
            self.position = name_card(self.position, stand_in, self._named[self._names_used])
            self._names_used += 1


def _without_idle_choice(position: Position, move: Move) -> Move:
    """A move keeps its choice of foundation only where that changes the pile used."""
    if move.foundation is None:
        return move
    plain = replace(move, foundation=None)
    return plain if position.route(plain) == position.route(move) else move


def take_turn(
    position: Position,
    held: frozenset[Card],
    action: Move | None,
    setting: AutoLift,
    *,
    hold: frozenset[Card] = frozenset(),
    hold_unsafe: bool = False,
    named: Iterable[Face] = (),
) -> Turn:
    """Work out a whole turn. Raises IllegalMoveError or CardNeededError."""
    own = spell_out(position, action) if action else ()
    turn = TurnInProgress(position, held, named)
    for move in own:
        turn.make(move)
    turn.lift(setting, hold, hold_unsafe)
    return turn.finish(action, len(own))


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable game. The turns from `cursor` on have been undone, and can be redone."""

    opening: Position
    turns: tuple[Turn, ...] = ()
    cursor: int = 0

    @staticmethod
    def begin(opening: Position, setting: AutoLift, named: Iterable[Face] = ()) -> "Game":
        """Begin a game, with the lifts at the deal as its first turn if there are any."""
        turn = take_turn(opening, frozenset(), None, setting, named=named)
        return Game(opening, (turn,), 1) if turn.moves else Game(opening)

    @property
    def variant(self) -> Variant:
        return self.opening.variant

    @property
    def position(self) -> Position:
        return self.position_at(self.cursor)

    @property
    def held(self) -> frozenset[Card]:
        return self.turns[self.cursor - 1].held if self.cursor else frozenset()

    @property
    def start(self) -> int:
        """This is the cursor at which the player began, after the lifts at the deal."""
        return 1 if self.turns and self.turns[0].action is None else 0

    @property
    def moves_made(self) -> int:
        """This counts the player's actions up to the cursor. Lifts are not moves."""
        return max(self.cursor - self.start, 0)

    @property
    def moves_played(self) -> Line:
        """These are the single moves up to the cursor, lifts included."""
        return tuple(move for turn in self.turns[: self.cursor] for move in turn.moves)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.turns)

    @property
    def stock_goes_round_in_vain(self) -> bool:
        """Say whether a whole pass has gained nothing, and no card that draws bring up has a place.

        Moves that gain nothing, such as shifting part of a run, may have come between the draws.
        """
        now, has_seen_the_end = self.position, False
        if not now.can_draw:
            return False
        for earlier in map(self.position_at, range(self.cursor, -1, -1)):
            if _has_gained(earlier, now):
                break
            if has_seen_the_end and not earlier.waste:
                return not any_drawn_card_plays(now)
            has_seen_the_end = has_seen_the_end or not earlier.stock
        return False

    def position_at(self, cursor: int) -> Position:
        return self.turns[cursor - 1].after if cursor else self.opening

    def move_by_move(self) -> "Game":
        """Give the game up to its cursor, with a turn for each single move."""
        turns: list[Turn] = []
        for step in (step for turn in self.turns[: self.cursor] for step in turn.steps()):
            before = turns[-1].after if turns else self.opening
            turns.append(Turn(before, step.after, step.move, (step.move,), own=1))
        return Game(self.opening, tuple(turns), len(turns))

    def moves_before(self, cursor: int) -> int:
        """Count the single moves, lifts included, in the turns before `cursor`."""
        return sum(len(turn.moves) for turn in self.turns[:cursor])

    def move_number(self, cursor: int) -> int:
        """Give the number of the move that comes next there. The lifts at the deal have 0."""
        return cursor + 1 - self.start

    def turn_of_move(self, index: int) -> int:
        """Give the cursor before the turn that has that single move, or else the last cursor."""
        return bisect_right(list(accumulate(len(turn.moves) for turn in self.turns)), index)

    def retitled(self, title: str) -> "Game":
        """House rules can be given another title at any time."""
        variant = replace(self.variant, title=title)
        opening = before = replace(self.opening, variant=variant)
        turns = []
        for turn in self.turns:
            turns.append(replace(turn, before=before, after=replace(turn.after, variant=variant)))
            before = turns[-1].after
        return Game(opening, tuple(turns), self.cursor)

    def without_redo(self) -> "Game":
        """Give the game up to its cursor."""
        return replace(self, turns=self.turns[: self.cursor])

    def at(self, cursor: int) -> "Game":
        """Give the same game with the cursor moved, for undo, redo and restart."""
        if not 0 <= cursor <= len(self.turns):
            raise ValueError(f"the game has no turn {cursor}")
        return replace(self, cursor=cursor)

    def play(
        self,
        action: Move,
        setting: AutoLift,
        *,
        hold: frozenset[Card] = frozenset(),
        hold_unsafe: bool = False,
        named: Iterable[Face] = (),
    ) -> "Game":
        """Give the game after one more turn, which replaces those undone.

        `action` may carry a run. `hold` keeps those cards down, and `hold_unsafe` every unsafe
        lift. Raises IllegalMoveError, or CardNeededError until `named` has each unknown card that
        the turn uncovers.
        """
        turn = take_turn(
            self.position,
            self.held,
            action,
            setting,
            hold=hold,
            hold_unsafe=hold_unsafe,
            named=named,
        )
        return self._after(turn)

    def send_all_home(self, named: Iterable[Face] = ()) -> "Game":
        """Lift every card that can go, held or not, in one turn. If none can, give this game."""
        first = next_lift(self.position, AutoLift.ALL, frozenset())
        if first is None:
            return self
        return self._after(take_turn(self.position, frozenset(), first, AutoLift.ALL, named=named))

    def _after(self, turn: Turn) -> "Game":
        return Game(self.opening, (*self.turns[: self.cursor], turn), self.cursor + 1)


def _has_gained(before: Position, after: Position) -> bool:
    """Say whether a card has left the waste, been turned up or gone home between two positions."""
    return (
        len(after.stock + after.waste) < len(before.stock + before.waste)
        or after.face_down != before.face_down
        or after.cards_home > before.cards_home
    )
