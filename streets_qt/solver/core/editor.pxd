cimport cython

from streets_qt.solver.core cimport script as scripts
from streets_qt.solver.core.script cimport Script
from streets_qt.solver.core.tree cimport Tree

@cython.final
cdef class Editor:
    cdef Script _script
    cdef Tree _start
    cdef int[::1] _steps, _moves, _trial
    cdef readonly int count, effort

    cpdef void edit(self, int first, int last)
    cdef bint _improve(self, int index) noexcept nogil
    cdef void _lift_sooner(self, int card) noexcept nogil
    cdef bint _leave_out(self, int one, int other) noexcept nogil
    cdef bint _go_straight(self, int parking, int later) noexcept nogil
    cdef int _next_step_of(self, int card, int index) noexcept nogil
    cdef int _copy_without(self, int one, int other) noexcept nogil
    cdef bint _keep_if_within(self, int count, int effort) noexcept nogil
