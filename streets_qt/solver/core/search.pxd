cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board
from streets_qt.solver.core.movelist cimport MoveList
from streets_qt.solver.core.network cimport Network
from streets_qt.solver.core.queues cimport Queues
from streets_qt.solver.core.seen cimport Seen
from streets_qt.solver.core.tree cimport Tree

cdef int _SPARE, _WORST, _DECK

@cython.final
cdef class Search:
    cdef readonly Board board
    cdef readonly MoveList moves
    cdef readonly Network network
    cdef readonly Tree tree
    cdef Seen _seen
    cdef Queues _queues
    cdef readonly int capacity
    cdef readonly long long positions
    cdef readonly bint is_won
    cdef public bint one_step
    cdef public int effort_weight, noise, salt, burst, end_shift
    cdef int _level, _stay, _root_progress, _best_node, _best_move, _best_score

    cpdef void run(self, long long positions)
    cpdef bint is_over(self) noexcept nogil
    @cython.locals(move=int, parent=int, effort=int)
    cdef void _step(self) noexcept nogil
    cdef void _expand(self, int node) noexcept nogil
    @cython.locals(entry=uint64_t)
    cdef void _meet(self, int parent, int move, int effort) noexcept nogil
    cdef void _keep_as_best(self, int node, int move, int score) noexcept nogil
    @cython.locals(jitter=int)
    cdef int _score(self, int effort) noexcept nogil
    cdef int _progress(self) noexcept nogil
    cdef int _stage(self) noexcept nogil
