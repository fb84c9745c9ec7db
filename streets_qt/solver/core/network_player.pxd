cimport cython

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board
from streets_qt.solver.core.network cimport Network
from streets_qt.solver.core.search cimport PlanSearch, QuickPlayer

cdef int _NODES_AN_EVALUATION, _SHARE_OF_THE_COST

@cython.final
cdef class NetworkPlayer:
    cdef readonly Board board
    cdef readonly PlanSearch search
    cdef readonly Network network
    cdef public int effort
    cdef QuickPlayer _quick
    cdef int _choices
    cdef long long _evaluations

    cpdef bint play(self, int cards)
    @cython.locals(best=int)
    cpdef bint arrange(self) noexcept nogil
    @cython.locals(best=int, most=int, worth=int, choice=int)
    cdef int _best_stop(self) noexcept nogil
    @cython.locals(worth=int)
    cdef int _value(self, int effort) noexcept nogil
