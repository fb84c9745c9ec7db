cimport cython
from libc.stdint cimport uint64_t

from streets_qt.solver.core cimport codes
from streets_qt.solver.core.board cimport Board
from streets_qt.solver.core.containers cimport KeySet, Queues
from streets_qt.solver.core.dead_end cimport DeadEnd
from streets_qt.solver.core.deadlock cimport Deadlock
from streets_qt.solver.core.evaluation cimport Evaluation
from streets_qt.solver.core.moves cimport MoveList
from streets_qt.solver.core.novelty cimport Novelty
from streets_qt.solver.core.schedule cimport Schedule
from streets_qt.solver.core.tree cimport Tree

cdef int _SPARE, _BURST, _SQUARES_BITS

cdef uint64_t _make_entry(uint64_t score, int node, int effort, int move) noexcept nogil
@cython.locals(room=uint64_t)
cdef uint64_t _with_cost(uint64_t entry, uint64_t cost) noexcept nogil
cdef int _entry_node(uint64_t entry) noexcept nogil
cdef int _entry_effort(uint64_t entry) noexcept nogil
cdef int _entry_move(uint64_t entry) noexcept nogil

cdef bint _draws_count(Board board) noexcept nogil
cdef bint _draws_are_free(Board board) noexcept nogil

@cython.final
cdef class Frontier:
    cdef readonly Board board
    cdef readonly MoveList moves
    cdef readonly Evaluation evaluation
    cdef readonly Tree tree
    cdef Queues queues
    cdef KeySet _seen
    cdef int capacity, baseline
    cdef readonly long long positions
    cdef public int effort_weight, noise, salt
    cdef public bint ignores_suits

    cdef void begin(self) noexcept nogil
    cdef bint is_spent(self) noexcept nogil
    cdef void go_to(self, uint64_t entry) noexcept nogil
    cdef int add_node(self, uint64_t entry) noexcept nogil
    cdef int list_moves(self) noexcept nogil
    cdef void play(self, int index) noexcept nogil
    cdef uint64_t admit(self, int node, int index) noexcept nogil
    cdef uint64_t entry(self, int node, int move, int effort) noexcept nogil
    @cython.locals(score=int, jitter=int)
    cdef int _score(self, int effort) noexcept nogil
    cdef bint _is_new(self) noexcept nogil

@cython.final
cdef class WinSearch:
    cdef readonly Board board
    cdef readonly Frontier frontier
    cdef readonly bint is_won
    cdef readonly int furthest
    cdef DeadEnd _dead_end
    cdef Deadlock _deadlock
    cdef public Schedule schedule
    cdef Novelty _novelty
    cdef uint64_t _win
    cdef int _first_late_stage, _queue, _burst_left

    cpdef void begin(self) noexcept nogil
    cpdef void run(self, long long positions)
    cpdef bint is_over(self) noexcept nogil
    cdef void _step(self) noexcept nogil
    cdef bint _is_dead_after(self, int move) noexcept nogil
    cdef void _expand(self, int node) noexcept nogil
    cdef void _queue_up(self, uint64_t entry) noexcept nogil
    cdef int _stage(self) noexcept nogil

@cython.final
cdef class Shortlist:
    cdef Board _board
    cdef uint64_t[codes.SHORTLIST] entries
    cdef int[codes.SHORTLIST] _outlines
    cdef readonly int size

    cdef bint add(self, uint64_t entry) noexcept nogil
    @cython.locals(outline=int, slot=int)
    cdef int _outline(self) noexcept nogil

@cython.final
cdef class PlanSearch:
    cdef readonly Board board
    cdef readonly Frontier frontier
    cdef readonly Shortlist stops
    cdef long long _last_improved
    cdef bint _is_won, _moves_can_wait, _has_last_resorts, _waste_waits
    cdef public int persistence
    cdef int _patience, _root_progress, _root_cards_home, _most_cards_home

    cpdef void begin(self) noexcept nogil
    cpdef void run(self, long long positions)
    cdef void advance(self, long long positions) noexcept nogil
    @cython.locals(has_stop=bint, patience=int)
    cpdef bint is_over(self) noexcept nogil
    cpdef int effort(self, int choice) noexcept nogil
    @cython.locals(score=int)
    cpdef int score(self, int choice) noexcept nogil
    cpdef void go_to(self, int choice) noexcept nogil
    cdef void _expand(self, int node) noexcept nogil
    @cython.locals(is_stop=bint)
    cdef void _meet(self, uint64_t entry) noexcept nogil
    cdef void _drop_last_resorts(self) noexcept nogil
    cdef void _offer(self, uint64_t entry) noexcept nogil
    cdef int _progress(self) noexcept nogil

@cython.final
cdef class QuickPlayer:
    cdef readonly PlanSearch search
    cdef readonly Board board
    cdef readonly long long positions

    cpdef bint play(self, int draws)
    cpdef bint arrange(self) noexcept nogil
    cdef void _find_stops(self) noexcept nogil
    cdef bint _play(self, int draws) noexcept nogil
