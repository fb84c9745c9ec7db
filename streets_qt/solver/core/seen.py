"""The positions that a search has met."""

from streets_qt.solver.core.memory import zeros


class Seen:
    """A set of 128-bit keys, open-addressed. It never drops one, so its owner must stop in time."""

    def __init__(self, capacity: int) -> None:
        self._slots = 1 << (capacity * 4 // 3).bit_length()
        self._keys = zeros("Q", 2 * self._slots)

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
        return True

    def clear(self) -> None:
        for index in range(2 * self._slots):
            self._keys[index] = 0
