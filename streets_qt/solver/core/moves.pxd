cimport cython
from libc.stdint cimport uint8_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

@cython.final
cdef class MoveList:
    cdef readonly Board board
    cdef public bint complete
    cdef bint _prunes_take_backs
    cdef int[codes.MOST_COLUMNS + 1][codes.MOST_PIECES + 2] carry_cost
    cdef uint8_t[codes.FACES][codes.FACES] _breaks
    cdef int[codes.MOST_MOVES] move, effort
    cdef int[codes.PILES] _tops
    cdef bint[codes.FACES] _is_useful, _seeks_host
    cdef int[codes.RANKS] _first_ending_in
    cdef int[codes.MOST_COLUMNS] _next_ending_alike
    cdef int[codes.SLOTS] _least_waste, _most_waste
    cdef int count, _first_empty, _empties

    @cython.locals(pieces=int, slot=int)
    cdef int pieces(self, int pile, int count) noexcept nogil
    cdef void refresh(self) noexcept nogil
    cdef void _survey(self) noexcept nogil
    @cython.locals(pieces=int, face=int)
    cdef void _add_moves_from(self, int pile) noexcept nogil
    cdef void _add_builds(self, int source, int count, int face, int effort) noexcept nogil
    cdef void _add_take_backs(self) noexcept nogil
    cdef void _add_take_backs_of(self, int face) noexcept nogil
    cdef bint _is_worth_taking_back(self, int face) noexcept nogil
    cdef void _mark_useful_take_backs(self) noexcept nogil
    cdef void _mark_movable_cards(self, int pile) noexcept nogil
    cdef bint _is_sought(self, int host) noexcept nogil
    cdef bint _hosts_a_run(self, int host) noexcept nogil
    cdef void _add(self, int move, int effort) noexcept nogil
