cimport cython

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.assignment cimport Assignment
from streets_qt.solver.core.clauses cimport Clauses
from streets_qt.solver.core.decisions cimport Decisions
from streets_qt.solver.core.learning cimport Learning

cdef int _AVERAGE_BITS, _RECENT_BITS, _USUAL_BITS, _GLUE_KEPT, _CREDIT_FOR_USE
cdef int _BETWEEN_RESTARTS, _RESTART_PERCENT, _FIRST_REDUCTION, _REDUCTION_DELAY
cdef int _CONFLICTS_FOR_A_FOCUS

@cython.final
cdef class SatSolver:
    cdef int[codes.LANES] _with_rank
    cdef readonly Assignment assignment
    cdef readonly Clauses clauses
    cdef Decisions _decisions
    cdef Learning _learning
    cdef int[::1] _level_start, _preferred
    cdef readonly bint is_satisfied, is_refuted
    cdef readonly long long conflicts
    cdef long long _recent_glue, _usual_glue, _last_restart, _between_reductions, _next_reduction
    cdef int _preferences, _last_event, _conflicts_there

    cpdef void run(self, long long work)
    @cython.locals(atom=int, is_free=bint)
    cdef void _decide(self) noexcept nogil
    cdef void _assume(self, int atom) noexcept nogil
    cdef bint _is_restart_due(self) noexcept nogil
    @cython.locals(clause=int)
    cdef void _learn(self) noexcept nogil
    cdef void _count_conflict_at(self, int event) noexcept nogil
    cdef void _end_focus(self) noexcept nogil
    cdef void _average_glue(self, long long glue) noexcept nogil
    cdef void _undo_to(self, int level) noexcept nogil
    @cython.locals(clause=int, to_drop=int)
    cdef void _reduce(self) noexcept nogil
    @cython.locals(clause=int, count=int, rank=int)
    cdef int _median_rank(self) noexcept nogil
    cdef int _rank(self, int clause) noexcept nogil
