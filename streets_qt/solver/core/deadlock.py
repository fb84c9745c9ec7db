"""A proof of loss from the columns alone: there is no order in which they can be taken apart.

A column's *base* is the lowest card of its top run. The cards up to it have never moved, and all
others are *out*. When a base leaves, it and every card that is out must fit somewhere: at home, in
the stock that it came from, on a host, or on the floor of a free column. If no order of the bases
has room at each step, the position is lost. There are few sets of bases, so each is judged once.

Every doubt goes to the player: the stock is open, and the cards that are out move for nothing.
"""

from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.containers import blank, blank_rows, zeros

_MOST_SETS_OF_BASES: Final = 1 << 16
_UNJUDGED: Final = 0
_ALIVE: Final = 1
_DEAD: Final = 2


class Deadlock:
    """Judges the positions that follow from the board's at `begin`.

    It finds none dead under rules that `pruning.deadlocks_are_lost` does not cover, or where there
    are too many sets of bases. A kind is a group of suits (see `Rules.groups`) and a rank.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        self._groups = board.rules.groups
        self._guest_groups = board.rules.guest_groups
        self._is_covered = board.rules.prunes_deadlocks
        self._verdicts = zeros("B", _MOST_SETS_OF_BASES)
        self._face = blank_rows(codes.MOST_COLUMNS, codes.SLOTS)
        self._next_base = blank_rows(codes.MOST_COLUMNS, codes.SLOTS)  # Once this one has left.
        self._stride = blank(codes.MOST_COLUMNS)  # What a column's base counts in a set's number.
        self._base = blank(codes.MOST_COLUMNS)
        self._in_talon = blank(codes.FACES)
        self._out = blank(codes.FACES)  # Copies, with those of the talon and those at home.
        self._hosts = blank(codes.FACES)  # These are by kind: the bases,
        self._at_hand = blank(codes.FACES)  # the cards that are out,
        self._lying = blank(codes.FACES)  # and those of them that must lie in a column.
        self._home = blank(codes.SUITS)  # How many foundations of a suit could reach the rank.
        self._applies = False

    def begin(self) -> None:
        sets = 1
        for pile in range(self._board.columns):
            self._stride[pile] = sets
            sets *= self._base_of(pile, self._board.height[pile]) + 1
            sets = min(sets, _MOST_SETS_OF_BASES + 1)
            for slot in range(1, self._board.height[pile] + 1):
                self._face[pile][slot] = self._board.face[pile][slot]
                self._next_base[pile][slot] = self._base_of(pile, slot - 1)
        self._applies = self._is_covered and sets <= _MOST_SETS_OF_BASES
        for number in range(sets if self._applies else 0):
            self._verdicts[number] = _UNJUDGED if number else _ALIVE
        for face in range(codes.FACES):
            self._in_talon[face] = 0
        for place in range(1, self._board.talon_size() + 1):
            self._in_talon[self._board.talon_face(place)] += 1

    def is_dead(self) -> bool:
        if not self._applies:
            return False
        number = 0
        for pile in range(self._board.columns):
            self._base[pile] = self._base_of(pile, self._board.height[pile])
            number += self._base[pile] * self._stride[pile]
        return not self._is_alive(number)

    def _base_of(self, pile: int, top: int) -> int:
        """A run that could as well lie in any other free column has no base."""
        if top == 0:
            return 0
        base = top + 1 - self._board.run[pile][top]
        return (
            0
            if base == 1 and self._board.may_fill(codes.WASTE, self._board.face[pile][1])
            else base
        )

    def _is_alive(self, number: int) -> bool:
        pile = 0
        while self._verdicts[number] == _UNJUDGED:
            if pile == self._board.columns:
                self._verdicts[number] = _DEAD
            elif self._base[pile] and self._lives_on_without_base(number, pile):
                self._verdicts[number] = _ALIVE
            pile += 1
        return self._verdicts[number] == _ALIVE

    def _lives_on_without_base(self, number: int, pile: int) -> bool:
        base = self._base[pile]
        number -= (base - self._next_base[pile][base]) * self._stride[pile]
        if self._verdicts[number] == _DEAD:
            return False
        self._count_cards(pile)
        if not self._has_room():
            return False
        self._base[pile] = self._next_base[pile][base]
        is_alive = self._is_alive(number)
        self._base[pile] = base
        return is_alive

    def _count_cards(self, leaving: int) -> None:
        """Count for the moment when that column's base has left, and what it uncovers is unused."""
        for face in range(codes.FACES):
            self._out[face] = self._board.copies
            self._hosts[face] = self._at_hand[face] = self._lying[face] = 0
        for pile in range(self._board.columns):
            for slot in range(1, self._base[pile] + (pile != leaving)):
                self._out[self._face[pile][slot]] -= 1
            if self._base[pile] and pile != leaving:
                self._hosts[self._kind(self._face[pile][self._base[pile]])] += 1
        for suit in range(codes.SUITS):
            self._home[suit] = self._board.copies
            for face in range(codes.make_face(suit, 1), codes.make_face(suit, codes.KING + 1)):
                self._at_hand[self._kind(face)] += self._out[face]

    def _has_room(self) -> bool:
        """Go up the ranks, and find for each kind the fewest cards that must lie in columns."""
        floors = taken = 0
        for pile in range(self._board.columns):
            floors += self._base[pile] == 0
        for rank in range(1, codes.KING + 2):
            for group in range(codes.SUITS):
                if self._guest_groups[group] >= 0:
                    kind = codes.make_face(group, rank)
                    guests = self._lying[codes.make_face(self._guest_groups[group], rank - 1)]
                    wanted = guests - self._hosts[kind]
                    spare = floors if self._board.may_fill(codes.WASTE, kind - 1) else 0
                    if wanted > self._at_hand[kind] + spare:
                        return False
                    taken += max(wanted - self._at_hand[kind], 0)
                    self._lay(kind, min(wanted, self._at_hand[kind]), wanted - spare)
        return taken <= floors

    def _lay(self, kind: int, wanted: int, needed: int) -> None:
        """Lay the cards that have no other place, or as many as are wanted as hosts.

        One that is needed, as no floor could do instead, keeps its suit's higher cards from home.
        """
        stranded = 0
        for suit in range(codes.SUITS):
            face = codes.make_face(suit, codes.rank_of(kind))
            if self._kind(face) == kind and codes.rank_of(kind) <= codes.KING:
                free = min(self._out[face], self._at_hand[kind] - needed)
                self._home[suit] = min(self._home[suit], free)
                stranded += max(self._out[face] - self._in_talon[face] - self._home[suit], 0)
        self._lying[kind] = max(stranded, wanted)

    def _kind(self, face: int) -> int:
        return codes.make_face(self._groups[codes.suit_of(face)], codes.rank_of(face))
