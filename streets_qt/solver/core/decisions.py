"""Which atom the SAT solver decides next."""

from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.assignment import Assignment
from streets_qt.solver.core.containers import zeros

_ONE: Final = 1  # Compiled, it has 64 bits.
_FIRST_BUMP: Final = 1 << 10
_BUMP_GROWTH: Final = 14  # Each conflict counts for one part in so many more than the last.
_RESCALE_BITS: Final = 44


class Decisions:
    """Takes the atom that was most active in recent conflicts, with the value that it last had.

    An atom and its negation share one place in the heap, under the lower of their numbers. Those
    that were never in a conflict are not in the heap, and are decided last. A conflict counts
    twice for an atom of the order, since the other atoms mostly follow from those.
    """

    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        rows = assignment.words * codes.LITERALS
        self._activity = zeros("Q", rows * codes.LANES)
        self._place = zeros("i", rows * codes.LANES)  # In the heap, from 1.
        self._heap = zeros("i", assignment.variables * assignment.events + 2)
        self._size = 0
        self._taken = zeros("Q", rows)  # The lanes that have left the heap.
        self._was_true = zeros("Q", rows)
        self._bump = _FIRST_BUMP
        self._unscanned = 0

    def bump(self, atom: int) -> None:
        if self._assignment.is_order(atom) and codes.atom_subject(atom) > codes.atom_event(atom):
            atom = codes.precedes(codes.atom_event(atom), codes.atom_subject(atom))
        atom &= ~codes.LANES
        self._activity[atom] += self._bump * (1 + self._assignment.is_order(atom))
        if self._place[atom]:
            self._sift_up(self._place[atom], atom)
        else:
            self._taken[codes.atom_row(atom)] |= _ONE << codes.atom_lane(atom)

    def decay(self) -> None:
        self._bump += self._bump // _BUMP_GROWTH
        if self._bump >> _RESCALE_BITS >= _FIRST_BUMP:
            self._bump >>= _RESCALE_BITS
            for variable in range(self._assignment.variables):
                for event in range(self._assignment.events):
                    self._activity[codes.make_atom(2 * variable, event)] >>= _RESCALE_BITS

    def undo_to(self, steps: int) -> None:
        """Undo the later steps, and offer their atoms again."""
        self._unscanned = 0
        for step in range(steps, self._assignment.steps):
            row, lanes = self._assignment.row[step], self._assignment.lanes[step]
            self._was_true[row] |= lanes
            self._was_true[row ^ 1] &= ~lanes
            self._offer(row & ~1, lanes)
        self._assignment.undo_to(steps)

    def put_back(self, atom: int) -> None:
        """Offer an atom again that `next_atom` gave, and that was left open."""
        self._offer(codes.atom_row(atom) & ~1, _ONE << codes.atom_lane(atom))

    def forget_values(self) -> None:
        for variable in range(self._assignment.variables):
            for word in range(self._assignment.words):
                self._was_true[codes.make_row(2 * variable, word)] = 0

    def next_atom(self) -> int:
        """Gives 0 once every atom has a value."""
        atom = self._most_active() or self._first_open()
        if not atom or self._was_true[codes.atom_row(atom)] >> codes.atom_lane(atom) & 1:
            return atom
        return codes.negation(atom)

    def _offer(self, row: int, lanes: int) -> None:
        lanes &= self._taken[row]
        self._taken[row] ^= lanes
        while lanes:
            self._size += 1
            self._sift_up(self._size, codes.row_atom(row, self._assignment.first_lane(lanes)))
            lanes &= lanes - 1

    def _most_active(self) -> int:
        while self._size:
            atom = self._pop()
            if self._open_lanes(codes.atom_row(atom)) >> codes.atom_lane(atom) & 1:
                return atom
        return 0

    def _first_open(self) -> int:
        while self._unscanned < self._assignment.variables * self._assignment.words:
            variable = self._unscanned // self._assignment.words
            row = codes.make_row(2 * variable, self._unscanned - variable * self._assignment.words)
            if variable and self._open_lanes(row):
                return codes.row_atom(row, self._assignment.first_lane(self._open_lanes(row)))
            self._unscanned += 1
        return 0

    def _open_lanes(self, row: int) -> int:
        lanes = self._assignment.truth[row - codes.row_literal(row) + 2 * codes.TRUE_VARIABLE]
        return lanes & ~(self._assignment.truth[row] | self._assignment.truth[row ^ 1])

    def _pop(self) -> int:
        atom, last = self._heap[1], self._heap[self._size]
        self._size -= 1
        place, child = 1, 2
        while child <= self._size:
            child += child < self._size and self._outranks(self._heap[child + 1], self._heap[child])
            if not self._outranks(self._heap[child], last):
                break
            self._put(place, self._heap[child])
            place, child = child, 2 * child
        self._put(place, last)
        self._place[atom] = 0
        self._taken[codes.atom_row(atom)] |= _ONE << codes.atom_lane(atom)
        return atom

    def _sift_up(self, place: int, atom: int) -> None:
        while place > 1 and self._outranks(atom, self._heap[place >> 1]):
            self._put(place, self._heap[place >> 1])
            place >>= 1
        self._put(place, atom)

    def _outranks(self, atom: int, other: int) -> bool:
        return self._activity[atom] > self._activity[other]

    def _put(self, place: int, atom: int) -> None:
        self._heap[place] = atom
        self._place[atom] = place
