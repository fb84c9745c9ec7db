cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

@cython.final
cdef class DeadEnd:
    cdef int[codes.SUITS] _groups, _guests
    cdef int[codes.FACES] _out, _columns, _lying, _spare
    cdef uint64_t[codes.CACHED_LIVE_POSITIONS] _alive
    cdef bint _applies
    cdef Board _board

    cpdef bint is_dead(self) noexcept nogil
    @cython.locals(key=uint64_t, cached=int)
    cdef bint is_newly_dead(self) noexcept nogil
    cdef void _survey(self) noexcept nogil
    cdef void _discount_hosts_at_home(self) noexcept nogil
    @cython.locals(in_use=int, left=int)
    cdef int _columns_left(self) noexcept nogil
    @cython.locals(home=int)
    cdef void _count_spare_places(self) noexcept nogil
