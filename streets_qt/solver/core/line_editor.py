"""Shortens a line by trying small edits, and keeping those that still reach its end.

A line is replayed by card rather than by column, so that it survives small changes.
"""

from collections.abc import Sequence
from typing import Final

try:
    import cython
except ImportError:
    from streets_qt.solver.core import without_cython as cython

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.containers import blank, blank_rows, zeros
from streets_qt.solver.core.moves import MoveList
from streets_qt.solver.core.tree import Tree

# What a step may come to, in place of a move.
_BLOCKED: Final = 0
_NEEDLESS: Final = 1

_FAILED: Final = 1 << 30
_LONGEST_DELAY: Final = 12
_MOST_MOVES_A_STEP: Final = (2 + codes.MOST_WAITING_STEPS) * (codes.SLOTS + 1)


def _is_detour(step: int) -> bool:
    """Whether a step is neither a draw nor a lift, and so might be done without."""
    return codes.step_goal(step) <= codes.TO_EMPTY


class Script:
    """Plays steps such as "the 7♠ onto the 8♥", forgivingly.

    A step that can't be played yet waits until it can, and one that is no longer needed is
    skipped. Safe lifts, and the lifts of `eager` cards, are made as soon as they can be. In a stock
    that goes round, a step makes the draws that bring its card up, and a card that has an
    `early_step` is played as it goes by. What was really played is left in `steps` and `moves`, at
    most `capacity` of each. `cards` tells the twins apart on the board as it stands, which is where
    every replay starts.
    """

    def __init__(self, move_list: MoveList, cards: Sequence[Sequence[int]], capacity: int) -> None:
        self.board: Board = move_list.board
        self._move_list = move_list
        self.capacity = capacity
        self.steps = zeros("i", capacity)
        self.moves = zeros("i", capacity)
        self.count = self.move_count = self.effort = 0
        self.eager = blank(codes.CARD_CODES)
        self.early_step = blank(codes.CARD_CODES)
        self._card = blank_rows(codes.PILES, codes.SLOTS)
        self._pile = blank(codes.CARD_CODES)
        self._slot = blank(codes.CARD_CODES)
        self._first_pile = blank(codes.CARD_CODES)
        self._first_slot = blank(codes.CARD_CODES)  # 0 for a card at home.
        self._waiting = blank(codes.MOST_WAITING_STEPS)
        self._waiting_count = 0
        self._end_a = self._end_b = 0
        for pile, in_pile in enumerate(cards):
            for slot, card in enumerate(in_pile, 1):
                self._first_pile[card] = pile
                self._first_slot[card] = slot

    def transcribe(self, moves: Sequence[int]) -> list[int]:
        """The steps that make exactly these moves."""
        self._reset()
        for move in moves:
            self._play(move, self._moved_card(move))
        return [self.steps[index] for index in range(self.count)]

    def starts_in_talon(self, card: int) -> bool:
        return self._first_pile[card] >= codes.WASTE

    def end_here(self) -> None:
        """Let a replay end in the board's present position, as well as in a win."""
        self.board.update_key()
        self._end_a = self.board.key_a
        self._end_b = self.board.key_b

    def replay(self, steps: Sequence[int], count: int) -> int:
        """The effort that the steps took to the end, or _FAILED. The board must be at the start."""
        self._reset()
        self._play_ready_cards()
        for index in range(count):
            if self._waiting_count == codes.MOST_WAITING_STEPS:
                return _FAILED
            if self.move_count + _MOST_MOVES_A_STEP > self.capacity:
                return _FAILED
            self._waiting[self._waiting_count] = steps[index]
            self._waiting_count += 1
            self._play_waiting_steps()
        return self.effort if self._has_arrived() else _FAILED

    def _has_arrived(self) -> bool:
        if self.board.is_won():
            return True
        self.board.update_key()
        return self.board.key_a == self._end_a and self.board.key_b == self._end_b

    def _reset(self) -> None:
        self.count = self.move_count = self.effort = self._waiting_count = 0
        for card in range(codes.CARD_CODES):
            self._put(card, self._first_pile[card], self._first_slot[card])

    def _play_waiting_steps(self) -> None:
        """Try the newest step, and after every move all those that wait, oldest first."""
        index = self._waiting_count - 1
        while index < self._waiting_count:
            step = self._waiting[index]
            move = self._move_for(step)
            if move == _BLOCKED:
                index += 1
                continue
            if not (codes.is_draw(move) and self.board.skips_draws()):
                self._stop_waiting(index)
            if move != _NEEDLESS:
                self._play(move, codes.step_card(step))
                self._play_ready_cards()
                index = 0

    def _stop_waiting(self, done: int) -> None:
        self._waiting_count -= 1
        for index in range(done, self._waiting_count):
            self._waiting[index] = self._waiting[index + 1]

    def _play_ready_cards(self) -> None:
        move = self.board.forced_move() or self._ready_move()
        while move and not self.board.is_blind_draw(move):
            self._play(move, self._moved_card(move))
            move = self.board.forced_move() or self._ready_move()

    def _ready_move(self) -> int:
        pile = self.board.next_lift(0)
        while pile != codes.STOCK:
            card = self._card[pile][self.board.height[pile]]
            if self.eager[card] or self.board.is_safe_lift(pile, self.board.top(pile)):
                return codes.make_lift(pile, self.board.top(pile))
            pile = self.board.next_lift(pile + 1)
        return self._early_move()

    def _early_move(self) -> int:
        if self.board.height[codes.WASTE] == 0:
            return 0
        step = self.early_step[self._card[codes.WASTE][self.board.height[codes.WASTE]]]
        return self._move_for(step) if step else 0

    def _move_for(self, step: int) -> int:
        card = codes.step_card(step)
        goal = codes.step_goal(step)
        if self.board.forced_move():
            return _NEEDLESS  # A blind board can go no further.
        if goal >= codes.TO_WASTE and self.board.skips_draws():
            return _NEEDLESS
        if goal >= codes.TO_STOCK:
            return self._turn_of_the_waste(goal - codes.TO_STOCK)
        if goal >= codes.TO_WASTE:
            return self._draw_of(card, goal - codes.TO_WASTE)
        if self._is_home(card):
            return self._take_back_of(card, goal) if step & codes.TAKEN_BACK else _NEEDLESS
        is_in_round = self._pile[card] >= codes.WASTE and self.board.skips_draws()
        if is_in_round and self._place(card) != self.board.height[codes.WASTE]:
            return self._draw_towards(card, goal)
        return self._move_of(card, goal)

    def _place(self, card: int) -> int:
        """How many cards the waste has when this one is on top."""
        if self._pile[card] == codes.WASTE:
            return self._slot[card]
        return self.board.talon_size() + 1 - self._slot[card]

    def _draw_towards(self, card: int, goal: int) -> int:
        face, place = codes.face_of(card), self._place(card)
        if not self.board.is_within_reach(place):
            return _BLOCKED
        if goal == codes.TO_HOME:
            return self.board.draw_move() if self.board.can_lift(face) else _BLOCKED
        return _BLOCKED if self._landing(codes.WASTE, face, 1, goal) < 0 else self.board.draw_move()

    def _turn_of_the_waste(self, pass_number: int) -> int:
        if self.board.pass_number > pass_number or not self.board.can_draw():
            return _NEEDLESS
        return _BLOCKED if self.board.height[codes.STOCK] else codes.TURN_WASTE

    def _draw_of(self, card: int, pass_number: int) -> int:
        if self.board.pass_number != pass_number:
            return _NEEDLESS if self.board.pass_number > pass_number else _BLOCKED
        if self._pile[card] != codes.STOCK:
            return _NEEDLESS
        return codes.DRAW if self._slot[card] == self.board.height[codes.STOCK] else _BLOCKED

    def _take_back_of(self, card: int, goal: int) -> int:
        face = codes.face_of(card)
        if self.board.copies_home[face] == self.board.copies_home[face + 1]:
            return _BLOCKED
        target = self._landing(codes.HOME, face, 1, goal)
        return _BLOCKED if target < 0 else codes.make_move(codes.HOME, target, 1, face)

    def _move_of(self, card: int, goal: int) -> int:
        face = codes.face_of(card)
        pile = self._pile[card]
        count = self.board.height[pile] + 1 - self._slot[card]
        if goal != codes.TO_HOME and pile < codes.WASTE and self._lies_on(card, goal):
            return _NEEDLESS
        if pile == codes.STOCK or count > self.board.movable(pile):
            return _BLOCKED
        if goal != codes.TO_HOME:
            target = self._landing(pile, face, self._move_list.pieces(pile, count), goal)
            return _BLOCKED if target < 0 else codes.make_move(pile, target, count, 0)
        if count == 1 and self.board.can_lift(face):
            return codes.make_lift(pile, face)
        return _BLOCKED

    def _is_home(self, card: int) -> bool:
        return self._slot[card] == 0

    def _lies_on(self, card: int, goal: int) -> bool:
        if self._slot[card] == 1:
            return goal == codes.TO_EMPTY
        return self._card[self._pile[card]][self._slot[card] - 1] == goal

    def _landing(self, source: int, face: int, pieces: int, goal: int) -> int:
        """The goal's column, or failing that another that does as well, or -1."""
        target = -1
        for pile in range(self.board.columns):
            height = self.board.height[pile]
            if goal == codes.TO_EMPTY:
                if height == 0 and target < 0 and self.board.may_fill(source, face):
                    target = pile
            elif pile != source and self.board.builds[face][self.board.top(pile)]:
                target = pile if target < 0 or self._card[pile][height] == goal else target
        return target if target >= 0 and self._carry_cost(target, pieces) else -1

    def _carry_cost(self, target: int, pieces: int) -> int:
        spare = 0
        for pile in range(self.board.columns):
            if self.board.height[pile] == 0 and pile != target:
                spare += 1
        return self._move_list.carry_cost[spare][pieces]

    def _moved_card(self, move: int) -> int:
        source = codes.move_source(move)
        if source == codes.HOME:
            card = codes.make_card(codes.move_face(move), 0)
            while not self._is_home(card):
                card += 1
            return card
        return self._card[source][self.board.height[source] + 1 - codes.move_count(move)]

    def _play(self, move: int, card: int) -> None:
        self.steps[self.count] = codes.make_step(card, self._goal(move))
        self.moves[self.move_count] = move
        self.move_count += 1
        if codes.move_source(move) == codes.HOME:
            self.steps[self.count] |= codes.TAKEN_BACK
            self.effort += codes.TAKE_BACK_EFFORT
        elif codes.move_target(move) < codes.WASTE:
            pieces = self._move_list.pieces(codes.move_source(move), codes.move_count(move))
            self.effort += self._carry_cost(codes.move_target(move), pieces)
        if codes.is_draw(move) and self.board.skips_draws():
            self.effort += 1
        else:
            self.count += 1
        self._track_cards(move, card)
        self.board.played = 0
        self.board.play(move)

    def _goal(self, move: int) -> int:
        target = codes.move_target(move)
        if target == codes.HOME:
            return codes.TO_HOME
        if target >= codes.WASTE:
            goal = codes.TO_WASTE if target == codes.WASTE else codes.TO_STOCK
            return goal + self.board.pass_number
        height = self.board.height[target]
        return self._card[target][height] if height else codes.TO_EMPTY

    def _track_cards(self, move: int, card: int) -> None:
        source = codes.move_source(move)
        target = codes.move_target(move)
        if target == codes.HOME:
            self._put(card, 0, 0)
        elif target >= codes.WASTE:
            height = self.board.height[source]
            for index in range(min(height, self.board.draw) if move == codes.DRAW else height):
                slot = self.board.height[target] + index + 1
                self._put(self._card[source][height - index], target, slot)
        else:
            old_slot = self._slot[card]
            new_slot = self.board.height[target] + 1
            self._put(card, target, new_slot)
            for index in range(1, codes.move_count(move)):
                self._put(self._card[source][old_slot + index], target, new_slot + index)

    def _put(self, card: int, pile: int, slot: int) -> None:
        self._pile[card] = pile
        self._slot[card] = slot
        self._card[pile][slot] = card


class Editor:
    """Holds the best line so far, from the position on the script's board.

    `effort` counts its single moves other than lifts, and of draws only those in a stock that
    goes round.
    """

    def __init__(self, script: Script) -> None:
        self._script = script
        self._start = Tree(script.board, 1)
        self._start.add(0, 0, 0)
        self._steps = zeros("i", script.capacity)
        self._moves = zeros("i", script.capacity)
        self._trial = zeros("i", script.capacity)
        self.count = self._move_count = 0
        self.effort = _FAILED

    def adopt(self, steps: Sequence[int]) -> bool:
        """Take these steps as the line, if they reach the end."""
        for index in range(len(steps)):
            self._trial[index] = steps[index]
        return self._keep_if_within(len(steps), _FAILED - 1)

    def moves(self) -> list[int]:
        return [self._moves[index] for index in range(self._move_count)]

    def edit(self, first: int, last: int) -> None:
        """Try each edit on each of these steps."""
        with cython.nogil:
            index = first
            while index < min(last, self.count):
                if not self._improve(index):
                    index += 1

    def _improve(self, index: int) -> bool:
        step = self._steps[index]
        if codes.step_goal(step) == codes.TO_HOME:
            self._lift_sooner(codes.step_card(step))
        if self._script.board.skips_draws() and self._saves_draws(index):
            return True
        if not _is_detour(step):
            return False
        later = self._next_step_of(codes.step_card(step), index)
        if self._leave_out(index, index):
            return True
        if later == self.count:
            return False
        return self._go_straight(index, later) or (
            _is_detour(self._steps[later]) and self._leave_out(index, later)
        )

    def _lift_sooner(self, card: int) -> None:
        """A player lifts a card when it can go, unless there is a reason to keep it down."""
        if not self._script.eager[card]:
            self._script.eager[card] = 1
            if not self._keep_if_within(self._copy_without(-1, -1), self.effort):
                self._script.eager[card] = 0

    def _saves_draws(self, index: int) -> bool:
        """Play a card of the stock as it goes by, or let a step wait for the few that follow it."""
        step, card = self._steps[index], codes.step_card(self._steps[index])
        if self._script.starts_in_talon(card) and self._next_step_of(card, -1) == index:
            if not self._script.early_step[card]:
                self._script.early_step[card] = step
                if self._leave_out(-1, -1):
                    return True
                self._script.early_step[card] = 0
            for later in range(index + 1, min(index + _LONGEST_DELAY, self.count)):
                if self._put_off(index, later):
                    return True
        return False

    def _put_off(self, index: int, later: int) -> bool:
        count = self._copy_without(-1, -1)
        for each in range(index, later):
            self._trial[each] = self._steps[each + 1]
        self._trial[later] = self._steps[index]
        return self._keep_if_within(count, self.effort - 1)

    def _leave_out(self, one: int, other: int) -> bool:
        return self._keep_if_within(self._copy_without(one, other), self.effort - 1)

    def _go_straight(self, parking: int, later: int) -> bool:
        """Send the card to its next place as soon as that is free, without parking it."""
        count = self._copy_without(later, later)
        self._trial[parking] = self._steps[later]
        return self._keep_if_within(count, self.effort - 1)

    def _next_step_of(self, card: int, index: int) -> int:
        index += 1
        while index < self.count and codes.step_card(self._steps[index]) != card:
            index += 1
        return index

    def _copy_without(self, one: int, other: int) -> int:
        count = 0
        for index in range(self.count):
            if index != one and index != other:
                self._trial[count] = self._steps[index]
                count += 1
        return count

    def _keep_if_within(self, count: int, effort: int) -> bool:
        self._start.restore(0)
        if self._script.replay(self._trial, count) > effort:
            return False
        self.effort = self._script.effort
        self.count = self._script.count
        for index in range(self.count):
            self._steps[index] = self._script.steps[index]
        self._move_count = self._script.move_count
        for index in range(self._move_count):
            self._moves[index] = self._script.moves[index]
        return True
