cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board
from streets_qt.solver.core.evaluation cimport Crowding, Evaluation
from streets_qt.solver.core.survey cimport Survey

cdef uint64_t _ONE
cdef int _CARDS_A_STRETCH, _ON_A_FACE_DOWN_CARD
cdef int _NEED_BY_RANK, _NEED_BY_WAIT, _NEED_BY_HOST, _NEED_BY_LAST
cdef int _CARD_BY_RANK, _CARD_BY_WAIT, _BASE_BY_HOST, _BASE_BY_LENGTH
cdef int _FACE_DOWN_BY_RANK, _FACE_DOWN_BY_HOST, _COLUMN_SHAPE, _COLUMN_TOP
cdef int _TALON_BY_WAIT, _TALON_BY_HOST, _TALON_BY_RANK, _TALON_CROWDING, _TALON_BY_DRAW
cdef int _STOCK_SIZE, _PASSES_LEFT, _TALON_SIZE, _FACE_DOWN, _ROOM, _WORST_CROWDING
cdef int _CARDS_LEFT, _NEXT_DRAW

@cython.final
cdef class Features:
    cdef uint64_t[codes.FACES] _host_sets
    cdef int[codes.FEATURE_TABLES] _first
    cdef int[codes.FEATURE_TABLES][4] _shape
    cdef int[codes.PILES][codes.SLOTS] _waits
    cdef readonly Board board
    cdef Survey _survey
    cdef Evaluation _evaluation
    cdef Crowding _crowding
    cdef readonly short[::1] rows
    cdef readonly int[::1] ends, kinds
    cdef readonly int groups, cost
    cdef Py_ssize_t _count

    cpdef void refresh(self) noexcept nogil
    @cython.locals(stage=int, worst=int, odd=int)
    cdef void _add_context(self) noexcept nogil
    @cython.locals(
        unseen=int, deepest=int, buried=int, last_zone=int, last_slot=int, last_pile=int, face=int,
        depth=int, wait=int, lag=int, order=int,
    )
    cdef void _add_needs(self, int suit, int copy) noexcept nogil
    @cython.locals(runs=int, face_up=int, length=int, slot=int)
    cdef void _add_column(self, int pile) noexcept nogil
    @cython.locals(covers=int, covers_a_host=int, lower=int)
    cdef void _add_run(self, int pile, int slot, int above, int length) noexcept nogil
    cdef void _add_whole_column(self, int pile, int face_down, int runs) noexcept nogil
    @cython.locals(above=uint64_t, pile=int, slot=int, place=int, has_host_above=int)
    cdef void _add_talon(self) noexcept nogil
    @cython.locals(playable=int, above=int, place=int)
    cdef void _add_draws(self) noexcept nogil
    cdef int _use(self, int place) noexcept nogil
    cdef int _level(self, int pile, int slot) noexcept nogil
    cdef int _pairing(self, int place) noexcept nogil
    cdef int _footing(self, int pile, int slot) noexcept nogil
    cdef inline int _face(self, int pile, int slot) noexcept nogil
    @cython.locals(shape=cython.p_int, row=int)
    cdef inline void _add(self, int table, int a, int b, int c, int d) noexcept nogil
    cdef void _end_group(self, int kind) noexcept nogil

cdef int _wait(int before, int unseen, bint is_behind_the_waste, int buried) noexcept nogil
