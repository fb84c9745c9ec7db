"""What a position costs: the lower, the nearer a win."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.crowding import Crowding
from streets_qt.solver.core.memory import blank

if TYPE_CHECKING:
    from streets_qt.solver.prices import Prices

# A card's spot sorts by how hard it is to reach: burial << 16 | waste depth << 8 | place.
_NO_SPOT: Final = 1000 << 16
_ONE: Final = 1
_KEPT_COLUMNS: Final = 512


class Evaluation:
    """Adds up the prices of `solver.prices`, which says what each table means.

    On a blind board no cost depends on a face-down card, nor on the order of an unseen stock.
    """

    def __init__(self, crowding: Crowding, host_suits: Sequence[int], prices: "Prices") -> None:
        self.board: Board = crowding.board
        self._crowding = crowding
        self._host_suits = list(host_suits)  # [suit * 3], repeating where there are fewer.
        self._spot = blank(2 * codes.FACES)  # [face * 2], the nearer twin first.
        self._kept_key = blank(codes.SLOTS)  # These three are by the height of the waste.
        self._kept_cost = blank(codes.SLOTS)
        self._kept_spot = blank(codes.SLOTS * 2 * codes.FACES)
        self._kept_column_cost = blank(_KEPT_COLUMNS)
        self._stage = 0
        self.set_prices(prices)

    def set_prices(self, prices: "Prices") -> None:
        self._column_spot = prices.column_spot
        self._waste_spot = prices.waste_spot
        self._stock_spot = prices.stock_spot
        self._unseen_spot = prices.unseen_spot
        self._lag = prices.lag
        self._scarcity = prices.scarcity
        self._needed = prices.needed
        self._lying = prices.lying
        self._wasted = prices.wasted
        self._crowded = prices.crowded
        self._shape = prices.shape
        self._room = prices.room
        self._column_key = blank(_KEPT_COLUMNS)
        self.forget()

    def forget(self) -> None:
        """Call after anything but a search has changed the board."""
        for height in range(codes.SLOTS):
            self._kept_key[height] = 1

    def cost(self) -> int:
        self._stage = min((self.board.height[codes.STOCK] + 19) // 20, 3)
        if self.board.pass_number < self.board.passes:
            self._stage += 4
        total = self._talon_cost()
        empties = 0
        for pile in range(self.board.columns):
            if self.board.height[pile]:
                self._place_column(pile)
                total += self._column_cost(pile)
            else:
                empties += 1
        for slot in range(8):
            total += self._foundation_cost(slot)
        return (total + self._room[self._stage * 16 + empties]) >> 2

    def _talon_cost(self) -> int:
        """Most moves leave the stock and the waste alone, so their part is kept."""
        height = self.board.height[codes.WASTE]
        key = self.board.hash_a[codes.STOCK * codes.SLOTS + self.board.height[codes.STOCK]]
        key ^= self.board.hash_b[codes.WASTE * codes.SLOTS + height] ^ self._stage << 1
        kept = height * 128
        if self._kept_key[height] == key:
            for index in range(128):
                self._spot[index] = self._kept_spot[kept + index]
        else:
            self._place_hidden_cards()
            self._kept_key[height] = key
            self._kept_cost[height] = self._waste_cost() + self._crowding_cost()
            for index in range(128):
                self._kept_spot[kept + index] = self._spot[index]
        return self._kept_cost[height]

    def _place_hidden_cards(self) -> None:
        for index in range(128):
            self._spot[index] = _NO_SPOT
        height = self.board.height[codes.STOCK]
        for ahead in range(height):
            spot = self._stock_spot[ahead]
            if self.board.blind and self.board.pass_number == 1:
                spot = self._unseen_spot
            self._place(self.board.face[codes.STOCK * codes.SLOTS + height - ahead], spot)
        for pile in range(self.board.columns):
            for index in range(self._hidden(pile)):
                self._place(self.board.face[pile * codes.SLOTS + 1 + index], self._unseen_spot)

    def _waste_cost(self) -> int:
        height = self.board.height[codes.WASTE]
        total = 0
        for depth in range(height):
            slot = codes.WASTE * codes.SLOTS + height - depth
            face = self.board.face[slot]
            below = self.board.face[slot - 1]
            self._place(face, self._waste_spot[depth])
            pairing = 2 if below == face + 1 else self.board.builds[below * codes.FACES + face]
            total += self._wasted[(self._stage * 4 + pairing) * 16 + (face & 15)]
        return total

    def _crowding_cost(self) -> int:
        self._crowding.refresh()
        row = self._stage * 48
        total = most = runs = 0
        for height in range(1, self.board.height[codes.WASTE] + 1):
            runs = self._crowding.runs[height]
            most = max(most, runs)
            total += self._crowded[row + runs]
        return total + self._crowded[row + 16 + most] + self._crowded[row + 32 + runs]

    def _place_column(self, pile: int) -> None:
        top = pile * codes.SLOTS + self.board.height[pile]
        hidden = self._hidden(pile)
        first = pile * codes.SLOTS + hidden + 1
        depth = top + self.board.breaks[top]
        footing = 2 if hidden else 0
        for slot in range(first, top + 1):
            burial = depth - slot - self.board.breaks[slot]
            self._place(self.board.face[slot], self._column_spot[burial] + footing)
            footing = 1 if self.board.run[slot + 1] > 1 else 2

    def _column_cost(self, pile: int) -> int:
        """Most moves leave most columns alone, so their costs are kept."""
        key = self.board.hash_a[pile * codes.SLOTS + self.board.height[pile]]
        key ^= self.board.face_down[pile] << 3 | self._stage
        kept = key & _KEPT_COLUMNS - 1
        if self._column_key[kept] != key:
            self._column_key[kept] = key
            self._kept_column_cost[kept] = self._add_up_column(pile)
        return self._kept_column_cost[kept]

    def _add_up_column(self, pile: int) -> int:
        height = self.board.height[pile]
        hidden = self._hidden(pile)
        face_down = min(self.board.face_down[pile], height - 1)  # One may await turning up.
        total = beneath = ranks_beneath = below = runs = 0
        for index in range(hidden + 1, height + 1):
            face = self.board.face[pile * codes.SLOTS + index]
            rank = face & 15
            in_run = self.board.builds[face * codes.FACES + below]
            footing = 2 - in_run if below | hidden else 0
            covers = 1 if ranks_beneath & ((1 << rank) - 1) else 0
            covers += 1 if beneath & ((_ONE << face) - (_ONE << (face & 48))) else 0
            total += self._lying[(self._stage * 9 + footing * 3 + covers) * 16 + rank]
            runs += 1 - in_run
            beneath |= _ONE << face
            ranks_beneath |= 1 << rank
            below = face
        return total + self._shape[(self._stage * 4 + min(face_down, 3)) * 8 + min(runs, 7)]

    def _hidden(self, pile: int) -> int:
        return self.board.face_down[pile] if self.board.blind else 0

    def _foundation_cost(self, slot: int) -> int:
        """Walk the cards that a foundation still needs. The higher one gets the nearer twins."""
        suit = slot >> 1
        host_a = 2 + 32 * (self._host_suits[3 * suit] - suit)
        host_b = 2 + 32 * (self._host_suits[3 * suit + 1] - suit)
        host_c = 2 + 32 * (self._host_suits[3 * suit + 2] - suit)
        rows = (self._stage * 2 + (slot & 1)) * 512
        total = sunk = 0
        due = ready = 256
        for face in range(16 * suit + self.board.foundation[slot] + 1, 16 * suit + codes.KING + 1):
            at = 2 * face
            spot = self._spot[at + (slot & 1) - self.board.copies_home[face]]
            host = min(self._spot[at + host_a], self._spot[at + host_b], self._spot[at + host_c])
            scarcity = self._scarcity[(host & 63) * 2 + (1 if host < spot else 0)]
            depth = spot >> 8 & 127
            lag = self._lag[128 + sunk - depth]
            sunk = max(sunk, depth)
            row = rows + (spot & 63) * 8
            total += self._needed[row] * due + self._needed[row + 1] * ready
            total += self._needed[row + 2] * lag
            total += self._needed[row + 3 + (1 if lag else 0)] * scarcity
            due = due * self._needed[row + 5] >> 8
            ready = ready * self._needed[row + 6] >> 8
        return total >> 8

    def _place(self, face: int, spot: int) -> None:
        nearer = self._spot[2 * face]
        self._spot[2 * face + 1] = min(self._spot[2 * face + 1], max(nearer, spot))
        self._spot[2 * face] = min(nearer, spot)
