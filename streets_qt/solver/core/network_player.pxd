cimport cython
from libc.math cimport log

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board
from streets_qt.solver.core.network cimport Network
from streets_qt.solver.core.search cimport PlanSearch, QuickPlayer

cdef int _NODES_AN_EVALUATION
cdef double _WEIGHT_OF_CARDS_HOME, _NEVER_SURE, _PRICE_OF_THE_SCORE, _PRICE_OF_A_MOVE

cpdef double value_of(double chance, double home) noexcept nogil

@cython.final
cdef class NetworkPlayer:
    cdef readonly Board board
    cdef readonly PlanSearch search
    cdef readonly Network network
    cdef public int effort
    cdef public bint is_over
    cdef readonly double chance, home
    cdef QuickPlayer _quick
    cdef int _choices
    cdef long long _evaluations

    cpdef void play(self, int turns)
    @cython.locals(best=int)
    cpdef void arrange(self) noexcept nogil
    cpdef void judge(self) noexcept nogil
    cpdef double worth(self, int score, int effort) noexcept nogil
    @cython.locals(best=int, choice=int, most=double, worth=double)
    cdef int _best_stop(self) noexcept nogil
