cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board
from streets_qt.solver.core.dead_end cimport DeadEnd
from streets_qt.solver.core.evaluation cimport Evaluation
from streets_qt.solver.core.movelist cimport MoveList
from streets_qt.solver.core.queues cimport Queues
from streets_qt.solver.core.seen cimport Seen
from streets_qt.solver.core.shortlist cimport Shortlist
from streets_qt.solver.core.tree cimport Tree

cdef int _SPARE, _WORST

@cython.final
cdef class Search:
    cdef readonly Board board
    cdef readonly MoveList moves
    cdef readonly Evaluation evaluation
    cdef readonly Tree tree
    cdef readonly Shortlist shortlist
    cdef DeadEnd _dead_end
    cdef Seen _seen
    cdef Queues _queues
    cdef readonly int capacity, furthest
    cdef readonly long long positions
    cdef long long _improved
    cdef readonly bint is_won
    cdef public bint one_step
    cdef public int patience, burst, effort_weight, noise, salt
    cdef int _level, _stay, _root_progress

    cpdef void begin(self) noexcept nogil
    cpdef void run(self, long long positions)
    cdef void advance(self, long long positions) noexcept nogil
    cpdef bint is_over(self) noexcept nogil
    cpdef void go_to(self, int choice) noexcept nogil
    @cython.locals(move=int, parent=int, effort=int)
    cdef void _step(self) noexcept nogil
    cdef void _expand(self, int node) noexcept nogil
    cdef void _meet(self, uint64_t entry) noexcept nogil
    @cython.locals(entry=uint64_t, score=int, jitter=int)
    cdef uint64_t _entry(self, int parent, int move, int effort) noexcept nogil
    cdef void _consider(self, uint64_t entry) noexcept nogil
    cdef bint _is_dead(self) noexcept nogil
    cdef int _progress(self) noexcept nogil
    cdef int _stage(self) noexcept nogil
