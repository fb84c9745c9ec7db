"""Zeroed arrays for the search."""

import mmap
import struct
from contextlib import suppress
from typing import Literal

_HUGE_PAGE = 2 << 20


def zeros(kind: Literal["B", "H", "i", "Q"], count: int) -> memoryview:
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
