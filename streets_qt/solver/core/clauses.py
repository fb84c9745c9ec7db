"""The SAT solver's rules and clauses, and all that follows from them."""

from collections.abc import Sequence
from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.assignment import Assignment
from streets_qt.solver.core.containers import zeros

_ONE: Final = 1  # Compiled, it has 64 bits.
_ROOM: Final = 1 << 22


class Clauses:
    """A rule is three literals, one of which holds at each event. It is applied a word at a time.

    A clause is some atoms, one of which holds. Its first two are watched, and it is in a linked
    list for each. `work` counts the rules and clauses that have been looked at.
    """

    def __init__(self, assignment: Assignment, rules: Sequence[Sequence[int]]) -> None:
        self._assignment = assignment
        self.work = 0
        self.store = zeros("i", _ROOM)
        self.end = 1  # So that 0 is no clause.
        self._watched = zeros("Q", assignment.words * codes.LITERALS)
        self._first_watching = zeros("i", assignment.words * codes.LITERALS * codes.LANES)
        self._first_pair = zeros("i", codes.LITERALS + 1)
        self._pairs = zeros("i", 6 * len(rules) + 1)
        self._index(rules)

    def _index(self, rules: Sequence[Sequence[int]]) -> None:
        """List, for each literal, the pairs of which one must hold wherever it does."""
        pairs: list[list[int]] = [[] for _ in range(2 * self._assignment.variables)]
        for a, b, c in rules:
            pairs[a ^ 1] += b, c
            pairs[b ^ 1] += a, c
            pairs[c ^ 1] += a, b
        at = 0
        for literal, others in enumerate(pairs):
            for other in others:
                self._pairs[at] = other
                at += 1
            self._first_pair[literal + 1] = at

    def is_nearly_full(self) -> bool:
        return self.end > _ROOM // 2

    def begin_clause(self, glue: int) -> None:
        self.store[self.end + codes.CLAUSE_SIZE] = 0
        self.store[self.end + codes.CLAUSE_GLUE] = glue
        self.store[self.end + codes.CLAUSE_IS_USED] = 0

    def add_atom(self, atom: int) -> None:
        self.store[self.end + codes.CLAUSE_ATOMS + self.store[self.end + codes.CLAUSE_SIZE]] = atom
        self.store[self.end + codes.CLAUSE_SIZE] += 1

    def end_clause(self) -> int:
        """Keep the clause that has been written, which has two atoms or more."""
        clause = self.end
        self.end = self.after(clause)
        self._watch(clause, 0)
        self._watch(clause, 1)
        return clause

    def after(self, clause: int) -> int:
        return clause + codes.CLAUSE_ATOMS + self.store[clause + codes.CLAUSE_SIZE]

    def drop_marked(self) -> None:
        """Drop each clause whose glue is negative, or that holds. Nothing may have been decided."""
        clause, end = 1, self.end
        while clause < end:
            self._unwatch(self.store[clause + codes.CLAUSE_ATOMS])
            self._unwatch(self.store[clause + codes.CLAUSE_ATOMS + 1])
            clause = self.after(clause)
        clause = self.end = 1
        while clause < end:
            after = self.after(clause)
            if self.store[clause + codes.CLAUSE_GLUE] >= 0:
                self._keep(clause, after)
            clause = after

    def propagate(self) -> bool:
        """Set all that follows from the rows in the queue. False on a conflict."""
        row = self._assignment.next_row()
        while row:
            lanes = self._assignment.fresh[row]
            self._assignment.fresh[row] = 0
            self.work += 2
            heeded = lanes & self._assignment.heeded_lanes(row >> codes.LITERAL_BITS)
            if heeded and not self._apply_rules(row, heeded):
                return False
            lanes &= self._watched[row ^ 1]
            while lanes:
                if not self._visit(codes.row_atom(row ^ 1, self._assignment.first_lane(lanes))):
                    return False
                lanes &= lanes - 1
            row = self._assignment.next_row()
        return True

    def _apply_rules(self, row: int, lanes: int) -> bool:
        literal = codes.row_literal(row)
        at, end = self._first_pair[literal], self._first_pair[literal + 1]
        self.work += end - at >> 1
        while at < end:
            a, b = row - literal + self._pairs[at], row - literal + self._pairs[at + 1]
            at += 2
            for_a = self._assignment.truth[b ^ 1] & ~self._assignment.truth[a]
            for_b = self._assignment.truth[a ^ 1] & ~self._assignment.truth[b]
            if not lanes & (for_a | for_b):
                continue
            if lanes & for_a and not self._assignment.imply(a, lanes & for_a, row, b ^ 1):
                return False
            for_b &= lanes & ~self._assignment.truth[b]
            if for_b and not self._assignment.imply(b, for_b, row, a ^ 1):
                return False
        return True

    def _visit(self, failed: int) -> bool:
        """Find another atom to watch in each clause that watched this one, or set its last."""
        clause = self._first_watching[failed]
        self._unwatch(failed)
        is_consistent = True
        while clause:
            self.work += 4
            atoms = clause + codes.CLAUSE_ATOMS
            if self.store[atoms] == failed:
                self._swap(atoms, atoms + 1)
                self._swap(clause + codes.CLAUSE_NEXT, clause + codes.CLAUSE_NEXT + 1)
            following = self.store[clause + codes.CLAUSE_NEXT + 1]
            if is_consistent and not self._holds(self.store[atoms]) and not self._rewatch(clause):
                is_consistent = self._assignment.imply_atom(
                    self.store[atoms], codes.BY_CLAUSE, clause
                )
            self._watch(clause, 1)
            clause = following
        return is_consistent

    def _rewatch(self, clause: int) -> bool:
        for at in range(clause + codes.CLAUSE_ATOMS + 2, self.after(clause)):
            if not self._holds(codes.negation(self.store[at])):
                self._swap(clause + codes.CLAUSE_ATOMS + 1, at)
                return True
        return False

    def _holds(self, atom: int) -> bool:
        """This repeats `Assignment.holds`, as a call to another module is never inlined."""
        return self._assignment.truth[codes.atom_row(atom)] >> codes.atom_lane(atom) & 1 != 0

    def _swap(self, one: int, other: int) -> None:
        self.store[one], self.store[other] = self.store[other], self.store[one]

    def _watch(self, clause: int, index: int) -> None:
        atom = self.store[clause + codes.CLAUSE_ATOMS + index]
        self.store[clause + codes.CLAUSE_NEXT + index] = self._first_watching[atom]
        self._first_watching[atom] = clause
        self._watched[codes.atom_row(atom)] |= _ONE << codes.atom_lane(atom)

    def _unwatch(self, atom: int) -> None:
        self._first_watching[atom] = 0
        self._watched[codes.atom_row(atom)] &= ~(_ONE << codes.atom_lane(atom))

    def _keep(self, clause: int, after: int) -> None:
        self.begin_clause(self.store[clause + codes.CLAUSE_GLUE])
        for at in range(clause + codes.CLAUSE_ATOMS, after):
            if self._holds(self.store[at]):
                return
            if not self._holds(codes.negation(self.store[at])):
                self.add_atom(self.store[at])
        self.end_clause()
