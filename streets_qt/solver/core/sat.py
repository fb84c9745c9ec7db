"""A SAT solver for formulas that say the same at each of some events, which it puts in order.

It learns a clause from each conflict, as any such solver does. But it takes the rules once for all
events and keeps the order transitive by itself, which makes it quick on the prover's formula.

Most conflicts come in long series at one event. So after a few it *focuses* on that event, and
spares the work at the others until it wants to decide something about them.
"""

from collections.abc import Container, Sequence
from typing import Final

try:
    import cython
except ImportError:
    from streets_qt.solver.core import without_cython as cython

from streets_qt.solver.core import codes
from streets_qt.solver.core.assignment import Assignment
from streets_qt.solver.core.clauses import Clauses
from streets_qt.solver.core.containers import blank, zeros
from streets_qt.solver.core.decisions import Decisions
from streets_qt.solver.core.learning import Learning

_AVERAGE_BITS: Final = 16
_RECENT_BITS: Final = 5
_USUAL_BITS: Final = 12  # The two averages of the glue reach back 2 ** so many conflicts.
_BETWEEN_RESTARTS: Final = 5
_RESTART_PERCENT: Final = 110  # It restarts when the recent glue is so much of the usual.

_CONFLICTS_FOR_A_FOCUS: Final = 5

_FIRST_REDUCTION: Final = 2000
_REDUCTION_DELAY: Final = 100  # Each reduction waits for so many conflicts more than the last.
_GLUE_KEPT: Final = 2
_CREDIT_FOR_USE: Final = 3


class SatSolver:
    """Call `begin`, and then `run` until there is an answer.

    `is_satisfied` says that `assignment` is a model, and `is_refuted` that there is none.
    """

    def __init__(self, events: int, variables: int, rules: Sequence[Sequence[int]]) -> None:
        if 2 * variables > codes.LITERALS or events > codes.MOST_WORDS * codes.LANES:
            raise ValueError("an atom has no room for so many variables or events")
        self.assignment = Assignment(events, variables)
        self.clauses = Clauses(self.assignment, rules)
        self._decisions = Decisions(self.assignment)
        self._learning = Learning(self.assignment, self.clauses, self._decisions)
        self._level_start = zeros("i", (variables + 2 * events) * events + 1)
        self._preferred = zeros("i", events + 1)
        self._preferences = self._last_event = self._conflicts_there = 0
        self._with_rank = blank(codes.LANES)
        self.is_satisfied = self.is_refuted = False
        self.conflicts = self._recent_glue = self._usual_glue = self._last_restart = 0
        self._between_reductions = self._next_reduction = _FIRST_REDUCTION

    def add_clause(self, atoms: Sequence[int]) -> None:
        self._undo_to(0)
        open_atoms: dict[int, None] = {}
        for atom in atoms:
            if self.assignment.holds(atom):
                return
            if not self.assignment.holds(codes.negation(atom)):
                open_atoms[self.assignment.affirmed(atom)] = None
        if len(open_atoms) > 1:
            self.clauses.begin_clause(0)
            for atom in open_atoms:
                self.clauses.add_atom(atom)
            self.clauses.end_clause()
        elif open_atoms:
            self.assignment.imply_atom(min(open_atoms), codes.BY_DECISION, 0)
        else:
            self.is_refuted = True

    def fix(self, literal: int, events: Container[int]) -> None:
        """Make a literal that is not of the order hold at these events, and at no other."""
        for event in range(self.assignment.events):
            atom = codes.make_atom(literal ^ (event not in events), event)
            self.assignment.imply_atom(atom, codes.BY_DECISION, 0)

    def begin(self, preferred: Sequence[int]) -> None:
        """Start afresh but for what was learned, and so most likely come to another model.

        Each preferred atom is made to hold if it can, given those before it. There may be as many
        as there are events.
        """
        self._undo_to(0)
        self._decisions.forget_values()
        self._preferences = len(preferred)
        for index, atom in enumerate(preferred):
            self._preferred[index] = atom
        self.is_satisfied = False

    def run(self, work: int) -> None:
        """Go on, with the GIL released, until `clauses.work` has come to that much."""
        with cython.nogil:
            while self.clauses.work < work and not (self.is_satisfied or self.is_refuted):
                if self.clauses.propagate():
                    self._decide()
                else:
                    self._learn()

    def _decide(self) -> None:
        if self.conflicts >= self._next_reduction or self.clauses.is_nearly_full():
            self._reduce()
        elif self._is_restart_due():
            self._last_restart = self.conflicts
            self._undo_to(self._preferences)
        level = self.assignment.level
        is_free = level >= self._preferences
        atom = self._decisions.next_atom() if is_free else self._preferred[level]
        if self.assignment.focus != codes.NO_EVENT and not (
            atom and self.assignment.concerns_focus(atom)
        ):
            self._decisions.put_back(atom)
            self._end_focus()
        elif atom:
            self._assume(atom)
        else:
            self.is_satisfied = True

    def _assume(self, atom: int) -> None:
        self._level_start[self.assignment.level] = self.assignment.steps
        self.assignment.level += 1
        if not (self.assignment.holds(atom) or self.assignment.holds(codes.negation(atom))):
            self.assignment.imply_atom(atom, codes.BY_DECISION, 0)

    def _is_restart_due(self) -> bool:
        if self.conflicts < self._last_restart + _BETWEEN_RESTARTS:
            return False
        return 100 * self._recent_glue > _RESTART_PERCENT * self._usual_glue

    def _learn(self) -> None:
        self.conflicts += 1
        if self.assignment.level == 0:
            self.is_refuted = True
            return
        self._undo_to(self._learning.analyse(self._preferences))
        self._decisions.decay()
        self._count_conflict_at(self._learning.event())
        self._average_glue(self._learning.glue << _AVERAGE_BITS)
        clause = 0
        if self._learning.size > 1:
            self.clauses.begin_clause(self._learning.glue)
            for index in range(self._learning.size):
                self.clauses.add_atom(codes.negation(self._learning.atoms[index]))
            clause = self.clauses.end_clause()
        self.assignment.imply_atom(codes.negation(self._learning.atoms[0]), codes.BY_CLAUSE, clause)
        if self.clauses.is_nearly_full():
            self._undo_to(0)

    def _count_conflict_at(self, event: int) -> None:
        if event == codes.NO_EVENT or self.assignment.focus != codes.NO_EVENT:
            return
        self._conflicts_there = self._conflicts_there + 1 if event == self._last_event else 1
        self._last_event = event
        if self._conflicts_there == _CONFLICTS_FOR_A_FOCUS:
            self._conflicts_there = 1
            self.assignment.focus = event
            self.assignment.focus_level = self.assignment.level

    def _end_focus(self) -> None:
        """The levels that left something out are undone, so that a model is always whole."""
        self._undo_to(self.assignment.focus_level)
        self.assignment.focus = codes.NO_EVENT

    def _average_glue(self, glue: int) -> None:
        self._recent_glue += glue - self._recent_glue >> _RECENT_BITS
        self._usual_glue += (glue - self._usual_glue) // min(self.conflicts, 1 << _USUAL_BITS)

    def _undo_to(self, level: int) -> None:
        if self.assignment.level > level:
            self._decisions.undo_to(self._level_start[level])
            self.assignment.level = level
            self.assignment.focus_level = min(self.assignment.focus_level, level)

    def _reduce(self) -> None:
        """Forget the worse half of the learned clauses."""
        self._undo_to(0)
        self._between_reductions += _REDUCTION_DELAY
        self._next_reduction = self.conflicts + self._between_reductions
        worst, to_drop = self._median_rank(), 0
        clause = 1
        while clause < self.clauses.end:
            rank = self._rank(clause)
            to_drop ^= rank == worst
            if rank and (rank > worst or (rank == worst and to_drop)):
                self.clauses.store[clause + codes.CLAUSE_GLUE] = -1
            clause = self.clauses.after(clause)
        self.clauses.drop_marked()

    def _median_rank(self) -> int:
        for rank in range(codes.LANES):
            self._with_rank[rank] = 0
        clause, count = 1, 0
        while clause < self.clauses.end:
            self._with_rank[self._rank(clause)] += 2
            count += self._rank(clause) > 0
            clause = self.clauses.after(clause)
        rank = 0
        while count > 0:
            rank += 1
            count -= self._with_rank[rank]
        return rank

    def _rank(self, clause: int) -> int:
        """The lower, the more a clause is worth keeping. One of rank 0 is always kept."""
        glue = self.clauses.store[clause + codes.CLAUSE_GLUE]
        if glue <= _GLUE_KEPT:
            return 0
        is_used = self.clauses.store[clause + codes.CLAUSE_IS_USED]
        return min(glue + _CREDIT_FOR_USE * (1 - is_used), codes.LANES - 1)
