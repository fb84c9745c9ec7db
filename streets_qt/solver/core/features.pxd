cimport cython

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board
from streets_qt.solver.core.evaluation cimport Evaluation

cdef int _OUT_OF_PLAY, _UNSEEN, _PLAYABLE, _IN_A_RUN, _UNDER_A_RUN, _BURIED, _IN_WASTE
cdef int _MOST_UNSEEN
cdef int _NEED_BY_PLACE, _NEED_BY_RANK, _NEED_BY_HOST, _NEED_BY_WAIT
cdef int _CARD_BY_RANK, _CARD_BY_WAIT, _BASE_BY_HOST, _COLUMN_SHAPE, _COLUMN_TOP
cdef int _WASTE_BY_WAIT, _WASTE_BY_HOST, _WASTE_CROWDING
cdef int _STOCK_SIZE, _WASTE_SIZE, _ROOM, _WORST_CROWDING

@cython.final
cdef class Features:
    cdef readonly Board board
    cdef readonly Evaluation evaluation
    cdef readonly int[::1] rows, ends
    cdef readonly int groups, cost
    cdef int _count
    cdef int[codes.FEATURE_TABLES] _first
    cdef int[codes.FEATURE_TABLES][3] _shape
    cdef int[codes.COPY_CODES] _waits

    cpdef void refresh(self) noexcept nogil
    @cython.locals(unseen=int, deepest=int, buried=int, face=int, card=int, lag=int)
    cdef void _add_needs(self, int suit, int copy) noexcept nogil
    @cython.locals(above=int, length=int, slot=int, footing=int, first=int)
    cdef void _add_column(self, int pile) noexcept nogil
    @cython.locals(unseen=int, in_waste=int, in_columns=int, copy=int)
    cdef void _add_guests(self, int host) noexcept nogil
    @cython.locals(worst=int, level=int)
    cdef void _add_waste(self) noexcept nogil
    @cython.locals(empties=int, single_runs=int)
    cdef void _add_room(self) noexcept nogil
    cdef int _stage(self) noexcept nogil
    @cython.locals(card=int, last=int)
    cdef int _wait_of(self, int face, int spot) noexcept nogil
    cdef inline void _add(self, int table, int a, int b, int c) noexcept nogil
    cdef void _end_group(self) noexcept nogil

cdef int _wait(int before, int unseen, bint is_behind_the_waste, int buried) noexcept nogil
cdef int _zone(int spot) noexcept nogil
cdef int _footing(int spot) noexcept nogil
