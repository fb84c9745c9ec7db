cimport cython

from streets_qt.solver.core cimport features as facts
from streets_qt.solver.core.features cimport Features

cdef int _UNITS

@cython.final
cdef class Network:
    cdef readonly Features features
    cdef const short[::1] _weights
    cdef short[32] _sums

    @cython.locals(total=int, row=Py_ssize_t)
    cpdef int value(self) noexcept nogil
