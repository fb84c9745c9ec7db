"""What the SAT solver takes to be true, and why.

Some of its variables say which events have happened, and so put the events in an order. That order
is kept transitive here, a word at a time, where clauses would take one for every three events.
"""

from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.containers import blank, zeros

_ONE: Final = 1  # Compiled, it has 64 bits.
_ALL_BITS: Final = 0xFFFFFFFFFFFFFFFF
_DE_BRUIJN: Final = 0x03F79D71B4CB0A89  # No two of its shifts start with the same six bits.


class Assignment:
    """The atoms that hold, and the trail of steps that set them. `codes` explains the words.

    A step sets some lanes of one row. Its `reason` and `detail`, each plus a lane, are the two
    atoms from which a rule gave that lane. Or else they are one of `codes.BY_...`, and a clause or
    an atom of the order.
    Step 0 is the last that failed. A row waits in a queue until its new lanes are propagated.

    While there is a `focus`, the levels above `focus_level` leave out the rules at all other
    events, and the order among those. What they do set still follows from its reasons.
    """

    def __init__(self, events: int, variables: int) -> None:
        self.events = events
        self.variables = variables
        self.words = (events + codes.LANES - 1) // codes.LANES
        rows, steps = self.words * codes.LITERALS, (variables + events) * events + 1
        self.truth = zeros("Q", rows)
        self.fresh = zeros("Q", rows)  # The lanes that wait in the queue.
        self._last_step = zeros("i", rows)
        self._queue = zeros("i", steps)
        self._head = self._tail = 0
        self.row = zeros("i", steps)
        self.lanes = zeros("Q", steps)
        self.reason = zeros("i", steps)
        self.detail = zeros("i", steps)
        self.step_level = zeros("i", steps)
        self._earlier_step = zeros("i", steps)  # In the same row.
        self.steps = 1
        self.level = self.focus_level = 0
        self.focus = codes.NO_EVENT
        self._earlier = blank(codes.MOST_WORDS)
        self._later = blank(codes.MOST_WORDS)
        self._lane_of = blank(codes.LANES)
        self._begin()

    def _begin(self) -> None:
        for lane in range(codes.LANES):
            self._lane_of[_lane_code(_ONE << lane)] = lane
        for event in range(self.events):
            self._set_atom(codes.make_atom(2 * codes.TRUE_VARIABLE, event), codes.BY_DECISION, 0)
            self._set_atom(codes.precedes(event, event), codes.BY_DECISION, 0)

    def holds(self, atom: int) -> bool:
        return self.truth[codes.atom_row(atom)] >> codes.atom_lane(atom) & 1 != 0

    def place(self, event: int) -> int:
        """How many events are known to precede this one."""
        literal = codes.has_happened(event) + 1
        return sum(
            [int(self.truth[codes.make_row(literal, w)]).bit_count() for w in range(self.words)]
        )

    def first_lane(self, lanes: int) -> int:
        return self._lane_of[_lane_code(lanes & ~(lanes - 1))]

    def is_order(self, atom: int) -> bool:
        return 0 <= codes.atom_subject(atom) < self.events

    def is_focused(self) -> bool:
        return self.focus != codes.NO_EVENT and self.level > self.focus_level

    def concerns_focus(self, atom: int) -> bool:
        return self.focus in (codes.atom_event(atom), codes.atom_subject(atom))

    def heeded_lanes(self, word: int) -> int:
        if not self.is_focused():
            return _ALL_BITS
        return _ONE << codes.atom_lane(self.focus) if word == self.focus >> codes.LANE_BITS else 0

    def affirmed(self, atom: int) -> int:
        """That one event has not happened at another says that the other precedes it."""
        event, subject = codes.atom_event(atom), codes.atom_subject(atom)
        if atom & codes.LANES and self.is_order(atom) and event != subject:
            return codes.precedes(event, subject)
        return atom

    def step_of(self, atom: int) -> int:
        """The step that set an affirmed atom."""
        step = self._last_step[codes.atom_row(atom)]
        while not self.lanes[step] >> codes.atom_lane(atom) & 1:
            step = self._earlier_step[step]
        return step

    def imply(self, row: int, lanes: int, one: int, other: int) -> bool:
        """Set lanes that do not hold yet, since two other rows have them. False on a conflict."""
        if not (lanes & self.truth[row ^ 1] or self.is_order(codes.row_atom(row, 0))):
            self._set(row, lanes, codes.row_atom(one, 0), codes.row_atom(other, 0))
            return True
        while lanes:
            lane = self.first_lane(lanes & self.truth[row ^ 1] or lanes)
            atom = self.affirmed(codes.row_atom(row, lane))
            shift = lane - codes.atom_lane(atom)
            reason, detail = codes.row_atom(one, 0) + shift, codes.row_atom(other, 0) + shift
            if not self.imply_atom(atom, reason, detail):
                return False
            lanes &= ~self.truth[row]
        return True

    def imply_atom(self, atom: int, reason: int, detail: int) -> bool:
        """Set an atom that does not hold yet. False on a conflict."""
        atom = self.affirmed(atom)
        if self.holds(codes.negation(atom)):
            self._write(0, codes.atom_row(atom), _ONE << codes.atom_lane(atom), reason, detail)
            return False
        if not self.is_order(atom):
            self._set_atom(atom, reason, detail)
        elif not self.is_focused() or self.concerns_focus(atom):
            self._put_in_order(atom, reason, detail)
        return True

    def next_row(self) -> int:
        """Take a row from the queue, or give 0. The caller clears its `fresh` lanes."""
        if self._head == self._tail:
            self._head = self._tail = 0
            return 0
        self._head += 1
        return self._queue[self._head - 1]

    def undo_to(self, steps: int) -> None:
        """Undo the later steps. They can still be read, until the next is made."""
        for step in range(self.steps - 1, steps - 1, -1):
            row = self.row[step]
            self.truth[row] ^= self.lanes[step]
            self.fresh[row] = 0
            self._last_step[row] = self._earlier_step[step]
        self.steps = steps
        self._head = self._tail = 0

    def _put_in_order(self, atom: int, reason: int, detail: int) -> None:
        """Put an event, and all that precede it, before another and all that follow that."""
        first = codes.has_happened(codes.atom_subject(atom))
        second = codes.has_happened(codes.atom_event(atom))
        for word in range(self.words):
            self._earlier[word] = self._beyond(first + 1, second + 1, word)
            self._later[word] = self._beyond(second, first, word)
            if codes.atom_event(atom) == self.focus:
                self._later[word] &= self.heeded_lanes(word)
            else:
                self._earlier[word] &= self.heeded_lanes(word)
        subject = codes.atom_subject(atom)
        self._earlier[subject >> codes.LANE_BITS] |= _ONE << codes.atom_lane(subject)
        self._set_atom(atom, reason, detail)
        for word in range(self.words):
            self._extend_each(word, self._earlier[word], 0, atom)
            self._extend_each(word, self._later[word], 1, atom)

    def _beyond(self, literal: int, other: int, word: int) -> int:
        return self.truth[codes.make_row(literal, word)] & ~self.truth[codes.make_row(other, word)]

    def _extend_each(self, word: int, events: int, is_later: int, atom: int) -> None:
        """An earlier event has happened at the later ones, and a later one not at the earlier."""
        while events:
            event = word << codes.LANE_BITS | self.first_lane(events)
            events &= events - 1
            for other in range(self.words):
                row = codes.make_row(codes.has_happened(event) + is_later, other)
                lanes = self._earlier[other] if is_later else self._later[other]
                lanes &= ~self.truth[row]
                if lanes:
                    self._set(row, lanes, codes.BY_ORDER, atom)

    def _set_atom(self, atom: int, reason: int, detail: int) -> None:
        self._set(codes.atom_row(atom), _ONE << codes.atom_lane(atom), reason, detail)

    def _set(self, row: int, lanes: int, reason: int, detail: int) -> None:
        step = self.steps
        self.steps += 1
        self._write(step, row, lanes, reason, detail)
        self._earlier_step[step] = self._last_step[row]
        self._last_step[row] = step
        self.truth[row] |= lanes
        self._queue[self._tail] = row
        self._tail += self.fresh[row] == 0
        self.fresh[row] |= lanes

    def _write(self, step: int, row: int, lanes: int, reason: int, detail: int) -> None:
        self.row[step] = row
        self.lanes[step] = lanes
        self.reason[step] = reason
        self.detail[step] = detail
        self.step_level[step] = self.level


def _lane_code(lane_bit: int) -> int:
    return (lane_bit * _DE_BRUIJN & _ALL_BITS) >> (codes.LANES - codes.LANE_BITS)
