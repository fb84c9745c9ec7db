cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

cdef int _KEPT

@cython.final
cdef class DeadEnd:
    cdef int[4] _groups, _guests
    cdef int[64] _out, _columns, _lying, _spare
    cdef uint64_t[1024] _passed
    cdef Board board

    cpdef bint is_dead(self) noexcept nogil
    @cython.locals(key=uint64_t, kept=int)
    cdef bint is_newly_dead(self) noexcept nogil
    cdef void _survey(self) noexcept nogil
    @cython.locals(in_use=int, left=int)
    cdef int _columns_left(self) noexcept nogil
