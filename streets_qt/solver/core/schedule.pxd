cimport cython
from libc.stdint cimport uint8_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

cdef int _WASTE_PRICE, _OVERDUE_PRICE

@cython.final
cdef class Schedule:
    cdef short[codes.PILES][codes.SLOTS] _faces
    cdef int[codes.FACES] _lacking
    cdef Board _board
    cdef short[::1] _column_turns, _talon_turns
    cdef uint8_t[::1] _wanted
    cdef int _last_draw, turn
    cdef readonly int least_stock

    @cython.locals(overdue=int, slot=int, due=int, turn=int)
    cdef int visit(self) noexcept nogil
    cdef bint _is_unmoved(self, int pile, int slot) noexcept nogil
    @cython.locals(wrong=int, face=Py_ssize_t)
    cdef int _wrong_in_the_waste(self, Py_ssize_t stock) noexcept nogil
