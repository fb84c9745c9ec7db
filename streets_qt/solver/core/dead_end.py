"""A proof of loss by counting columns, which needs no search.

In the last pass, take the moment when some card leaves the waste. The cards beneath it are still
there, and every card drawn since has left. So, given how far the stock has been drawn, it is known
exactly which cards are out on the table. One that cannot be home, for want of a lower card, lies
on a host, or alone on the floor of a column, or where it lies now. If that takes more columns than
there are, however far the stock is drawn, that card never leaves the waste.

Every doubt goes to the player: any card can be reached, and a card can be both home and a host.
"""

from collections.abc import Sequence
from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.memory import blank

_KEPT: Final = 1024


class DeadEnd:
    """Suits that compete for hosts form a group. `guests` is the group that a suit can host."""

    def __init__(self, board: Board, groups: Sequence[int], guests: Sequence[int]) -> None:
        self.board = board
        self._groups = list(groups)  # [suit]
        self._guests = list(guests)  # [suit]
        self._out = blank(codes.FACES)  # Copies that are home or in a column.
        self._columns = blank(codes.FACES)  # [group * 16 + rank], a bit for each it lies in now.
        self._lying = blank(codes.FACES)  # [as above], how many lie in columns now.
        self._spare = blank(codes.FACES)
        self._passed = blank(_KEPT)

    def is_dead(self) -> bool:
        if self.board.pass_number < self.board.passes:
            return False
        self._survey()
        stock = self.board.height[codes.STOCK]
        room = 0
        for height in range(self.board.height[codes.WASTE], 1, -1):
            self._out[self.board.face[codes.WASTE * codes.SLOTS + height]] += 1
            # One more card takes at most one more column, so the last count may still do.
            room = room - 1 if room else self._columns_left()
            # Draws cannot be taken back, and the fewest leave the most choice for later cards.
            while room < 0:
                if stock == 0:
                    return True
                self._out[self.board.face[codes.STOCK * codes.SLOTS + stock]] += 1
                stock -= 1
                room = self._columns_left()
        return False

    def is_newly_dead(self) -> bool:
        """The same, sparing a position whose waste, stock and cards home passed not long ago."""
        key = self.board.hash_a[codes.WASTE * codes.SLOTS + self.board.height[codes.WASTE]]
        key ^= self.board.cards_home << 7 | self.board.height[codes.STOCK]
        kept = key & _KEPT - 1
        if self._passed[kept] != key:
            if self.is_dead():
                return True
            self._passed[kept] = key
        return False

    def _survey(self) -> None:
        for face in range(64):
            self._out[face] = self.board.copies_home[face]
            self._columns[face] = self._lying[face] = 0
        for pile in range(self.board.columns):
            for index in range(1, self.board.height[pile] + 1):
                face = self.board.face[pile * codes.SLOTS + index]
                kind = 16 * self._groups[face >> 4] + (face & 15)
                self._out[face] += 1
                self._lying[kind] += 1
                self._columns[kind] |= 1 << pile
        if not self.board.takes_back:
            for suit in range(4):
                for rank in range(1, 14):
                    gone = self.board.copies_home[16 * suit + rank]
                    self._lying[16 * self._guests[suit] + rank - 1] -= gone

    def _columns_left(self) -> int:
        """Hosts go first to cards from the waste, as each of those would take a whole column.

        If that leaves none, each card of that kind which lies in a column now keeps one in use.
        """
        for kind in range(64):
            self._spare[kind] = self._lying[kind]
        for suit in range(4):
            group = 16 * self._groups[suit]
            guests = 16 * self._guests[suit]
            home = 2
            for rank in range(1, 14):
                out = self._out[16 * suit + rank]
                home = min(home, out)
                self._spare[group + rank] -= out - home
                self._spare[guests + rank - 1] += out
        left = self.board.columns
        in_use = 0
        for kind in range(64):
            left += min(self._spare[kind], 0)
            in_use |= self._columns[kind] if self._spare[kind] <= 0 else 0
        while in_use:
            in_use &= in_use - 1
            left -= 1
        return left
