cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

cdef int _KEPT

@cython.final
cdef class Crowding:
    cdef int[4] _groups, _guests
    cdef int[105] runs
    cdef uint64_t[2048] _kept_key
    cdef int[2048] _kept_runs
    cdef int[64] _out, _spare
    cdef readonly Board board

    @cython.locals(kept=int)
    cdef void refresh(self) noexcept nogil
    @cython.locals(runs=int)
    cdef int _count_runs(self) noexcept nogil
