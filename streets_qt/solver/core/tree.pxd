cimport cython
from libc.stdint cimport uint8_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

cdef int _LARGEST_BOARD, _BYTES_A_NODE

@cython.final
cdef class Tree:
    cdef Board board
    cdef int _room
    cdef public int size
    cdef uint8_t[::1] _bytes
    cdef int[::1] _start, _parent, _move, effort

    cdef bint is_full(self) noexcept nogil
    cpdef int add(self, int parent, int move, int effort) noexcept nogil
    cpdef void restore(self, int node) noexcept nogil
    @cython.locals(index=int)
    cdef int _save_pile(self, int pile, int at) noexcept nogil
    @cython.locals(index=int, same=int)
    cdef int _restore_pile(self, int pile, int at) noexcept nogil
