cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.assignment cimport Assignment

cdef uint64_t _ONE
cdef int _ROOM

@cython.final
cdef class Clauses:
    cdef Assignment _assignment
    cdef readonly long long work
    cdef int[::1] store, _first_watching, _first_pair, _pairs
    cdef uint64_t[::1] _watched
    cdef int end

    @cython.locals(at=int, literal=int, a=int, b=int, c=int)
    cdef void _index(self, rules)
    cdef bint is_nearly_full(self) noexcept nogil
    cdef void begin_clause(self, int glue) noexcept nogil
    cdef void add_atom(self, int atom) noexcept nogil
    cdef int end_clause(self) noexcept nogil
    cdef int after(self, int clause) noexcept nogil
    @cython.locals(clause=int)
    cdef void drop_marked(self) noexcept nogil
    @cython.locals(lanes=uint64_t, heeded=uint64_t)
    cdef bint propagate(self) noexcept nogil
    @cython.locals(at=Py_ssize_t, a=Py_ssize_t, b=Py_ssize_t, for_a=uint64_t, for_b=uint64_t)
    cdef bint _apply_rules(self, int row, uint64_t lanes) noexcept nogil
    @cython.locals(is_consistent=bint, atoms=int)
    cdef bint _visit(self, int failed) noexcept nogil
    @cython.locals(at=int)
    cdef bint _rewatch(self, int clause) noexcept nogil
    cdef bint _holds(self, int atom) noexcept nogil
    cdef void _swap(self, int one, int other) noexcept nogil
    cdef void _watch(self, int clause, int index) noexcept nogil
    cdef void _unwatch(self, int atom) noexcept nogil
    @cython.locals(at=int)
    cdef void _keep(self, int clause, int after) noexcept nogil
