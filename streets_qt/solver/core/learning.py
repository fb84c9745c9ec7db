"""Tracing a conflict of the SAT solver back to its causes."""

from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.assignment import Assignment
from streets_qt.solver.core.clauses import Clauses
from streets_qt.solver.core.containers import zeros
from streets_qt.solver.core.decisions import Decisions

_ONE: Final = 1  # Compiled, it has 64 bits.
_DEEPEST_CHECK: Final = 50


class Learning:
    """Finds a few `atoms` that cannot all hold, of which only the first is of the latest level.

    That is the first unique implication point. `glue` counts their levels, but for those of the
    preferred atoms.
    """

    def __init__(self, assignment: Assignment, clauses: Clauses, decisions: Decisions) -> None:
        self._assignment = assignment
        self._clauses = clauses
        self._decisions = decisions
        most = assignment.variables * assignment.events + 1
        self.atoms = zeros("i", most)
        self.size = self.glue = 0
        self._marked = zeros("Q", assignment.words * codes.LITERALS)  # These follow from `atoms`,
        self._refuted = zeros("Q", assignment.words * codes.LITERALS)  # and these do not.
        self._touched = zeros("i", most)
        self._touches = self._open = self._conflicts = 0
        self._last_conflict_at = zeros("i", most)  # By level.

    def analyse(self, preferences: int) -> int:
        """Trace the failed step back. Gives the level of the second atom, which is the highest."""
        self.size, self._open = 1, 0
        step, atom = 0, self._first_atom(0, self._assignment.lanes[0])
        self._meet(self._assignment.affirmed(codes.negation(atom)))
        while step == 0 or self._open:
            self._meet_causes(step, atom)
            step = self._last_marked_step(step or self._assignment.steps - 1)
            atom = self._first_atom(step, self._marked[self._assignment.row[step]])
            self._marked[codes.atom_row(atom)] ^= _ONE << codes.atom_lane(atom)
            self._open -= 1
        self.atoms[0] = atom
        self._count_levels(preferences)
        self._drop_needless_atoms()
        self._clear()
        return self._put_highest_second()

    def event(self) -> int:
        """The event of the last of the atoms that is not of the order, if there is one."""
        for index in range(self.size - 1, -1, -1):
            if not self._assignment.is_order(self.atoms[index]):
                return codes.atom_event(self.atoms[index])
        return codes.NO_EVENT

    def _first_atom(self, step: int, among: int) -> int:
        lane = self._assignment.first_lane(self._assignment.lanes[step] & among)
        return codes.row_atom(self._assignment.row[step], lane)

    def _last_marked_step(self, step: int) -> int:
        while not self._assignment.lanes[step] & self._marked[self._assignment.row[step]]:
            step -= 1
        return step

    def _count_causes(self, step: int) -> int:
        reason = self._assignment.reason[step]
        if reason == codes.BY_CLAUSE:
            return self._clauses.store[self._assignment.detail[step] + codes.CLAUSE_SIZE] - 1
        return 2 if reason >= 0 else 3 if reason == codes.BY_ORDER else 0

    def _cause(self, step: int, atom: int, index: int) -> int:
        """One of the atoms from which a step gave this one."""
        reason, detail = self._assignment.reason[step], self._assignment.detail[step]
        if reason == codes.BY_CLAUSE:
            cause = codes.negation(self._clauses.store[detail + codes.CLAUSE_ATOMS + 1 + index])
        elif reason >= 0:
            cause = (detail if index else reason) + codes.atom_lane(atom)
        elif index == 0:
            cause = codes.precedes(codes.atom_subject(atom), codes.atom_subject(detail))
        elif index == 1:
            cause = codes.precedes(codes.atom_event(detail), codes.atom_event(atom))
        else:
            cause = detail
        return self._assignment.affirmed(cause)

    def _meet_causes(self, step: int, atom: int) -> None:
        if self._assignment.reason[step] == codes.BY_CLAUSE:
            self._clauses.store[self._assignment.detail[step] + codes.CLAUSE_IS_USED] = 1
        for index in range(self._count_causes(step)):
            self._meet(self._cause(step, atom, index))

    def _meet(self, atom: int) -> None:
        if self._marked[codes.atom_row(atom)] >> codes.atom_lane(atom) & 1:
            return
        level = self._level_of(atom)
        if level == 0:
            return
        self._mark(atom, True)
        self._decisions.bump(atom)
        if level == self._assignment.level:
            self._open += 1
        else:
            self.atoms[self.size] = atom
            self.size += 1

    def _count_levels(self, preferences: int) -> None:
        self._conflicts += 1
        self.glue = 1
        for index in range(1, self.size):
            level = self._level_of(self.atoms[index])
            self.glue += level > preferences and self._last_conflict_at[level] != self._conflicts
            self._last_conflict_at[level] = self._conflicts

    def _drop_needless_atoms(self) -> None:
        found, self.size = self.size, 1
        for index in range(1, found):
            atom = self.atoms[index]
            if not self._causes_follow(self._assignment.step_of(atom), atom, 0):
                self.atoms[self.size] = atom
                self.size += 1

    def _causes_follow(self, step: int, atom: int, depth: int) -> bool:
        for index in range(self._count_causes(step)):
            if not self._follows(self._cause(step, atom, index), depth + 1):
                return False
        return self._assignment.reason[step] != codes.BY_DECISION

    def _follows(self, atom: int, depth: int) -> bool:
        """Whether an atom follows from the others that were found."""
        row, lane = codes.atom_row(atom), codes.atom_lane(atom)
        if (self._marked[row] | self._refuted[row]) >> lane & 1:
            return self._marked[row] >> lane & 1 != 0
        step = self._assignment.step_of(atom)
        level = self._assignment.step_level[step]
        if level == 0 or depth > _DEEPEST_CHECK or self._last_conflict_at[level] != self._conflicts:
            return level == 0
        follows = self._causes_follow(step, atom, depth)
        self._mark(atom, follows)
        return follows

    def _mark(self, atom: int, follows: bool) -> None:
        if follows:
            self._marked[codes.atom_row(atom)] |= _ONE << codes.atom_lane(atom)
        else:
            self._refuted[codes.atom_row(atom)] |= _ONE << codes.atom_lane(atom)
        self._touched[self._touches] = codes.atom_row(atom)
        self._touches += 1

    def _clear(self) -> None:
        for index in range(self._touches):
            self._marked[self._touched[index]] = self._refuted[self._touched[index]] = 0
        self._touches = 0

    def _put_highest_second(self) -> int:
        highest = 0
        for index in range(1, self.size):
            level = self._level_of(self.atoms[index])
            if level > highest:
                highest = level
                self.atoms[1], self.atoms[index] = self.atoms[index], self.atoms[1]
        return highest

    def _level_of(self, atom: int) -> int:
        return self._assignment.step_level[self._assignment.step_of(atom)]
