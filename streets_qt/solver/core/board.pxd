cimport cython
from libc.stdint cimport uint8_t, uint64_t

from streets_qt.solver.core cimport codes

cdef uint64_t _ALL_BITS, _ONE, _MIX_A, _MIX_B
cdef int _TURNED_UP, _PILES, _JOURNAL

cdef uint64_t _mix(uint64_t value, uint64_t factor) noexcept nogil

@cython.final
cdef class Board:
    cdef readonly int columns, passes, cards_home, pass_number
    cdef readonly bint takes_back, runs_move_whole
    cdef public bint blind
    cdef public int played
    cdef uint8_t[4096] builds
    cdef int[16] safe_margin
    cdef short[1470] face, run, breaks
    cdef uint64_t[1470] beneath, hash_a, hash_b
    cdef readonly int[14] height
    cdef int[14] face_down
    cdef int[64] copies_home
    cdef int[8] foundation
    cdef int[256] journal
    cdef readonly uint64_t key_a, key_b

    cpdef bint is_won(self) noexcept nogil
    cdef int top(self, int pile) noexcept nogil
    cdef bint can_lift(self, int face) noexcept nogil
    cdef bint is_safe_lift(self, int face) noexcept nogil
    cpdef bint can_draw(self) noexcept nogil
    cpdef bint awaits_turn_up(self) noexcept nogil
    cpdef void turn_up(self) noexcept nogil
    cpdef void play(self, int move) noexcept nogil
    @cython.locals(source=int)
    cdef void play_and_lift(self, int move) noexcept nogil
    cpdef void lift_safe_cards(self) noexcept nogil
    cpdef void rewind(self, int played) noexcept nogil
    @cython.locals(key_a=uint64_t, key_b=uint64_t)
    cpdef void update_key(self) noexcept nogil
    cdef void push(self, int pile, int face) noexcept nogil
    cdef void set_foundation(self, int slot, int rank) noexcept nogil
    cdef void _transfer(self, int source, int target, int count, int face) noexcept nogil
    cdef void _turn_over(self, int source, int target) noexcept nogil
    cdef bint _turn_up(self, int pile) noexcept nogil
