cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board
from streets_qt.solver.core.crowding cimport Crowding

cdef int _NO_SPOT, _KEPT_COLUMNS
cdef uint64_t _ONE

@cython.final
cdef class Evaluation:
    cdef readonly Board board
    cdef Crowding _crowding
    cdef Py_ssize_t _stage
    cdef int[12] _host_suits
    cdef int[128] _spot
    cdef uint64_t[105] _kept_key
    cdef int[105] _kept_cost
    cdef int[13440] _kept_spot
    cdef uint64_t[512] _column_key
    cdef int[512] _kept_column_cost

    cdef int[256] _column_spot, _lag
    cdef int[128] _waste_spot, _stock_spot, _scarcity, _room
    cdef int[8192] _needed
    cdef int[1152] _lying
    cdef int[512] _wasted
    cdef int[384] _crowded
    cdef int[256] _shape
    cdef int _unseen_spot

    cpdef void forget(self) noexcept nogil
    cpdef int cost(self) noexcept nogil
    @cython.locals(key=uint64_t)
    cdef int _talon_cost(self) noexcept nogil
    cdef void _place_hidden_cards(self) noexcept nogil
    cdef int _waste_cost(self) noexcept nogil
    @cython.locals(total=int, most=int, runs=int)
    cdef int _crowding_cost(self) noexcept nogil
    @cython.locals(slot=Py_ssize_t, footing=int)
    cdef void _place_column(self, int pile) noexcept nogil
    @cython.locals(key=uint64_t, kept=int)
    cdef int _column_cost(self, int pile) noexcept nogil
    @cython.locals(beneath=uint64_t, total=long, ranks_beneath=long, below=long, face=long, runs=int)
    cdef int _add_up_column(self, int pile) noexcept nogil
    cdef int _hidden(self, int pile) noexcept nogil
    @cython.locals(total=long, sunk=long, due=long, ready=long)
    cdef int _foundation_cost(self, int slot) noexcept nogil
    cdef void _place(self, Py_ssize_t face, int spot) noexcept nogil
