"""How many columns the bottom of the waste will tie up."""

from collections.abc import Sequence
from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.memory import blank

_KEPT: Final = 2048


class Crowding:
    """`runs[n]` is the fewest runs left on the table when only `n` cards are still in the waste.

    That supposes the stock drawn and every card home that can be, so it needs no unseen card.
    `groups` and `guests` are as in `DeadEnd`.
    """

    def __init__(self, board: Board, groups: Sequence[int], guests: Sequence[int]) -> None:
        self.board = board
        self._groups = list(groups)
        self._guests = list(guests)
        self.runs = blank(codes.SLOTS)
        self._kept_key = blank(_KEPT)
        self._kept_runs = blank(_KEPT)
        self._out = blank(codes.FACES)
        self._spare = blank(codes.FACES)

    def refresh(self) -> None:
        for face in range(64):
            self._out[face] = 2
        for height in range(1, self.board.height[codes.WASTE] + 1):
            slot = codes.WASTE * codes.SLOTS + height
            self._out[self.board.face[slot]] -= 1
            kept = self.board.hash_a[slot] & _KEPT - 1
            if self._kept_key[kept] != self.board.hash_a[slot]:
                self._kept_key[kept] = self.board.hash_a[slot]
                self._kept_runs[kept] = self._count_runs()
            self.runs[height] = self._kept_runs[kept]

    def _count_runs(self) -> int:
        for kind in range(64):
            self._spare[kind] = 0
        for suit in range(4):
            group = 16 * self._groups[suit]
            guests = 16 * self._guests[suit]
            home = 2
            for rank in range(1, 14):
                out = self._out[16 * suit + rank]
                home = min(home, out)
                self._spare[group + rank] -= out - home
                self._spare[guests + rank - 1] += out - home
        runs = 0
        for kind in range(64):
            runs -= min(self._spare[kind], 0)
        return min(runs, 15)
