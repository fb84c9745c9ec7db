"""Novelty keeps a search from spending itself on positions that are much alike.

Loose cards can be shuffled in thousands of ways that all score about the same. So a position costs
more, the more positions with the same outline have been met before it.
"""

from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.containers import zeros

_ALL_BITS: Final = 0xFFFFFFFFFFFFFFFF


class Novelty:
    """There are three outlines, each with a price for every doubling of its count.

    `waste` is the cards in the waste. `columns` is the cards in the columns that are not loose,
    the number of empty columns, and the height of the waste. `table` is both sets of cards. Two
    outlines may share a count, which only misjudges them a little.
    """

    def __init__(self, board: Board, waste: int, columns: int, table: int) -> None:
        self._board = board
        self._waste_price = waste
        self._columns_price = columns
        self._table_price = table
        self._counts = zeros("i", codes.COUNTED_OUTLINES)

    def visit(self) -> int:
        """Count the board's position, and give its extra cost."""
        if not (self._waste_price or self._columns_price or self._table_price):
            return 0
        stock, height = self._board.height[codes.STOCK], self._board.height[codes.WASTE]
        waste = self._board.hash_a[codes.WASTE][height] ^ stock
        fixed = empties = 0
        for pile in range(self._board.columns):
            fixed = fixed + self._board.hash_b[pile][self._board.fixed(pile)] & _ALL_BITS
            empties += self._board.height[pile] == 0
        heights = (empties << codes.TALLY_BITS | height) << codes.TALLY_BITS | stock
        cost = self._count(waste, self._waste_price)
        cost += self._count(fixed ^ heights, self._columns_price)
        return cost + self._count(fixed ^ waste, self._table_price)

    def _count(self, outline: int, price: int) -> int:
        if price == 0:
            return 0
        place = outline & (codes.COUNTED_OUTLINES - 1)
        earlier = self._counts[place]
        self._counts[place] += 1
        cost = 0
        while earlier:
            earlier >>= 1
            cost += price
        return cost
