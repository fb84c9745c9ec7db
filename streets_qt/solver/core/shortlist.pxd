cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

cdef int _ROOM

@cython.final
cdef class Shortlist:
    cdef Board board
    cdef uint64_t[8] entries
    cdef int[8] _outlines
    cdef readonly int size

    cdef bint add(self, uint64_t entry) noexcept nogil
    @cython.locals(outline=int, slot=int)
    cdef int _outline(self) noexcept nogil
