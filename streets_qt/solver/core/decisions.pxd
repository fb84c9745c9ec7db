cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.assignment cimport Assignment

cdef uint64_t _ONE, _FIRST_BUMP, _BUMP_GROWTH
cdef int _RESCALE_BITS

@cython.final
cdef class Decisions:
    cdef Assignment _assignment
    cdef uint64_t[::1] _activity, _taken, _was_true
    cdef int[::1] _place, _heap
    cdef uint64_t _bump
    cdef int _size, _unscanned

    cdef void bump(self, int atom) noexcept nogil
    cdef void put_back(self, int atom) noexcept nogil
    cdef void _offer(self, int row, uint64_t lanes) noexcept nogil
    cdef void forget_values(self) noexcept nogil
    cdef void decay(self) noexcept nogil
    @cython.locals(lanes=uint64_t, row=int, step=int)
    cdef void undo_to(self, int steps) noexcept nogil
    @cython.locals(atom=int)
    cdef int next_atom(self) noexcept nogil
    cdef int _most_active(self) noexcept nogil
    @cython.locals(variable=int)
    cdef int _first_open(self) noexcept nogil
    @cython.locals(lanes=uint64_t)
    cdef uint64_t _open_lanes(self, int row) noexcept nogil
    @cython.locals(place=int, child=int)
    cdef int _pop(self) noexcept nogil
    cdef void _sift_up(self, int place, int atom) noexcept nogil
    cdef bint _outranks(self, int atom, int other) noexcept nogil
    cdef void _put(self, int place, int atom) noexcept nogil
