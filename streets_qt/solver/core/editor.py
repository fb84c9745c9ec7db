"""Shortens a line by trying small edits, and keeping those that still reach its end."""

from collections.abc import Sequence

try:
    import cython
except ImportError:
    from streets_qt.solver.core import without_cython as cython

from streets_qt.solver.core import script as scripts
from streets_qt.solver.core.memory import zeros
from streets_qt.solver.core.script import Script
from streets_qt.solver.core.tree import Tree


class Editor:
    """Holds the best line so far, from the position on the script's board.

    `effort` counts its single moves other than draws and lifts.
    """

    def __init__(self, script: Script) -> None:
        self._script = script
        self._start = Tree(script.board, 1)
        self._start.add(0, 0, 0)
        self._steps = zeros("i", script.capacity)
        self._moves = zeros("i", script.capacity)
        self._trial = zeros("i", script.capacity)
        self.count = 0
        self.effort = scripts.FAILED

    def adopt(self, steps: Sequence[int]) -> bool:
        """Take these steps as the line, if they reach the end."""
        for index in range(len(steps)):
            self._trial[index] = steps[index]
        return self._keep_if_within(len(steps), scripts.FAILED - 1)

    def moves(self) -> list[int]:
        return [self._moves[index] for index in range(self.count)]

    def edit(self, first: int, last: int) -> None:
        """Try each edit on each of these steps."""
        with cython.nogil:
            index = first
            while index < min(last, self.count):
                if not self._improve(index):
                    index += 1

    def _improve(self, index: int) -> bool:
        step = self._steps[index]
        if self._script.is_lift(step):
            self._lift_sooner(step & 255)
        if not self._script.is_detour(step):
            return False
        later = self._next_step_of(step & 255, index)
        if self._leave_out(index, index):
            return True
        if later == self.count:
            return False
        return self._go_straight(index, later) or (
            self._script.is_detour(self._steps[later]) and self._leave_out(index, later)
        )

    def _lift_sooner(self, card: int) -> None:
        """A player lifts a card when it can go, unless there is a reason to keep it down."""
        if not self._script.eager[card]:
            self._script.eager[card] = 1
            if not self._keep_if_within(self._copy_without(-1, -1), self.effort):
                self._script.eager[card] = 0

    def _leave_out(self, one: int, other: int) -> bool:
        return self._keep_if_within(self._copy_without(one, other), self.effort - 1)

    def _go_straight(self, parking: int, later: int) -> bool:
        """Send the card to its next place as soon as that is free, without parking it."""
        count = self._copy_without(later, later)
        self._trial[parking] = self._steps[later]
        return self._keep_if_within(count, self.effort - 1)

    def _next_step_of(self, card: int, index: int) -> int:
        index += 1
        while index < self.count and self._steps[index] & 255 != card:
            index += 1
        return index

    def _copy_without(self, one: int, other: int) -> int:
        count = 0
        for index in range(self.count):
            if index != one and index != other:
                self._trial[count] = self._steps[index]
                count += 1
        return count

    def _keep_if_within(self, count: int, effort: int) -> bool:
        self._start.restore(0)
        if self._script.replay(self._trial, count) > effort:
            return False
        self.effort = self._script.effort
        self.count = self._script.count
        for index in range(self.count):
            self._steps[index] = self._script.steps[index]
            self._moves[index] = self._script.moves[index]
        return True
