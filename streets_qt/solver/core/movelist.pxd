cimport cython

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

cdef int _MOST_MOVES

@cython.final
cdef class MoveList:
    cdef readonly Board board
    cdef public bint complete
    cdef int[208] carry_cost
    cdef int[384] move, effort
    cdef int[13] _tops
    cdef bint[64] _is_useful, _seeks_host
    cdef int[16] _first_ending_in
    cdef int[12] _next_ending_alike
    cdef int count, _empty, _empties

    cdef void refresh(self) noexcept nogil
    cdef int movable(self, int pile) noexcept nogil
    cdef void _survey(self) noexcept nogil
    cdef void _add_moves_to_columns(self, int pile) noexcept nogil
    cdef void _add_builds(self, int start, int face, int effort) noexcept nogil
    cdef void _add_take_backs(self) noexcept nogil
    cdef void _mark_useful_take_backs(self) noexcept nogil
    cdef bint _is_sought(self, int host) noexcept nogil
    cdef bint _hosts_a_run(self, int host) noexcept nogil
    cdef void _add(self, int move, int effort) noexcept nogil
