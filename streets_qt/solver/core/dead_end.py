"""A proof of loss by counting columns, which needs no search.

In the last pass, take the moment when some card leaves the waste. The cards beneath it are still
there, and every card drawn since has left. So, given how far the stock has been drawn, it is known
exactly which cards are out on the table. One that cannot be home, for want of a lower card, lies
on a host, or alone on the floor of a column, or where it lies now. If that takes more columns than
there are, however far the stock is drawn, that card never leaves the waste.

Every doubt goes to the player: any card can be reached, and a card can be both home and a host.
"""

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.containers import blank


class DeadEnd:
    """Finds no dead end under rules that `pruning.dead_ends_are_lost` does not cover.

    A kind is a group of suits (see `Rules.groups`) and a rank, packed as a face is.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        self._groups = board.rules.groups
        self._guests = board.rules.guests
        self._applies = board.rules.prunes_dead_ends
        self._out = blank(codes.FACES)  # Copies that are home or in a column.
        self._columns = blank(codes.FACES)  # [kind], a bit for each column that it lies in now.
        self._lying = blank(codes.FACES)  # [kind], how many lie in columns now.
        self._spare = blank(codes.FACES)  # [kind], places for it that are left over.
        self._alive = blank(codes.CACHED_LIVE_POSITIONS)

    def is_dead(self) -> bool:
        if not self._applies or self._board.pass_number < self._board.passes:
            return False
        self._survey()
        stock = self._board.height[codes.STOCK]
        room = 0
        for height in range(self._board.height[codes.WASTE], 1, -1):
            self._out[self._board.face[codes.WASTE][height]] += 1
            # One more card takes at most one more column, so the last count may still do.
            room = room - 1 if room else self._columns_left()
            # Draws cannot be taken back, and the fewest leave the most choice for later cards.
            while room < 0:
                if stock == 0:
                    return True
                self._out[self._board.face[codes.STOCK][stock]] += 1
                stock -= 1
                room = self._columns_left()
        return False

    def is_newly_dead(self) -> bool:
        """Like `is_dead`, but a position that is much like a recent live one counts as alive."""
        key = self._board.hash_a[codes.WASTE][self._board.height[codes.WASTE]]
        key ^= self._board.cards_home << codes.TALLY_BITS | self._board.height[codes.STOCK]
        cached = key & (codes.CACHED_LIVE_POSITIONS - 1)
        if self._alive[cached] != key:
            if self.is_dead():
                return True
            self._alive[cached] = key
        return False

    def _survey(self) -> None:
        for face in range(codes.FACES):
            self._out[face] = self._board.copies_home[face]
            self._columns[face] = self._lying[face] = 0
        for pile in range(self._board.columns):
            for slot in range(1, self._board.height[pile] + 1):
                face = self._board.face[pile][slot]
                kind = codes.make_face(self._groups[codes.suit_of(face)], codes.rank_of(face))
                self._out[face] += 1
                self._lying[kind] += 1
                self._columns[kind] |= 1 << pile
        if not self._board.takes_back:
            self._discount_hosts_at_home()

    def _discount_hosts_at_home(self) -> None:
        for suit in range(codes.SUITS):
            for rank in range(1, codes.KING + 1):
                gone = self._board.copies_home[codes.make_face(suit, rank)]
                self._lying[codes.make_face(self._guests[suit], rank - 1)] -= gone

    def _columns_left(self) -> int:
        """Hosts go first to cards from the waste, as each of those would take a whole column.

        If that leaves none, each card of that kind which lies in a column now keeps one in use.
        """
        self._count_spare_places()
        left = self._board.columns
        in_use = 0
        for kind in range(codes.FACES):
            left += min(self._spare[kind], 0)
            in_use |= self._columns[kind] if self._spare[kind] <= 0 else 0
        while in_use:
            in_use &= in_use - 1
            left -= 1
        return left

    def _count_spare_places(self) -> None:
        for kind in range(codes.FACES):
            self._spare[kind] = self._lying[kind]
        for suit in range(codes.SUITS):
            faces = codes.make_face(suit, 0)
            group = codes.make_face(self._groups[suit], 0)
            guests = codes.make_face(self._guests[suit], 0)
            home = self._board.copies
            for rank in range(1, codes.KING + 1):
                out = self._out[faces + rank]
                home = min(home, out)
                self._spare[group + rank] -= out - home
                self._spare[guests + rank - 1] += out
