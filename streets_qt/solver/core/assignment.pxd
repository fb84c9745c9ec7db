cimport cython
from libc.stdint cimport uint8_t, uint64_t

from streets_qt.solver.core cimport codes

cdef uint64_t _ONE, _ALL_BITS, _DE_BRUIJN

cdef int _lane_code(uint64_t lane_bit) noexcept nogil

@cython.final
cdef class Assignment:
    cdef uint64_t[codes.MOST_WORDS] _earlier, _later
    cdef uint8_t[codes.LANES] _lane_of
    cdef uint64_t[::1] truth, fresh, lanes
    cdef int[::1] row, reason, detail, step_level, _last_step, _earlier_step, _queue
    cdef readonly int events, variables, words
    cdef readonly int focus
    cdef int steps, level, focus_level, _head, _tail

    @cython.locals(lane=int, event=int)
    cdef void _begin(self) noexcept nogil
    cpdef bint holds(self, int atom) noexcept nogil
    cdef int first_lane(self, uint64_t lanes) noexcept nogil
    cdef bint is_order(self, int atom) noexcept nogil
    cdef bint is_focused(self) noexcept nogil
    cdef bint concerns_focus(self, int atom) noexcept nogil
    cdef uint64_t heeded_lanes(self, int word) noexcept nogil
    cdef int affirmed(self, int atom) noexcept nogil
    cdef int step_of(self, int atom) noexcept nogil
    cdef bint imply(self, int row, uint64_t lanes, int one, int other) noexcept nogil
    cdef bint imply_atom(self, int atom, int reason, int detail) noexcept nogil
    cdef int next_row(self) noexcept nogil
    @cython.locals(step=int, row=int)
    cdef void undo_to(self, int steps) noexcept nogil
    cdef void _put_in_order(self, int atom, int reason, int detail) noexcept nogil
    cdef uint64_t _beyond(self, int literal, int other, int word) noexcept nogil
    @cython.locals(event=int, lanes=uint64_t)
    cdef void _extend_each(self, int word, uint64_t events, int is_later, int atom) noexcept nogil
    cdef void _set_atom(self, int atom, int reason, int detail) noexcept nogil
    cdef void _set(self, int row, uint64_t lanes, int reason, int detail) noexcept nogil
    cdef void _write(self, int step, int row, uint64_t lanes, int reason, int detail) noexcept nogil
