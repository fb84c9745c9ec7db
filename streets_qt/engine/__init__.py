"""The rules, on the standard library alone.

The names in `__all__` are public, with the members that docs/python.md lists. The modules inside
this package are private.
"""

from streets_qt.engine.deals import deal
from streets_qt.engine.moves import Move
from streets_qt.engine.observation import Observation
from streets_qt.engine.position import Position
from streets_qt.engine.refusals import IllegalMoveError
from streets_qt.engine.text.faults import PositionError
from streets_qt.engine.text.positions import read_position, write_position
from streets_qt.engine.variants import FORTY_THIEVES, STREETS, VARIANTS, Variant

__all__ = [
    "FORTY_THIEVES",
    "STREETS",
    "VARIANTS",
    "IllegalMoveError",
    "Move",
    "Observation",
    "Position",
    "PositionError",
    "Variant",
    "deal",
    "read_position",
    "write_position",
]
