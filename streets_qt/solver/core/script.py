"""Replays a line by card rather than by column, so that it survives small changes."""

from collections.abc import Sequence
from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.memory import blank, zeros
from streets_qt.solver.core.movelist import MoveList

# A card is `2 * face + deck`. A step is `card | goal << 8`, where a goal is the card to land on
# or one of these; a take-back has one more bit.
_TO_EMPTY: Final = 128
_TO_HOME: Final = 129
_TURN_WASTE: Final = 130
_DRAW: Final = 130  # Plus the number of the pass.
_TAKE_BACK: Final = 1 << 16

# What a step may come to, in place of a move.
_BLOCKED: Final = 0
_NEEDLESS: Final = 1

_AT_HOME: Final = 0
_MOST_WAITING: Final = 8
FAILED: Final = 1 << 30


class Script:
    """Plays steps such as "the 7♠ onto the 8♥", forgivingly.

    A step that can't be played yet waits until it can, and one that is no longer needed is
    skipped. Safe lifts, and the lifts of `eager` cards, are made as soon as they can be. What was
    really played is left in `steps` and `moves`, at most `capacity` of each.
    """

    def __init__(self, rules: MoveList, capacity: int) -> None:
        self.board: Board = rules.board
        self._rules = rules
        self.capacity = capacity
        self.steps = zeros("i", capacity)
        self.moves = zeros("i", capacity)
        self.count = 0
        self.effort = 0
        self.eager = blank(2 * codes.FACES)
        self._card = blank(14 * codes.SLOTS)
        self._slot = blank(2 * codes.FACES)
        self._first_slot = blank(2 * codes.FACES)
        self._waiting = blank(_MOST_WAITING)
        self._waiting_count = 0
        self._end_a = self._end_b = 0

    def name_cards(self, piles: Sequence[Sequence[int]]) -> None:
        """Tell the twins apart on the board as it stands, which is where every replay starts."""
        for pile, cards in enumerate(piles):
            for index, card in enumerate(cards):
                self._first_slot[card] = pile * codes.SLOTS + index + 1

    def transcribe(self, moves: Sequence[int]) -> list[int]:
        """The steps that make exactly these moves."""
        self._reset()
        for move in moves:
            self._play(move, self._moved_card(move))
        return [self.steps[index] for index in range(self.count)]

    def end_here(self) -> None:
        """Let a replay end in the board's present position, as well as in a win."""
        self.board.update_key()
        self._end_a = self.board.key_a
        self._end_b = self.board.key_b

    def replay(self, steps: Sequence[int], count: int) -> int:
        """The effort that the steps took to the end, or FAILED. The board must be at the start."""
        self._reset()
        self._lift_ready_cards()
        for index in range(count):
            if self._waiting_count == _MOST_WAITING or self.count + 128 > self.capacity:
                return FAILED
            self._waiting[self._waiting_count] = steps[index]
            self._waiting_count += 1
            self._play_waiting_steps()
        return self.effort if self._has_arrived() else FAILED

    def is_detour(self, step: int) -> bool:
        """Whether a step is neither a draw nor a lift, and so might be done without."""
        return (step >> 8 & 255) <= _TO_EMPTY

    def is_lift(self, step: int) -> bool:
        return step >> 8 == _TO_HOME

    def _has_arrived(self) -> bool:
        if self.board.is_won():
            return True
        self.board.update_key()
        return self.board.key_a == self._end_a and self.board.key_b == self._end_b

    def _reset(self) -> None:
        self.count = self.effort = self._waiting_count = 0
        for card in range(2 * codes.FACES):
            self._slot[card] = self._first_slot[card]
            self._card[self._slot[card]] = card

    def _play_waiting_steps(self) -> None:
        """Try the newest step, and after every move all those that wait, oldest first."""
        index = self._waiting_count - 1
        while index < self._waiting_count:
            step = self._waiting[index]
            move = self._move_for(step)
            if move == _BLOCKED:
                index += 1
                continue
            self._stop_waiting(index)
            if move != _NEEDLESS:
                self._play(move, step & 255)
                self._lift_ready_cards()
                index = 0

    def _stop_waiting(self, done: int) -> None:
        self._waiting_count -= 1
        for index in range(done, self._waiting_count):
            self._waiting[index] = self._waiting[index + 1]

    def _lift_ready_cards(self) -> None:
        pile = 0
        while pile <= codes.WASTE:
            face = self.board.top(pile)
            card = self._card[pile * codes.SLOTS + self.board.height[pile]]
            if self.board.can_lift(face) and (self.eager[card] or self.board.is_safe_lift(face)):
                self._play(pile | codes.HOME << 4 | 1 << 8 | face << 12, card)
                pile = 0
            else:
                pile += 1

    def _move_for(self, step: int) -> int:
        card = step & 255
        goal = step >> 8 & 255
        face = card >> 1
        if goal >= _TURN_WASTE:
            return self._stock_move(card, goal)
        if self._slot[card] == _AT_HOME:
            if step < _TAKE_BACK:
                return _NEEDLESS
            if self.board.copies_home[face] == self.board.copies_home[face + 1]:
                return _BLOCKED
            return self._landing(codes.HOME | 1 << 8 | face << 12, face, goal)
        pile = self._slot[card] // 105
        count = pile * codes.SLOTS + self.board.height[pile] + 1 - self._slot[card]
        if goal != _TO_HOME and pile < codes.WASTE and self._lies_on(card, goal):
            return _NEEDLESS
        if pile == codes.STOCK or count > self._rules.movable(pile):
            return _BLOCKED
        if goal != _TO_HOME:
            return self._landing(pile | count << 8, face, goal)
        if count == 1 and self.board.can_lift(face):
            return pile | codes.HOME << 4 | 1 << 8 | face << 12
        return _BLOCKED

    def _stock_move(self, card: int, goal: int) -> int:
        height = self.board.height[codes.STOCK]
        if goal == _TURN_WASTE:
            if self.board.pass_number > 1 or not self.board.can_draw():
                return _NEEDLESS
            return _BLOCKED if height else codes.TURN_WASTE
        if self.board.pass_number != goal - _DRAW:
            return _NEEDLESS if self.board.pass_number > goal - _DRAW else _BLOCKED
        if self._slot[card] <= codes.STOCK * codes.SLOTS:
            return _NEEDLESS
        return codes.DRAW if self._slot[card] == codes.STOCK * codes.SLOTS + height else _BLOCKED

    def _lies_on(self, card: int, goal: int) -> bool:
        below = self._slot[card] - 1
        if self.board.face[below] == 0:
            return goal == _TO_EMPTY
        return self._card[below] == goal

    def _landing(self, start: int, face: int, goal: int) -> int:
        """To the goal, or failing that to another card that does as well."""
        target = -1
        spare = 0
        for pile in range(self.board.columns):
            height = self.board.height[pile]
            if height == 0:
                spare += 1
                if goal == _TO_EMPTY and target < 0:
                    target = pile
                    spare -= 1
            elif goal != _TO_EMPTY and self.board.builds[face * 64 + self.board.top(pile)]:
                top = self._card[pile * codes.SLOTS + height]
                target = pile if top == goal or target < 0 else target
        if target < 0 or self._rules.carry_cost[spare * 16 + (start >> 8 & 15)] == 0:
            return _BLOCKED
        return start | target << 4

    def _moved_card(self, move: int) -> int:
        source = move & 15
        if source == codes.HOME:
            card = 2 * (move >> 12)
            return card if self._slot[card] == _AT_HOME else card + 1
        return self._card[source * codes.SLOTS + self.board.height[source] + 1 - (move >> 8 & 15)]

    def _play(self, move: int, card: int) -> None:
        source = move & 15
        target = move >> 4 & 15
        count = move >> 8 & 15
        self.steps[self.count] = card | self._goal(move) << 8
        self.moves[self.count] = move
        self.count += 1
        if target < codes.WASTE:
            self.effort += self._effort(source, target, count)
        if target == codes.HOME:
            self._slot[card] = _AT_HOME
        elif move == codes.TURN_WASTE:
            height = self.board.height[source]
            for index in range(height):
                self._lay(self._card[source * codes.SLOTS + height - index], target, index)
        else:
            first = self._slot[card]
            self._lay(card, target, 0)
            for index in range(1, count):
                self._lay(self._card[first + index], target, index)
        self.board.played = 0
        self.board.play(move)

    def _goal(self, move: int) -> int:
        target = move >> 4 & 15
        if target >= codes.WASTE:
            if target == codes.HOME:
                return _TO_HOME
            return _TURN_WASTE if move == codes.TURN_WASTE else _DRAW + self.board.pass_number
        height = self.board.height[target]
        goal = self._card[target * codes.SLOTS + height] if height else _TO_EMPTY
        return goal | _TAKE_BACK >> 8 if move & 15 == codes.HOME else goal

    def _effort(self, source: int, target: int, count: int) -> int:
        spare = 0
        for pile in range(self.board.columns):
            if self.board.height[pile] == 0 and pile != target:
                spare += 1
        return 2 if source == codes.HOME else self._rules.carry_cost[spare * 16 + count]

    def _lay(self, card: int, pile: int, index: int) -> None:
        slot = pile * codes.SLOTS + self.board.height[pile] + 1 + index
        self._slot[card] = slot
        self._card[slot] = card
