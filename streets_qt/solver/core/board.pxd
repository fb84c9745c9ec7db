cimport cython
from libc.stdint cimport uint8_t, uint64_t

from streets_qt.solver.core cimport codes

cdef uint64_t _ALL_BITS, _LARGEST_TAG, _MIX_A, _MIX_B
cdef int _MIX_SHIFT, _CARD_TAG, _WASTE_TAG, _TAG_BITS, _TAG_MASK

cdef uint64_t _mix(uint64_t value, uint64_t factor) noexcept nogil

@cython.final
cdef class Board:
    cdef readonly object rules
    cdef readonly int columns, decks, suits, copies, passes, draw, spaces
    cdef readonly int cards, cards_home, pass_number, longest_line
    cdef readonly bint is_endless, takes_back
    cdef bint _may_skip_draws
    cdef public bint blind, ignores_shuffles, skips_every_draw
    cdef public int played, closed
    cdef int just_laid, just_lifted, home_mask, king, face_down_step, _longest_move
    cdef uint8_t[codes.FACES][codes.FACES] builds
    cdef uint8_t[codes.FACES][codes.SUITS] _safe_height
    cdef short[codes.PILES][codes.SLOTS] face, run, runs
    cdef uint64_t[codes.PILES][codes.SLOTS] hash_a, hash_b
    cdef readonly int[codes.PILES] height
    cdef readonly int[codes.PILES] face_down
    cdef int[codes.FACES] copies_home
    cdef readonly int[codes.SUITS][codes.COPIES] foundation
    cdef uint8_t[codes.SLOTS] _whole_draws
    cdef int[::1] _journal, _undo
    cdef readonly uint64_t key_a, key_b

    @cython.locals(slot=int)
    cpdef void copy(self, Board other) noexcept nogil
    cpdef bint is_won(self) noexcept nogil
    cdef int top(self, int pile) noexcept nogil
    cdef int movable(self, int pile) noexcept nogil
    cdef bint can_lift(self, int face) noexcept nogil
    cdef int next_lift(self, int first) noexcept nogil
    cdef bint is_safe_card(self, int face) noexcept nogil
    cdef bint is_safe_lift(self, int pile, int face) noexcept nogil
    cdef bint may_fill(self, int source, int face) noexcept nogil
    cdef int forced_move(self) noexcept nogil
    cdef bint goes_round(self) noexcept nogil
    cdef bint skips_draws(self) noexcept nogil
    cdef int talon_size(self) noexcept nogil
    cdef int talon_face(self, int place) noexcept nogil
    @cython.locals(ahead=int)
    cdef bint shows_in_this_pass(self, int place) noexcept nogil
    cdef bint shows_in_next_pass(self, int place) noexcept nogil
    cdef bint is_within_reach(self, int place) noexcept nogil
    cdef bint is_blind_draw(self, int move) noexcept nogil
    cdef bint can_draw(self) noexcept nogil
    cdef int draw_move(self) noexcept nogil
    cpdef bint awaits_turn_up(self) noexcept nogil
    cpdef bint has_unseen_cards(self) noexcept nogil
    cdef bint is_unseen(self, int pile, int slot) noexcept nogil
    @cython.locals(count=int, slot=int, other=int)
    cpdef void shuffle_unseen(self, uint64_t seed, int cut) noexcept nogil
    cdef void turn_card(self) noexcept nogil
    cpdef void play(self, int move) noexcept nogil
    @cython.locals(is_due=bint)
    cpdef void play_and_lift(self, int move) noexcept nogil
    @cython.locals(move=int)
    cpdef void lift_safe_cards(self) noexcept nogil
    cpdef void rewind(self, int played) noexcept nogil
    @cython.locals(home=uint64_t)
    cpdef void update_key(self) noexcept nogil
    @cython.locals(tag=uint64_t, base=int)
    cpdef void update_colour_key(self) noexcept nogil
    @cython.locals(base=int)
    cdef int fixed(self, int pile) noexcept nogil
    cdef void push(self, int pile, int face) noexcept nogil
    cdef void set_foundation(self, int suit, int copy, int rank) noexcept nogil
    cdef int _safe_lift(self) noexcept nogil
    cdef bint _refills(self) noexcept nogil
    cdef bint _is_whole_draws(self, int cards) noexcept nogil
    cdef int _from_the_waste(self, int target) noexcept nogil
    cdef void _play_reach(self, int place, int target) noexcept nogil
    cdef bint _splits_a_run(self, int move) noexcept nogil
    cdef int _unseen(self, int pile) noexcept nogil
    cdef void _add_talon_to_key(self, uint64_t tag) noexcept nogil
    @cython.locals(a=uint64_t, b=uint64_t, slot=int, state=int)
    cdef void _add_round_to_key(self, uint64_t tag) noexcept nogil
    @cython.locals(base=int)
    cdef void _add_unshuffled_to_key(self, int pile) noexcept nogil
    @cython.locals(tag=uint64_t)
    cdef uint64_t _foundations_tag(self) noexcept nogil
    cdef void _add_to_key(self, int pile, int top, uint64_t tag) noexcept nogil
    cdef void _transfer(self, int source, int target, int move) noexcept nogil
    cdef void _note(self, int move, int undo) noexcept nogil
    @cython.locals(undo=int)
    cdef void _draw_to(self, int place, int move) noexcept nogil
    @cython.locals(is_lower=bint, source=int, target=int)
    cdef void _set_waste_height(self, int height) noexcept nogil
    cdef bint _turn_up(self, int pile) noexcept nogil
