cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

cdef uint64_t _ALL_BITS

@cython.final
cdef class Novelty:
    cdef Board _board
    cdef int _waste_price, _columns_price, _table_price
    cdef int[::1] _counts

    @cython.locals(waste=uint64_t, fixed=uint64_t, empties=int, heights=int, cost=int)
    cdef int visit(self) noexcept nogil
    @cython.locals(place=int, earlier=int, cost=int)
    cdef int _count(self, uint64_t outline, int price) noexcept nogil
