cimport cython
from libc.stdint cimport uint8_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

@cython.final
cdef class Tree:
    cdef Board _board
    cdef int _room
    cdef readonly int size
    cdef uint8_t[::1] _bytes
    cdef int[::1] _start, _parent, _move, effort

    cdef bint is_full(self) noexcept nogil
    cdef int add(self, int parent, int move, int effort) noexcept nogil
    cpdef void restore(self, int node) noexcept nogil
    cdef list path(self, int node)
    cdef int _save_foundations(self, int at) noexcept nogil
    cdef int _restore_foundations(self, int at) noexcept nogil
    @cython.locals(slot=int)
    cdef int _save_pile(self, int pile, int at) noexcept nogil
    @cython.locals(slot=int, same=int)
    cdef int _restore_pile(self, int pile, int at) noexcept nogil
