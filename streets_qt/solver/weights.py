"""The network's weights for each variant, as the tuner wrote them."""

import lzma
import sys
from array import array
from functools import cache
from importlib import resources

from streets_qt.engine.variants import Variant


def file_name(variant: Variant, *, blind: bool) -> str:
    return f"{variant.name}.{'fair' if blind else 'open'}.xz"


@cache
def load_weights(variant: Variant, *, blind: bool) -> "array[int]":
    """Little-endian 16-bit integers, in the order that `Network` describes."""
    file = resources.files("streets_qt.resources") / "solver" / file_name(variant, blind=blind)
    weights = array("h", lzma.decompress(file.read_bytes()))
    if sys.byteorder == "big":
        weights.byteswap()
    return weights
