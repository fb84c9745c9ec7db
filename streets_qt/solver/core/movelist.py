"""The moves worth trying in a position."""

from collections.abc import Sequence
from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.memory import blank

_MOST_MOVES: Final = 384


class MoveList:
    """Lists the board's moves, a carried run as one.

    One empty column stands for all, and a whole column never goes to an empty one: column order
    means nothing, so neither loses a win. Unless `complete`, a card leaves a foundation only if a
    whole run would build on it at once. That can lose a win, so a proof needs `complete`.
    """

    def __init__(self, board: Board, carry_cost: Sequence[int]) -> None:
        self.board = board
        self.carry_cost = list(carry_cost)  # [spare columns * 16 + cards], 0 if too many.
        self.complete = True
        self.move = blank(_MOST_MOVES)
        self.effort = blank(_MOST_MOVES)  # Single moves, other than draws and lifts.
        self.count = 0
        self._tops = blank(codes.WASTE + 1)
        self._first_ending_in = blank(16)  # [rank], a column or -1.
        self._next_ending_alike = blank(codes.WASTE)  # [column]
        self._is_useful = blank(codes.FACES)
        self._seeks_host = blank(codes.FACES)
        self._empty = 0
        self._empties = 0

    def moves(self) -> list[int]:
        self.refresh()
        return [self.move[index] for index in range(self.count)]

    def refresh(self) -> None:
        self.count = 0
        self._survey()
        for pile in range(codes.WASTE + 1):
            face = self._tops[pile]
            if self.board.can_lift(face):
                self._add(pile | codes.HOME << 4 | 1 << 8 | face << 12, 0)
            if face:
                self._add_moves_to_columns(pile)
        if self.board.takes_back:
            self._add_take_backs()
        if self.board.can_draw():
            self._add(codes.DRAW if self.board.height[codes.STOCK] else codes.TURN_WASTE, 0)

    def movable(self, pile: int) -> int:
        """How many cards at the top of a column or the waste could move together."""
        height = self.board.height[pile]
        run = 1 if pile == codes.WASTE else self.board.run[pile * codes.SLOTS + height]
        return min(run, height - self.board.face_down[pile])

    def _survey(self) -> None:
        self._empties = 0
        for rank in range(16):
            self._first_ending_in[rank] = -1
        for pile in range(self.board.columns - 1, -1, -1):
            self._tops[pile] = self.board.top(pile)
            self._next_ending_alike[pile] = self._first_ending_in[self._tops[pile] & 15]
            self._first_ending_in[self._tops[pile] & 15] = pile
            if self.board.height[pile] == 0:
                self._empty = pile
                self._empties += 1
        self._tops[codes.WASTE] = self.board.top(codes.WASTE)

    def _add_moves_to_columns(self, pile: int) -> None:
        height = self.board.height[pile]
        top = pile * codes.SLOTS + height
        for count in range(1, self.movable(pile) + 1):
            effort = self.carry_cost[self._empties * 16 + count]
            if effort == 0:
                break
            self._add_builds(pile | count << 8, self.board.face[top + 1 - count], effort)
            if self._empties and (count < height or pile == codes.WASTE):
                effort = self.carry_cost[(self._empties - 1) * 16 + count]
                if effort:
                    self._add(pile | self._empty << 4 | count << 8, effort)

    def _add_builds(self, start: int, face: int, effort: int) -> None:
        target = self._first_ending_in[(face & 15) + 1]
        while target >= 0:
            if self.board.builds[face * codes.FACES + self._tops[target]]:
                self._add(start | target << 4, effort)
            target = self._next_ending_alike[target]

    def _add_take_backs(self) -> None:
        if self.complete:
            self._mark_useful_take_backs()
        for slot in range(8):
            rank = self.board.foundation[slot]
            if rank == 0 or (slot & 1 and rank == self.board.foundation[slot - 1]):
                continue
            face = 16 * (slot >> 1) + rank
            if self._is_useful[face] if self.complete else self._hosts_a_run(face):
                start = codes.HOME | 1 << 8 | face << 12
                self._add_builds(start, face, 2)
                if self._empties:
                    self._add(start | self._empty << 4, 2)

    def _mark_useful_take_backs(self) -> None:
        """A card at home is useful if a playable or a useful one builds on it, or lies under it.

        No win needs more. A take-back can wait until a card lands on it, or on one that it let
        down; and one that frees a spot for its twin does no more than moving the twin would.
        """
        for face in range(64):
            self._is_useful[face] = self._seeks_host[face] = False
        for pile in range(self.board.columns):
            self._seeks_host[self._tops[pile]] = True
        self._seeks_host[self._tops[codes.WASTE]] = True
        for rank in range(2, 14):
            for suit in range(4):
                face = 16 * suit + rank
                if self.board.copies_home[face] and (
                    self._is_useful[face - 1] or self._is_sought(face)
                ):
                    self._is_useful[face] = self._seeks_host[face] = True

    def _is_sought(self, host: int) -> bool:
        for suit in range(4):
            face = 16 * suit + (host & 15) - 1
            if self._seeks_host[face] and self.board.builds[face * codes.FACES + host]:
                return True
        return False

    def _hosts_a_run(self, host: int) -> bool:
        for pile in range(codes.WASTE + 1):
            slot = pile * codes.SLOTS + self.board.height[pile] + 1 - self.movable(pile)
            if self._tops[pile] and self.board.builds[self.board.face[slot] * codes.FACES + host]:
                return True
        return False

    def _add(self, move: int, effort: int) -> None:
        self.move[self.count] = move
        self.effort[self.count] = effort
        self.count += 1
