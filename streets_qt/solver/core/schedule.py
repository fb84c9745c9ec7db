"""How closely a position keeps to a given order of the cards' first moves."""

from collections.abc import Mapping, Sequence
from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.containers import blank, blank_rows, zeros

_WASTE_PRICE: Final = 1500  # For each card too many or too few.
_OVERDUE_PRICE: Final = 500


class Schedule:
    """A card's *turn* is its place in the order. The board must hold the position that it is for.

    `columns[pile][height]` is the first turn among so many of a column's lowest cards, and
    `talon[stock][height]` that in a stock and a waste of those heights. `wastes` has the faces
    that the order leaves in the waste at a draw, by the height of the stock. `least_stock` is the
    furthest that the stock could be drawn from one of those wastes.
    """

    def __init__(
        self,
        board: Board,
        columns: Sequence[Sequence[int]],
        talon: Sequence[Sequence[int]],
        wastes: Mapping[int, Sequence[int]],
    ) -> None:
        self._board = board
        self._faces = blank_rows(codes.PILES, codes.SLOTS)
        self._column_turns = zeros("h", codes.PILES * codes.SLOTS)
        self._talon_turns = zeros("h", codes.SLOTS * codes.SLOTS)
        self._wanted = zeros("B", codes.SLOTS * codes.FACES)
        self._lacking = blank(codes.FACES)
        self._last_draw = min(wastes, default=codes.SLOTS)
        self._set_turns(columns, talon)
        for stock, faces in wastes.items():
            for face in faces:
                self._wanted[stock * codes.FACES + face] += 1
        self.least_stock = board.height[codes.STOCK]
        self.visit()

    def _set_turns(self, columns: Sequence[Sequence[int]], talon: Sequence[Sequence[int]]) -> None:
        for pile, turns in enumerate(columns):
            for height, turn in enumerate(turns):
                self._faces[pile][height] = self._board.face[pile][height]
                self._column_turns[pile * codes.SLOTS + height] = turn
        for stock, turns in enumerate(talon):
            for height in range(self._board.cards + 1):
                self._talon_turns[stock * codes.SLOTS + height] = turns[min(height, len(turns) - 1)]

    def visit(self) -> int:
        """Give the extra cost of the board's position, and set `turn` to the first still to come.

        A card in a column is overdue if its turn is before any in the talon.
        """
        stock, height = self._board.height[codes.STOCK], self._board.height[codes.WASTE]
        self.turn = due = self._talon_turns[stock * codes.SLOTS + height]
        overdue = 0
        for pile in range(self._board.columns):
            slot = 1
            while self._is_unmoved(pile, slot):
                turn = self._column_turns[pile * codes.SLOTS + slot]
                overdue += turn < due
                self.turn = min(self.turn, turn)
                slot += 1
        return _OVERDUE_PRICE * overdue + _WASTE_PRICE * self._wrong_in_the_waste(stock)

    def _is_unmoved(self, pile: int, slot: int) -> bool:
        if slot > self._board.height[pile]:
            return False
        return self._board.face[pile][slot] == self._faces[pile][slot]

    def _wrong_in_the_waste(self, stock: int) -> int:
        if stock < self._last_draw:
            return 0
        for face in range(codes.FACES):
            self._lacking[face] = self._wanted[stock * codes.FACES + face]
        for slot in range(1, self._board.height[codes.WASTE] + 1):
            self._lacking[self._board.face[codes.WASTE][slot]] -= 1
        wrong = 0
        for face in range(codes.FACES):
            wrong += max(self._lacking[face], -self._lacking[face])
        if wrong == 0:
            self.least_stock = min(self.least_stock, stock - 1)
        return wrong
