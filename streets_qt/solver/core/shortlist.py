"""The best few places for a search to stop."""

from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.memory import blank

_ROOM: Final = 8


class Shortlist:
    """A search's entries, lowest first. Each has another outline, so that they really differ."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.entries = blank(_ROOM)
        self.size = 0
        self._outlines = blank(_ROOM)

    def add(self, entry: int) -> bool:
        """Offer the entry for the board's position. True if it is the best so far."""
        if self.size == _ROOM and entry > self.entries[_ROOM - 1]:
            return False
        outline = self._outline()
        at = 0
        while at < self.size and self._outlines[at] != outline:
            at += 1
        if at < self.size and entry > self.entries[at]:
            return False
        at = min(at, _ROOM - 1)
        self.size = max(self.size, at + 1)
        while at and entry < self.entries[at - 1]:
            self.entries[at] = self.entries[at - 1]
            self._outlines[at] = self._outlines[at - 1]
            at -= 1
        self.entries[at] = entry
        self._outlines[at] = outline
        return at == 0

    def _outline(self) -> int:
        """A digest of the cards in the waste and at home, and those that the runs start from."""
        outline = (self.board.height[codes.WASTE] << 7 | self.board.cards_home) << 16
        for pile in range(self.board.columns):
            floor = pile * codes.SLOTS
            first = floor + self.board.face_down[pile] + 1
            for slot in range(first, floor + self.board.height[pile] + 1):
                if slot == first or self.board.run[slot] == 1:
                    outline += self.board.face[slot] * self.board.face[slot]
        return outline
