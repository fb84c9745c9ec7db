cimport cython
from libc.stdint cimport uint64_t

@cython.final
cdef class Queues:
    cdef uint64_t[::1] _entry
    cdef int[::1] _child, _sibling, _root
    cdef int _queues, added, waiting

    cdef void clear(self) noexcept nogil
    cdef bint is_empty(self, int queue) noexcept nogil
    cdef int next_in_use(self, int queue) noexcept nogil
    cdef void push(self, int queue, uint64_t entry) noexcept nogil
    cdef uint64_t pop(self, int queue) noexcept nogil
    cdef int _meld_pairs(self, int first) noexcept nogil
    cdef int _meld_all(self, int first) noexcept nogil
    cdef int _meld(self, int one, int other) noexcept nogil

@cython.final
cdef class KeySet:
    cdef readonly Py_ssize_t capacity
    cdef Py_ssize_t _slots, free
    cdef uint64_t[::1] _keys

    @cython.locals(slot=Py_ssize_t)
    cdef bint add(self, uint64_t key_a, uint64_t key_b) noexcept nogil
    cdef void add_all(self, KeySet other) noexcept nogil
    cdef void clear(self) noexcept nogil
