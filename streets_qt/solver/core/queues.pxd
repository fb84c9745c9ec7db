cimport cython
from libc.stdint cimport uint64_t

cdef int LEVELS

@cython.final
cdef class Queues:
    cdef uint64_t[::1] _entry
    cdef int[::1] _child, _sibling
    cdef int[512] _root
    cdef int added, waiting

    cdef void clear(self) noexcept nogil
    cdef bint is_empty(self, int level) noexcept nogil
    cdef int next_level(self, int level) noexcept nogil
    cdef void push(self, int level, uint64_t entry) noexcept nogil
    cdef uint64_t pop(self, int level) noexcept nogil
    cdef int _meld_pairs(self, int first) noexcept nogil
    cdef int _meld_all(self, int first) noexcept nogil
    cdef int _meld(self, int one, int other) noexcept nogil
