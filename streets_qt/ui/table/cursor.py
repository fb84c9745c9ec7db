"""Where the arrow keys take the cursor, as the eye sees the table."""

from typing import Final

from PySide6.QtCore import Qt

from streets_qt.engine.moves import FOUNDATIONS, STOCK, WASTE, Pile
from streets_qt.ui.table.intents import longest_grip
from streets_qt.ui.table.layout import Grip, Layout

_ACROSS: Final = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_DOWN: Final = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_ENDS: Final = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: -1}
KEYS: Final = frozenset({*_ACROSS, *_DOWN, *_ENDS})


def after_key(layout: Layout, cursor: Grip, key: Qt.Key, *, may_stretch: bool) -> Grip:
    """Left and Right wrap around a row. Up and Down go through a run, then to the next row."""

    def middle(pile: Pile) -> float:
        return layout.top_box(pile).centre[0]

    rows = (FOUNDATIONS, layout.position.column_piles, (STOCK, WASTE))
    level = next(level for level, row in enumerate(rows) if cursor.pile in row)
    row = sorted(rows[level], key=middle)
    if key in _ACROSS:
        return Grip(row[(row.index(cursor.pile) + _ACROSS[key]) % len(row)])
    if key in _ENDS:
        return Grip(row[_ENDS[key]])
    size, level = cursor.size - _DOWN[key], level + _DOWN[key]
    if may_stretch and 1 <= size <= longest_grip(layout.position, cursor.pile).size:
        return Grip(cursor.pile, size)
    if not 0 <= level < len(rows):
        return cursor
    return Grip(min(rows[level], key=lambda pile: abs(middle(pile) - middle(cursor.pile))))
