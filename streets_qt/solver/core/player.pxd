cimport cython

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board
from streets_qt.solver.core.search cimport Search

@cython.final
cdef class Player:
    cdef readonly Search search
    cdef readonly Board board
    cdef readonly long long positions

    cpdef bint play(self, int draws)
    cpdef bint arrange(self) noexcept nogil
    cdef bint _play(self, int draws) noexcept nogil
    cdef void _draw(self) noexcept nogil
