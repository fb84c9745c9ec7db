cimport cython
from libc.stdint cimport uint64_t

@cython.final
cdef class Seen:
    cdef Py_ssize_t _slots
    cdef uint64_t[::1] _keys

    @cython.locals(slot=Py_ssize_t)
    cdef bint add(self, uint64_t key_a, uint64_t key_b) noexcept nogil
    cdef void clear(self) noexcept nogil
