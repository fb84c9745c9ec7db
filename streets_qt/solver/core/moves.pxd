cimport cython
from libc.stdint cimport uint8_t, uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

cdef uint64_t _ONE, _EVERY_FACE

@cython.final
cdef class MoveList:
    cdef readonly Board board
    cdef public bint complete, counts_draws, splits_for_a_purpose
    cdef readonly bint has_skipped_a_split
    cdef bint _take_backs_wait
    cdef int[codes.MOST_COLUMNS + 1][codes.MOST_PIECES + 2] carry_cost
    cdef uint8_t[codes.FACES][codes.FACES] _breaks
    cdef int[codes.MOST_MOVES] move, effort
    cdef int[codes.PILES] _tops
    cdef uint64_t[codes.SUITS] _host_aces, _hostless
    cdef uint64_t _seekers, _movable, _covered, _open, _ends, _in_reach, _wanted_down, _wanted_home
    cdef int[codes.RANKS] _first_ending_in
    cdef int[codes.MOST_COLUMNS] _next_ending_alike
    cdef int[codes.SLOTS] _places
    cdef int count, _first_empty, _empties, _reaches, _sure_move

    @cython.locals(pieces=int, slot=int)
    cdef int pieces(self, int pile, int count) noexcept nogil
    cdef void refresh(self) noexcept nogil
    @cython.locals(may_draw=bint)
    cdef void _add_every_move(self) noexcept nogil
    cdef void _survey(self) noexcept nogil
    @cython.locals(pieces=int, face=int, may_fill=bint, into_space=int, fewest=int, count=int)
    cdef void _add_moves_from(self, int pile) noexcept nogil
    @cython.locals(count=int, spare=int, fits_a_space=bint)
    cdef int _fewest_worth_moving(self, int pile, int run) noexcept nogil
    cdef bint _has_host(self, int face) noexcept nogil
    @cython.locals(above=int, count=int)
    cdef void _add_moves_but_shuffles(self, int pile) noexcept nogil
    cdef void _add_lift_from_a_run(self, int pile, int depth, int face, int above) noexcept nogil
    @cython.locals(place=int, last=int)
    cdef void _find_places_within_reach(self) noexcept nogil
    cdef void _note_place(self, int place) noexcept nogil
    @cython.locals(drawing=int)
    cdef void _add_reaches(self) noexcept nogil
    @cython.locals(effort=int)
    @cython.locals(place=int)
    cdef void _add_open_cards(self) noexcept nogil
    @cython.locals(comes_back=bint)
    cdef bint _goes_home_first(self, int face) noexcept nogil
    cdef void _add_take_backs(self) noexcept nogil
    cdef bint _is_worth_taking_back(self, int face) noexcept nogil
    @cython.locals(waiting=uint64_t, home=uint64_t, wanted=uint64_t, ace=uint64_t)
    cdef void _find_useful_cards(self) noexcept nogil
    @cython.locals(hosts=uint64_t, ranks=uint64_t)
    cdef uint64_t _hosts_of(self, uint64_t faces) noexcept nogil
    cdef void _find_hostless_ranks(self) noexcept nogil
    cdef void _keep_what_builds_on_the_last_card(self) noexcept nogil
    cdef bint _builds_on_the_last_card(self, int move) noexcept nogil
    cdef bint _hosts_a_run(self, int host) noexcept nogil
    cdef bint _add_landings(self, int move, int face, int onto_card, int into_space) noexcept nogil
    cdef void _add(self, int move, int effort) noexcept nogil
