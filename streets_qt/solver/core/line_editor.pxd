cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board
from streets_qt.solver.core.moves cimport MoveList
from streets_qt.solver.core.tree cimport Tree

cdef int _BLOCKED, _NEEDLESS, _FAILED, _LONGEST_DELAY, _MOST_MOVES_A_STEP

cdef bint _is_detour(int step) noexcept nogil

@cython.final
cdef class Script:
    cdef readonly Board board
    cdef MoveList _move_list
    cdef readonly int capacity
    cdef int count, move_count, effort, _waiting_count
    cdef int[::1] steps, moves
    cdef int[codes.CARD_CODES] eager, early_step, _pile, _slot, _first_pile, _first_slot
    cdef int[codes.PILES][codes.SLOTS] _card
    cdef int[codes.MOST_WAITING_STEPS] _waiting
    cdef uint64_t _end_a, _end_b

    cdef bint starts_in_talon(self, int card) noexcept nogil
    cdef int replay(self, int[::1] steps, int count) noexcept nogil
    cdef bint _has_arrived(self) noexcept nogil
    cdef void _reset(self) noexcept nogil
    cdef void _play_waiting_steps(self) noexcept nogil
    cdef void _stop_waiting(self, int done) noexcept nogil
    @cython.locals(move=int)
    cdef void _play_ready_cards(self) noexcept nogil
    cdef int _ready_move(self) noexcept nogil
    cdef int _early_move(self) noexcept nogil
    @cython.locals(is_in_round=bint)
    cdef int _move_for(self, int step) noexcept nogil
    cdef int _place(self, int card) noexcept nogil
    cdef int _draw_towards(self, int card, int goal) noexcept nogil
    cdef int _turn_of_the_waste(self, int pass_number) noexcept nogil
    cdef int _draw_of(self, int card, int pass_number) noexcept nogil
    cdef int _take_back_of(self, int card, int goal) noexcept nogil
    cdef int _move_of(self, int card, int goal) noexcept nogil
    cdef bint _is_home(self, int card) noexcept nogil
    cdef bint _lies_on(self, int card, int goal) noexcept nogil
    cdef int _landing(self, int source, int face, int pieces, int goal) noexcept nogil
    cdef int _carry_cost(self, int target, int pieces) noexcept nogil
    @cython.locals(card=int)
    cdef int _moved_card(self, int move) noexcept nogil
    cdef void _play(self, int move, int card) noexcept nogil
    @cython.locals(goal=int)
    cdef int _goal(self, int move) noexcept nogil
    cdef void _track_cards(self, int move, int card) noexcept nogil
    cdef void _put(self, int card, int pile, int slot) noexcept nogil

@cython.final
cdef class Editor:
    cdef Script _script
    cdef Tree _start
    cdef int[::1] _steps, _moves, _trial
    cdef readonly int count, effort
    cdef int _move_count

    cpdef void edit(self, int first, int last)
    cdef bint _improve(self, int index) noexcept nogil
    cdef void _lift_sooner(self, int card) noexcept nogil
    @cython.locals(later=int)
    cdef bint _saves_draws(self, int index) noexcept nogil
    cdef bint _put_off(self, int index, int later) noexcept nogil
    cdef bint _leave_out(self, int one, int other) noexcept nogil
    cdef bint _go_straight(self, int parking, int later) noexcept nogil
    cdef int _next_step_of(self, int card, int index) noexcept nogil
    cdef int _copy_without(self, int one, int other) noexcept nogil
    cdef bint _keep_if_within(self, int count, int effort) noexcept nogil
