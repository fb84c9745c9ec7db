cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.assignment cimport Assignment
from streets_qt.solver.core.clauses cimport Clauses
from streets_qt.solver.core.decisions cimport Decisions

cdef uint64_t _ONE
cdef int _DEEPEST_CHECK

@cython.final
cdef class Learning:
    cdef Assignment _assignment
    cdef Clauses _clauses
    cdef Decisions _decisions
    cdef int[::1] atoms, _touched, _last_conflict_at
    cdef uint64_t[::1] _marked, _refuted
    cdef int size, glue, _touches, _open, _conflicts

    @cython.locals(step=int)
    cdef int analyse(self, int preferences) noexcept nogil
    cdef int event(self) noexcept nogil
    cdef int _first_atom(self, int step, uint64_t among) noexcept nogil
    cdef int _last_marked_step(self, int step) noexcept nogil
    cdef int _count_causes(self, int step) noexcept nogil
    @cython.locals(cause=int)
    cdef int _cause(self, int step, int atom, int index) noexcept nogil
    cdef void _meet_causes(self, int step, int atom) noexcept nogil
    cdef void _meet(self, int atom) noexcept nogil
    @cython.locals(index=int)
    cdef void _count_levels(self, int preferences) noexcept nogil
    @cython.locals(index=int)
    cdef void _drop_needless_atoms(self) noexcept nogil
    cdef bint _causes_follow(self, int step, int atom, int depth) noexcept nogil
    @cython.locals(follows=bint)
    cdef bint _follows(self, int atom, int depth) noexcept nogil
    cdef void _mark(self, int atom, bint follows) noexcept nogil
    cdef void _clear(self) noexcept nogil
    @cython.locals(highest=int, index=int)
    cdef int _put_highest_second(self) noexcept nogil
    cdef int _level_of(self, int atom) noexcept nogil
