cimport cython
from libc.math cimport exp

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.features cimport Features

cdef double _MOST_LOG_ODDS

@cython.final
cdef class Network:
    cdef short[codes.CONTEXT_WIDTH] _context
    cdef short[codes.UNITS] _group
    cdef short[codes.SUMS] _sums
    cdef const short[::1] _table, _contexts, _hidden, _cost_weights, _rules
    cdef readonly Features features
    cdef readonly double chance, home

    @cython.locals(for_chance=cython.longlong, for_home=cython.longlong, hidden=cython.longlong)
    cpdef void evaluate(self) noexcept nogil
    @cython.locals(at=Py_ssize_t, unit=Py_ssize_t)
    cdef void _find_context(self) noexcept nogil
    @cython.locals(first=Py_ssize_t, unit=Py_ssize_t, pair=short, clipped=short)
    cdef void _add_group(self, int group) noexcept nogil
    cdef inline Py_ssize_t _start(self, int index, int end) noexcept nogil
    @cython.locals(total=int, bias=int, at=Py_ssize_t, index=Py_ssize_t)
    cdef int _hidden_unit(self, int unit) noexcept nogil

@cython.locals(log_odds=double)
cdef double _share(long long output) noexcept nogil
