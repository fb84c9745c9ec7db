cimport cython
from libc.stdint cimport uint8_t, uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

cdef int _IN_WASTE, _IN_STOCK, _UNSEEN, _NOWHERE, _PLACES, _STOCK_BURIAL, _NO_SPOT
cdef int _NEED, _ESCAPE, _NEIGHBOUR, _COLUMN, _ROOM, _WASTE_SIZE, _CARDS_HOME
cdef int ROWS, STAGES, _MOST_FACTS

@cython.locals(bit=uint64_t)
cdef uint64_t _bit(int face) noexcept nogil
cdef int _blocks(int face, uint64_t beneath) noexcept nogil

@cython.final
cdef class Features:
    cdef readonly Board board
    cdef readonly int stage
    cdef Py_ssize_t count
    cdef object _buffer
    cdef unsigned short[::1] row
    cdef int[12] _host_suits
    cdef int[128] _spot
    cdef int[13440] _unseen_spot
    cdef uint64_t[105] _unseen_key
    cdef uint8_t[512] _column_place, _lag_band
    cdef uint8_t[128] _waste_place, _stock_place, _draws_band, _unseen_band
    cdef uint8_t[16] _gap_band
    cdef uint8_t[24] _host_band

    cpdef void forget(self) noexcept nogil
    cdef void describe(self) noexcept nogil
    cdef void _start_from_unseen_cards(self) noexcept nogil
    cdef void _place_unseen_cards(self) noexcept nogil
    @cython.locals(beneath=uint64_t)
    cdef void _describe_column(self, int pile) noexcept nogil
    cdef void _describe_waste(self) noexcept nogil
    cdef void _describe_needs(self, int foundation) noexcept nogil
    cdef int _footing(self, int face, int below) noexcept nogil
    cdef int _hidden(self, int pile) noexcept nogil
    cdef bint _is_stock_unseen(self) noexcept nogil
    cdef void _place(self, int face, int spot) noexcept nogil
    cdef void _add(self, int row) noexcept nogil
