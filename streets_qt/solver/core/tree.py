"""The positions that a best-first search has expanded."""

from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.containers import zeros

_LARGEST_SNAPSHOT: Final = codes.FOUNDATIONS + 2 * codes.PILES + codes.CARDS
_BYTES_A_NODE: Final = 20  # For each deck, of at least two, as is the next.
_FIRST_NODES: Final = 4096
_MORE_BYTES_A_FIRST_NODE: Final = 72  # So that a small tree has room for every node.


class Tree:
    """Numbered snapshots of one board, and the move that led to each. Node 0 is the root.

    A large tree has room for about half of `capacity`, as most positions are never expanded.
    """

    def __init__(self, board: Board, capacity: int) -> None:
        self._board = board
        self._room = capacity * _BYTES_A_NODE
        self._room += (min(capacity, _FIRST_NODES) - 1) * _MORE_BYTES_A_FIRST_NODE
        self._room *= max(board.decks, 2)
        self._bytes = zeros("B", self._room + _LARGEST_SNAPSHOT)
        self._start = zeros("i", capacity + 2)
        self._parent = zeros("i", capacity + 1)
        self._move = zeros("i", capacity + 1)
        self.effort = zeros("i", capacity + 1)
        self.size = 0

    def is_full(self) -> bool:
        return self._start[self.size] > self._room

    def add(self, parent: int, move: int, effort: int) -> int:
        """Keep the board as it stands, and give its number."""
        node = self.size
        self.size += 1
        self._parent[node] = parent
        self._move[node] = move
        self.effort[node] = effort
        at = self._save_foundations(self._start[node])
        for pile in range(self._board.columns):
            self._bytes[at] = self._board.face_down[pile]
            at = self._save_pile(pile, at + 1)
        self._bytes[at] = self._board.pass_number
        at = self._save_pile(codes.WASTE, at + 1)
        # In a single pass the stock's cards are never overwritten, so its height says it all.
        self._bytes[at] = self._board.height[codes.STOCK]
        at += 1
        if self._board.passes > 1:
            at = self._save_pile(codes.STOCK, at)
        self._start[node + 1] = at
        return node

    def restore(self, node: int) -> None:
        at = self._restore_foundations(self._start[node])
        for pile in range(self._board.columns):
            self._board.face_down[pile] = self._bytes[at]
            at = self._restore_pile(pile, at + 1)
        self._board.pass_number = self._bytes[at]
        at = self._restore_pile(codes.WASTE, at + 1)
        if self._board.passes > 1:
            self._restore_pile(codes.STOCK, at + 1)
        self._board.height[codes.STOCK] = self._bytes[at]
        self._board.played = self._board.just_laid = self._board.just_lifted = 0

    def path(self, node: int) -> list[int]:
        """The moves from the root to a node, without the safe lifts that follow each."""
        moves = []
        while node:
            moves.append(self._move[node])
            node = self._parent[node]
        return moves[::-1]

    def _save_foundations(self, at: int) -> int:
        for suit in range(self._board.suits):
            for copy in range(self._board.copies):
                self._bytes[at] = self._board.foundation[suit][copy]
                at += 1
        return at

    def _restore_foundations(self, at: int) -> int:
        for suit in range(self._board.suits):
            for copy in range(self._board.copies):
                if self._board.foundation[suit][copy] != self._bytes[at]:
                    self._board.set_foundation(suit, copy, self._bytes[at])
                at += 1
        return at

    def _save_pile(self, pile: int, at: int) -> int:
        height = self._board.height[pile]
        self._bytes[at] = height
        for slot in range(1, height + 1):
            self._bytes[at + slot] = self._board.face[pile][slot]
        return at + height + 1

    def _restore_pile(self, pile: int, at: int) -> int:
        """Only the cards above those already in place are laid again."""
        height = self._bytes[at]
        shared = min(height, self._board.height[pile])
        same = 0
        while same < shared and self._board.face[pile][same + 1] == self._bytes[at + same + 1]:
            same += 1
        self._board.height[pile] = same
        for slot in range(same + 1, height + 1):
            self._board.push(pile, self._bytes[at + slot])
        return at + height + 1
