cimport cython

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.features cimport Features

cdef int _SUITS, _COLUMNS, _REST

@cython.final
cdef class Network:
    cdef readonly Features features
    cdef short[codes.UNITS] _group
    cdef short[codes.SUMS] _sums
    cdef const short[::1] _table, _hidden, _hidden_bias, _output, _usual_cost

    @cython.locals(total=int, first=int, kind=int, usual=int, slope=int)
    cpdef int log_odds(self) noexcept nogil
    @cython.locals(at=Py_ssize_t, unit=Py_ssize_t, clipped=short)
    cdef void _add_group(self, int kind, int first, int end) noexcept nogil
    @cython.locals(total=int, at=Py_ssize_t, index=Py_ssize_t)
    cdef int _hidden_unit(self, int unit) noexcept nogil
