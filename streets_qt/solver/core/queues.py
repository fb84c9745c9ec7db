"""Priority queues that share one pool of memory."""

from typing import Final

from streets_qt.solver.core.memory import blank, zeros

LEVELS: Final = 512


class Queues:
    """A pairing heap for each level, lowest entry first.

    Most entries are never taken out, and a pairing heap adds one with a single comparison.
    Entries are numbered from 1, so that 0 is none.
    """

    def __init__(self, capacity: int) -> None:
        self._entry = zeros("Q", capacity + 1)
        self._child = zeros("i", capacity + 1)
        self._sibling = zeros("i", capacity + 1)
        self._root = blank(LEVELS)
        self.added = 0
        self.waiting = 0

    def clear(self) -> None:
        for level in range(LEVELS):
            self._root[level] = 0
        self.added = self.waiting = 0

    def is_empty(self, level: int) -> bool:
        return self._root[level] == 0

    def next_level(self, level: int) -> int:
        """The first level after this one, going round, that has an entry. One must."""
        level = (level + 1) & (LEVELS - 1)
        while self._root[level] == 0:
            level = (level + 1) & (LEVELS - 1)
        return level

    def push(self, level: int, entry: int) -> None:
        self.added += 1
        self.waiting += 1
        self._entry[self.added] = entry
        self._child[self.added] = 0
        self._root[level] = self._meld(self._root[level], self.added)

    def pop(self, level: int) -> int:
        root = self._root[level]
        self.waiting -= 1
        self._root[level] = self._meld_all(self._meld_pairs(self._child[root]))
        return self._entry[root]

    def _meld_pairs(self, first: int) -> int:
        pairs = 0
        while first:
            second = self._sibling[first]
            rest = self._sibling[second] if second else 0
            pair = self._meld(second, first)
            self._sibling[pair] = pairs
            pairs = pair
            first = rest
        return pairs

    def _meld_all(self, first: int) -> int:
        root = 0
        while first:
            rest = self._sibling[first]
            root = self._meld(root, first)
            first = rest
        return root

    def _meld(self, one: int, other: int) -> int:
        if one == 0:
            return other
        if self._entry[other] < self._entry[one]:
            one, other = other, one
        self._sibling[other] = self._child[one]
        self._child[one] = other
        return one
