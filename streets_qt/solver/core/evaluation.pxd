cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

cdef uint64_t _ONE, _NO_KEY
cdef int _DROPPED_BITS

@cython.final
cdef class Crowding:
    cdef int[codes.SUITS] _groups, _guests
    cdef int[codes.SLOTS] runs
    cdef uint64_t[codes.CACHED_WASTES] _cached_key
    cdef int[codes.CACHED_WASTES] _cached_runs
    cdef int[codes.FACES] _out, _spare
    cdef readonly Board board

    @cython.locals(cached=int)
    cdef void refresh(self) noexcept nogil
    @cython.locals(runs=int, home=int)
    cdef int _count_runs(self) noexcept nogil

@cython.final
cdef class Evaluation:
    cdef bint _prices_reach
    cdef readonly Board board
    cdef Crowding crowding
    cdef Py_ssize_t _stage
    cdef int[codes.SUITS][codes.SUITS - 1] _host_suits
    cdef int[codes.COPY_CODES] spot
    cdef int[codes.FACES] _host_spot
    cdef Py_ssize_t _spots
    cdef int _cards_a_stage
    cdef uint64_t[codes.SLOTS] _talon_key
    cdef int[codes.SLOTS] _cached_talon_cost
    cdef int[::1] _talon_spots
    cdef uint64_t[codes.CACHED_COLUMNS] _column_key
    cdef int[codes.CACHED_COLUMNS] _cached_column_cost

    cdef int[codes.BURIALS] column_spot
    cdef int[codes.SLOTS] waste_spot, _stock_spot, _lag
    cdef int[codes.PLACES][2] _scarcity
    cdef int[codes.STAGES][2][codes.PLACES][codes.NEED_FIELDS] _needed
    cdef int[codes.STAGES][codes.FOOTINGS][codes.COVERINGS][codes.RANKS] _lying
    cdef int[codes.STAGES][codes.PAIRINGS][codes.RANKS] _wasted
    cdef int[codes.STAGES][codes.CROWDINGS][codes.MOST_TIED_COLUMNS + 1] _crowded
    cdef int[codes.MOST_PRICED_FACE_DOWN + 1][codes.MOST_PRICED_RUNS + 1] _shape
    cdef int[codes.STAGES][codes.MOST_COLUMNS + 1] _room
    cdef int[codes.MOST_DRAWN][codes.RANKS] _out_of_reach
    cdef int _unseen_spot

    cpdef void forget(self) noexcept nogil
    cpdef int cost(self) noexcept nogil
    @cython.locals(stock=int)
    cdef int _find_stage(self) noexcept nogil
    @cython.locals(key=uint64_t, first=Py_ssize_t, card=Py_ssize_t)
    cdef int _talon_cost(self) noexcept nogil
    cdef void _place_hidden_cards(self) noexcept nogil
    @cython.locals(total=int, depth=int, place=int, drawn=int, last=int, face=int)
    cdef int _round_cost(self) noexcept nogil
    @cython.locals(pairing=int)
    cdef int _waste_cost(self) noexcept nogil
    @cython.locals(total=int, most=int, runs=int)
    cdef int _crowding_cost(self) noexcept nogil
    @cython.locals(slot=Py_ssize_t, footing=int)
    cdef void _place_column(self, int pile) noexcept nogil
    @cython.locals(key=uint64_t, cached=int)
    cdef int _column_cost(self, int pile) noexcept nogil
    @cython.locals(
        faces_beneath=uint64_t, total=long, ranks_beneath=long, below=long, face=long, runs=int,
        footing=int, home=long,
    )
    cdef int _add_up_column(self, int pile) noexcept nogil
    cdef int _shape_cost(self, int pile, int runs) noexcept nogil
    cdef int _hidden(self, int pile) noexcept nogil
    @cython.locals(
        total=int, due=int, ready=int, face=Py_ssize_t, is_lower=Py_ssize_t, depth=Py_ssize_t,
        deepest=Py_ssize_t, hostless=Py_ssize_t, need=cython.p_int,
    )
    cdef int _foundation_cost(self, int suit, Py_ssize_t copy) noexcept nogil
    @cython.locals(
        faces=Py_ssize_t, hosts_a=Py_ssize_t, hosts_b=Py_ssize_t, hosts_c=Py_ssize_t,
        rank=Py_ssize_t,
    )
    cdef void _find_hosts(self, int suit) noexcept nogil
    @cython.locals(card=Py_ssize_t, further=int)
    cdef void _place(self, Py_ssize_t face, int spot) noexcept nogil
