"""Cards, piles and moves as small integers.

A face is `16 * suit + rank`, so 0 is no card, and a suit has room below its ace and above its
king. A move is `source | target << 4 | count << 8 | face << 12`, with a face only where a card
goes to or comes from a foundation.
"""

from typing import Final

KING: Final = 13
FACES: Final = 64
DECK: Final = 104

# Columns are piles 0 to 11.
WASTE: Final = 12
STOCK: Final = 13
HOME: Final = 14

# Each pile has this many slots: the floor, then room for every card.
SLOTS: Final = 105

DRAW: Final = STOCK | WASTE << 4 | 1 << 8
TURN_WASTE: Final = WASTE | STOCK << 4 | 1 << 8
MOVE_BITS: Final = 18
MOVE_MASK: Final = (1 << MOVE_BITS) - 1
