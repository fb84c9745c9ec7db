"""Arrays, priority queues and a set of keys, all of which work without the GIL."""

import mmap
import struct
from contextlib import suppress
from typing import Final, Literal

_HUGE_PAGE: Final = 2 * 1024 * 1024


def zeros(kind: Literal["B", "h", "i", "Q"], count: int) -> memoryview:
    """Pages that cost nothing until touched. Filling a large bytearray would hold the GIL."""
    size = count * struct.calcsize(kind)
    pages = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    if size >= _HUGE_PAGE:
        with suppress(AttributeError, OSError):  # Only Linux takes the advice.
            pages.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(pages).cast(kind)


def blank(count: int) -> list[int]:
    """Zeros for a fixed C array. Cython refuses `[0] * count` there unless `count` is a literal."""
    return [0] * count


def blank_rows(rows: int, count: int) -> list[list[int]]:
    return [[0] * count for _ in range(rows)]


class Queues:
    """Numbered pairing heaps that share one pool of memory, each with its lowest entry first.

    Most entries are never taken out, and a pairing heap adds one with a single comparison.
    Entries are numbered from 1, so that 0 is none.
    """

    def __init__(self, queues: int, capacity: int) -> None:
        self._entry = zeros("Q", capacity + 1)
        self._child = zeros("i", capacity + 1)
        self._sibling = zeros("i", capacity + 1)
        self._root = zeros("i", queues)
        self._queues = queues
        self.added = self.waiting = 0

    def clear(self) -> None:
        for queue in range(self._queues):
            self._root[queue] = 0
        self.added = self.waiting = 0

    def is_empty(self, queue: int) -> bool:
        return self._root[queue] == 0

    def next_in_use(self, queue: int) -> int:
        """The first queue after this one, going round, that has an entry. One must."""
        while True:
            queue = queue + 1 if queue + 1 < self._queues else 0
            if self._root[queue]:
                return queue

    def push(self, queue: int, entry: int) -> None:
        self.added += 1
        self.waiting += 1
        self._entry[self.added] = entry
        self._child[self.added] = 0
        self._root[queue] = self._meld(self._root[queue], self.added)

    def pop(self, queue: int) -> int:
        root = self._root[queue]
        self.waiting -= 1
        self._root[queue] = self._meld_all(self._meld_pairs(self._child[root]))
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


class KeySet:
    """A set of 128-bit keys, open-addressed. It never drops one, so its owner must stop in time."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self._slots = 1 << (capacity * 4 // 3).bit_length()
        self._keys = zeros("Q", 2 * self._slots)
        self.free = self._slots

    def add(self, key_a: int, key_b: int) -> bool:
        """Whether the key is new."""
        key_a |= 1  # Zero marks a free slot.
        slot = key_b & (self._slots - 1)
        while self._keys[2 * slot]:
            if self._keys[2 * slot] == key_a and self._keys[2 * slot + 1] == key_b:
                return False
            slot = (slot + 1) & (self._slots - 1)
        self._keys[2 * slot] = key_a
        self._keys[2 * slot + 1] = key_b
        self.free -= 1
        return True

    def add_all(self, other: "KeySet") -> None:
        for slot in range(other._slots):
            if other._keys[2 * slot]:
                self.add(other._keys[2 * slot], other._keys[2 * slot + 1])

    def clear(self) -> None:
        self.free = self._slots
        for index in range(2 * self._slots):
            self._keys[index] = 0
