"""A position described as a list of facts, each a row of the network's weights.

No fact names a suit or a column, so what is learnt of one holds for all. The tuner's weights are
indexed by these rows: after any change here, tune again.
"""

from bisect import bisect_right
from collections.abc import Sequence
from math import prod
from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.memory import blank, zeros

# Where a card lies: eight depths in a column, eight in the waste, six distances down the stock,
# somewhere unseen, or nowhere in play.
_IN_WASTE: Final = 8
_IN_STOCK: Final = 16
_UNSEEN: Final = 22
_NOWHERE: Final = 23
_PLACES: Final = 24

# A card's spot sorts by how deep it is buried: `burial << 8 | place << 2 | footing`.
_STOCK_BURIAL: Final = 512
_NO_SPOT: Final = 1023 << 8 | _NOWHERE << 2

STAGES: Final = 10

# Each family of facts is a table with these axes, and the tables lie end to end.
FAMILIES: Final = (
    (STAGES, 6),  # Room: stage of the stock, empty columns.
    (_PLACES, 7, 5, 2),  # Need: place, cards due before it, wait for them, is the second twin.
    (_PLACES, 3, 4, 6),  # Escape: place, footing, how much deeper those lie, nearest host.
    (4, 4, 2, 14),  # Neighbour: which kind of pile and how near its top, footing, blocks, rank.
    (10, 5, 4),  # Column: face-up cards, runs, face-down cards.
    (32,),  # Size of the waste.
    (27,),  # Cards home.
)
_ROOM: Final = 0
_NEED: Final = _ROOM + prod(FAMILIES[0])
_ESCAPE: Final = _NEED + prod(FAMILIES[1])
_NEIGHBOUR: Final = _ESCAPE + prod(FAMILIES[2])
_COLUMN: Final = _NEIGHBOUR + prod(FAMILIES[3])
_WASTE_SIZE: Final = _COLUMN + prod(FAMILIES[4])
_CARDS_HOME: Final = _WASTE_SIZE + prod(FAMILIES[5])
ROWS: Final = _CARDS_HOME + prod(FAMILIES[6])

_MOST_FACTS: Final = 336


def _bands(edges: Sequence[int], size: int) -> list[int]:
    return [bisect_right(edges, value) for value in range(size)]


class Features:
    """Describes the board. A blind board shows no face-down card, nor an unseen stock's order."""

    def __init__(self, board: Board, host_suits: Sequence[int]) -> None:
        self.board = board
        self._buffer = zeros("H", _MOST_FACTS)
        self.row = self._buffer
        self.count = 0
        self.stage = 0
        self._host_suits = list(host_suits)  # [suit * 3], repeating where there are fewer.
        self._spot = blank(2 * codes.FACES)  # [face * 2], the nearer twin first.
        self._unseen_spot = blank(codes.SLOTS * 2 * codes.FACES)  # [stock height][as above]
        self._unseen_key = blank(codes.SLOTS)
        self._column_place = _bands((1, 2, 3, 4, 6, 8, 11), 512)
        self._waste_place = _bands((1, 2, 3, 5, 8, 12, 18), 128)
        self._stock_place = _bands((1, 2, 4, 8, 20), 128)
        self._gap_band = _bands((1, 2, 3, 4, 6, 9), 16)
        self._draws_band = _bands((1, 5, 13, 28), 128)
        self._unseen_band = _bands((1, 2, 3, 5), 128)
        self._lag_band = _bands((1, 5, 14), 512)
        self._host_band = _bands((1, 4, _IN_WASTE, _IN_STOCK, _NOWHERE), _PLACES)
        self.forget()

    def forget(self) -> None:
        """Call after anything but a search has changed the board."""
        for height in range(codes.SLOTS):
            self._unseen_key[height] = 1

    def facts(self) -> bytes:
        """The rows last described, as 16-bit integers."""
        return self._buffer[: self.count].tobytes()

    def describe(self) -> None:
        self.count = 0
        self._start_from_unseen_cards()
        empties = 0
        for pile in range(self.board.columns):
            if self.board.height[pile]:
                self._describe_column(pile)
            else:
                empties += 1
        self._describe_waste()
        for slot in range(8):
            self._describe_needs(slot)
        self.stage = min((self.board.height[codes.STOCK] + 7) >> 3, STAGES - 1)
        self._add(_ROOM + self.stage * 6 + min(empties, 5))
        self._add(_WASTE_SIZE + min((self.board.height[codes.WASTE] + 1) >> 1, 31))
        self._add(_CARDS_HOME + (self.board.cards_home >> 2))

    def _start_from_unseen_cards(self) -> None:
        """The stock's spots change only with a draw, so they are kept for each height."""
        height = self.board.height[codes.STOCK]
        key = self.board.hash_a[codes.STOCK * codes.SLOTS + height]
        kept = height * 128
        if self._unseen_key[height] != key:
            self._unseen_key[height] = key
            self._place_unseen_cards()
            for index in range(128):
                self._unseen_spot[kept + index] = self._spot[index]
        for index in range(128):
            self._spot[index] = self._unseen_spot[kept + index]

    def _place_unseen_cards(self) -> None:
        for index in range(128):
            self._spot[index] = _NO_SPOT
        unseen = (_STOCK_BURIAL + 1) << 8 | _UNSEEN << 2
        height = self.board.height[codes.STOCK]
        for ahead in range(height):
            spot = (_STOCK_BURIAL + 1 + ahead) << 8 | (_IN_STOCK + self._stock_place[ahead]) << 2
            face = self.board.face[codes.STOCK * codes.SLOTS + height - ahead]
            self._place(face, unseen if self._is_stock_unseen() else spot)
        for pile in range(self.board.columns):
            for index in range(self._hidden(pile)):
                self._place(self.board.face[pile * codes.SLOTS + 1 + index], unseen)

    def _describe_column(self, pile: int) -> None:
        height = self.board.height[pile]
        top = pile * codes.SLOTS + height
        hidden = self._hidden(pile)
        beneath = below = 0
        runs = 0
        for slot in range(top - height + hidden + 1, top + 1):
            face = self.board.face[slot]
            burial = top - slot + self.board.breaks[top] - self.board.breaks[slot]
            footing = self._footing(face, below) if below or not hidden else 3
            blocks = _blocks(face, beneath)
            self._place(face, burial << 8 | self._column_place[burial] << 2 | min(footing, 2))
            on_top = 1 if slot == top else 0
            self._add(_NEIGHBOUR + ((on_top * 4 + footing) * 2 + blocks) * 14 + (face & 15))
            runs += 0 if footing == 1 else 1
            beneath |= _bit(face)
            below = face
        self._add(_COLUMN + (min(height - hidden, 9) * 5 + min(runs, 4)) * 4 + min(hidden, 3))

    def _describe_waste(self) -> None:
        height = self.board.height[codes.WASTE]
        for depth in range(height):
            slot = codes.WASTE * codes.SLOTS + height - depth
            face = self.board.face[slot]
            footing = self._footing(self.board.face[slot - 1], face)
            blocks = _blocks(face, self.board.beneath[slot - 1])
            place = _IN_WASTE + self._waste_place[depth]
            self._place(face, (2 * depth + 1) << 8 | place << 2 | blocks)
            near = 3 if depth < 3 else 2
            self._add(_NEIGHBOUR + ((near * 4 + footing) * 2 + blocks) * 14 + (face & 15))

    def _describe_needs(self, foundation: int) -> None:
        """Walk the cards that a foundation still needs. The higher one gets the nearer twins."""
        suit = foundation >> 1
        first = 16 * suit + self.board.foundation[foundation] + 1
        host_a = 2 + 32 * (self._host_suits[3 * suit] - suit)
        host_b = 2 + 32 * (self._host_suits[3 * suit + 1] - suit)
        host_c = 2 + 32 * (self._host_suits[3 * suit + 2] - suit)
        counts_unseen = self._is_stock_unseen()
        deepest = waiting = wait = 0
        for face in range(first, 16 * suit + codes.KING + 1):
            second = (foundation & 1) - self.board.copies_home[face]
            spot = self._spot[2 * face + second]
            burial = spot >> 8
            place = spot >> 2 & 31
            host = min(
                self._spot[2 * face + host_a],
                self._spot[2 * face + host_b],
                self._spot[2 * face + host_c],
            )
            lag = self._lag_band[max(deepest - (burial if burial < _STOCK_BURIAL else 0), 0)]
            self._add(_NEED + ((place * 7 + self._gap_band[face - first]) * 5 + wait) * 2 + second)
            self._add(
                _ESCAPE + ((place * 3 + (spot & 3)) * 4 + lag) * 6 + self._host_band[host >> 2 & 31]
            )
            if burial < _STOCK_BURIAL:
                deepest = max(deepest, burial)
            elif counts_unseen:
                waiting += 1
                wait = self._unseen_band[waiting]
            else:
                wait = max(wait, self._draws_band[burial - _STOCK_BURIAL])

    def _footing(self, face: int, below: int) -> int:
        """What a card lies on: 0 nothing, 1 its own run, 2 a higher card, 3 any other."""
        if below == 0 or face == 0:
            return 0
        if self.board.builds[face * codes.FACES + below]:
            return 1
        return 2 if (below & 15) > (face & 15) else 3

    def _hidden(self, pile: int) -> int:
        return self.board.face_down[pile] if self.board.blind else 0

    def _is_stock_unseen(self) -> bool:
        return self.board.blind and self.board.pass_number == 1

    def _place(self, face: int, spot: int) -> None:
        nearer = self._spot[2 * face]
        self._spot[2 * face + 1] = min(self._spot[2 * face + 1], max(nearer, spot))
        self._spot[2 * face] = min(nearer, spot)

    def _add(self, row: int) -> None:
        self.row[self.count] = row
        self.count += 1


def _bit(face: int) -> int:
    bit = 1
    return bit << face


def _blocks(face: int, beneath: int) -> int:
    """1 if a lower card of its own suit lies anywhere beneath a card."""
    return 1 if beneath & (_bit(face) - _bit(face & 48)) else 0
