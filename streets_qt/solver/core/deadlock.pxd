cimport cython
from libc.stdint cimport uint8_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board

cdef int _MOST_SETS_OF_BASES, _UNJUDGED, _ALIVE, _DEAD

@cython.final
cdef class Deadlock:
    cdef Board _board
    cdef int[codes.SUITS] _groups, _guest_groups, _home
    cdef uint8_t[::1] _verdicts
    cdef int[codes.MOST_COLUMNS][codes.SLOTS] _face, _next_base
    cdef int[codes.MOST_COLUMNS] _stride, _base
    cdef int[codes.FACES] _in_talon, _out, _hosts, _at_hand, _lying
    cdef bint _is_covered, _applies

    @cython.locals(sets=int, slot=int, number=int, place=int)
    cpdef void begin(self) noexcept nogil
    @cython.locals(number=int)
    cpdef bint is_dead(self) noexcept nogil
    @cython.locals(base=int)
    cdef int _base_of(self, int pile, int top) noexcept nogil
    @cython.locals(pile=int)
    cdef bint _is_alive(self, int number) noexcept nogil
    cdef bint _lives_on_without_base(self, int number, int pile) noexcept nogil
    @cython.locals(slot=int, face=int)
    cdef void _count_cards(self, int leaving) noexcept nogil
    @cython.locals(floors=int, rank=int, taken=int, spare=int, wanted=int)
    cdef bint _has_room(self) noexcept nogil
    @cython.locals(stranded=int, free=int)
    cdef void _lay(self, int kind, int wanted, int needed) noexcept nogil
    cdef int _kind(self, int face) noexcept nogil
