cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board
from streets_qt.solver.core.movelist cimport MoveList

cdef int _TO_EMPTY, _TO_HOME, _TURN_WASTE, _DRAW, _TAKE_BACK, _BLOCKED, _NEEDLESS
cdef int _AT_HOME, _MOST_WAITING, FAILED

@cython.final
cdef class Script:
    cdef readonly Board board
    cdef MoveList _rules
    cdef readonly int capacity
    cdef int count, effort, _waiting_count
    cdef int[::1] steps, moves
    cdef int[128] eager, _slot, _first_slot
    cdef int[1470] _card
    cdef int[8] _waiting
    cdef uint64_t _end_a, _end_b

    cdef int replay(self, int[::1] steps, int count) noexcept nogil
    cdef bint is_detour(self, int step) noexcept nogil
    cdef bint is_lift(self, int step) noexcept nogil
    cdef bint _has_arrived(self) noexcept nogil
    cdef void _reset(self) noexcept nogil
    cdef void _play_waiting_steps(self) noexcept nogil
    cdef void _stop_waiting(self, int done) noexcept nogil
    cdef void _lift_ready_cards(self) noexcept nogil
    cdef int _move_for(self, int step) noexcept nogil
    cdef int _stock_move(self, int card, int goal) noexcept nogil
    cdef bint _lies_on(self, int card, int goal) noexcept nogil
    cdef int _landing(self, int start, int face, int goal) noexcept nogil
    cdef int _moved_card(self, int move) noexcept nogil
    cdef void _play(self, int move, int card) noexcept nogil
    cdef int _goal(self, int move) noexcept nogil
    cdef int _effort(self, int source, int target, int count) noexcept nogil
    cdef void _lay(self, int card, int pile, int index) noexcept nogil
