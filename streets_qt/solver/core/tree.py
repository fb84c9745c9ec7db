"""The positions that a search has expanded, and how it reached each."""

from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.memory import zeros

_LARGEST_BOARD: Final = 144
_BYTES_A_NODE: Final = 40


class Tree:
    """Numbered snapshots of one board. Node 0 is the root.

    There is room for about half of `capacity`, as most positions are met and never expanded.
    """

    def __init__(self, board: Board, capacity: int) -> None:
        self.board = board
        self._room = capacity * _BYTES_A_NODE + min(capacity, 4096) * _LARGEST_BOARD
        self._bytes = zeros("B", self._room)
        self._start = zeros("i", capacity + 2)
        self._parent = zeros("i", capacity + 1)
        self._move = zeros("i", capacity + 1)
        self.effort = zeros("i", capacity + 1)
        self.size = 0

    def is_full(self) -> bool:
        return self._start[self.size] + _LARGEST_BOARD > self._room

    def add(self, parent: int, move: int, effort: int) -> int:
        """Keep the board as it stands, and give its number."""
        node = self.size
        self.size += 1
        self._parent[node] = parent
        self._move[node] = move
        self.effort[node] = effort
        at = self._start[node]
        for slot in range(8):
            self._bytes[at + slot] = self.board.foundation[slot]
        self._bytes[at + 8] = self.board.pass_number
        self._bytes[at + 9] = self.board.height[codes.STOCK]
        at += 10
        for pile in range(self.board.columns):
            self._bytes[at] = self.board.face_down[pile]
            at = self._save_pile(pile, at + 1)
        at = self._save_pile(codes.WASTE, at)
        if self.board.passes > 1:
            at = self._save_pile(codes.STOCK, at)
        self._start[node + 1] = at
        return node

    def restore(self, node: int) -> None:
        at = self._start[node]
        for slot in range(8):
            if self.board.foundation[slot] != self._bytes[at + slot]:
                self.board.set_foundation(slot, self._bytes[at + slot])
        self.board.pass_number = self._bytes[at + 8]
        stock = self._bytes[at + 9]
        at += 10
        for pile in range(self.board.columns):
            self.board.face_down[pile] = self._bytes[at]
            at = self._restore_pile(pile, at + 1)
        at = self._restore_pile(codes.WASTE, at)
        if self.board.passes > 1:
            self._restore_pile(codes.STOCK, at)
        # In a single pass the stock's slots are never overwritten, so its height says it all.
        self.board.height[codes.STOCK] = stock
        self.board.played = 0

    def path(self, node: int) -> list[int]:
        """The moves from the root to a node, without the safe lifts that follow each."""
        moves = []
        while node:
            moves.append(self._move[node])
            node = self._parent[node]
        return moves[::-1]

    def _save_pile(self, pile: int, at: int) -> int:
        height = self.board.height[pile]
        self._bytes[at] = height
        for index in range(1, height + 1):
            self._bytes[at + index] = self.board.face[pile * codes.SLOTS + index]
        return at + height + 1

    def _restore_pile(self, pile: int, at: int) -> int:
        """Only the cards above those already in place are laid again."""
        height = self._bytes[at]
        floor = pile * codes.SLOTS
        shared = min(height, self.board.height[pile])
        same = 0
        while same < shared and self.board.face[floor + same + 1] == self._bytes[at + same + 1]:
            same += 1
        self.board.height[pile] = same
        for index in range(same + 1, height + 1):
            self.board.push(pile, self._bytes[at + index])
        return at + height + 1
