cimport cython

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

cdef int _UNSEEN_BURIAL

@cython.final
cdef class Survey:
    cdef int[codes.FACES][codes.SUITS] _hosts, _guests
    cdef int[codes.ZONES] _host_grades
    cdef int[codes.PILES][codes.SLOTS] zone
    cdef int[codes.COPY_CODES] location
    cdef int[codes.FACES] _placed, _grade, _unseen, _loose
    cdef int[codes.FACES] best_host, unseen_hosts, unseen_guests, loose_guests
    cdef int face_down, known_talon, empty_columns
    cdef Board board

    cdef void refresh(self) noexcept nogil
    cdef int rivals(self, int face) noexcept nogil
    cdef bint lies_on_a_host(self, int pile, int slot) noexcept nogil
    cdef int draws_depth(self, int place) noexcept nogil
    @cython.locals(above=int, is_covered=int, is_in_run=int, zone=int, slot=int)
    cdef void _place_column(self, int pile) noexcept nogil
    @cython.locals(pile=int, slot=int, depth=int, zone=int, place=int)
    cdef void _place_talon(self) noexcept nogil
    cdef inline void _place(self, int pile, int slot, int zone, int burial) noexcept nogil
    cdef inline void _place_unseen(self, int face) noexcept nogil
    @cython.locals(last=int, further=int)
    cdef inline void _add_location(self, int face, int location) noexcept nogil
    @cython.locals(best=int, unseen_hosts=int, unseen_guests=int, loose_guests=int)
    cdef inline void _relate(self, int face) noexcept nogil
