cimport cython

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board
from streets_qt.solver.core.containers cimport KeySet
from streets_qt.solver.core.deadlock cimport Deadlock
from streets_qt.solver.core.moves cimport MoveList

@cython.final
cdef class DepthFirstSearch:
    cdef readonly Board board
    cdef readonly MoveList moves
    cdef Deadlock _deadlock
    cdef KeySet _seen
    cdef readonly long long positions
    cdef readonly bint is_won
    cdef int[::1] _stack, _path, _played
    cdef int _capacity, _stored, _top
    cdef readonly int depth

    cdef void _begin(self) noexcept nogil
    cpdef void run(self, long long positions)
    @cython.locals(is_full=bint)
    cpdef bint is_over(self) noexcept nogil
    cpdef bint is_exhausted(self) noexcept nogil
    cdef bint _can_go_on(self) noexcept nogil
    @cython.locals(larger=KeySet)
    cdef void _grow(self)
    @cython.locals(most=int)
    cdef bint _is_too_deep(self) noexcept nogil
    cdef void _step(self) noexcept nogil
    cdef bint _is_new(self) noexcept nogil
    cdef void _expand(self) noexcept nogil
