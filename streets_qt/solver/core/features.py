"""What the network is told of a position: rows of its first table, in groups.

Each suit is a group, and so is each column. The last group is the rest of the table. The suits
share their rows, as do the columns, so what is learned of one holds for all. On a blind board no
row depends on where an unseen card lies.
"""

from math import prod
from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.board import Board
from streets_qt.solver.core.containers import blank, zeros
from streets_qt.solver.core.evaluation import Evaluation

# A card's zone is a coarse place. After these come the waste's top, near it, and deep in it.
_OUT_OF_PLAY: Final = 0
_UNSEEN: Final = 1
_PLAYABLE: Final = 2
_IN_A_RUN: Final = 3
_UNDER_A_RUN: Final = 4
_BURIED: Final = 5
_IN_WASTE: Final = 6

# A card's wait is what keeps it from its foundation. See `_wait`.
_MOST_UNSEEN: Final = 3

_NEED_BY_PLACE: Final = 0
_NEED_BY_RANK: Final = 1
_NEED_BY_HOST: Final = 2
_NEED_BY_WAIT: Final = 3
_CARD_BY_RANK: Final = 4
_CARD_BY_WAIT: Final = 5
_BASE_BY_HOST: Final = 6
_COLUMN_SHAPE: Final = 7
_COLUMN_TOP: Final = 8
_WASTE_BY_WAIT: Final = 9
_WASTE_BY_HOST: Final = 10
_WASTE_CROWDING: Final = 11
_STOCK_SIZE: Final = 12
_WASTE_SIZE: Final = 13
_ROOM: Final = 14
_WORST_CROWDING: Final = 15

_ZONES: Final = 9
_WAITS: Final = 17
_SHAPES: Final = (
    (6, codes.PLACES, 1),  # How many cards go home before it; its place.
    (2, codes.KING, _ZONES),  # Its foundation, the higher first; its rank; its zone.
    (_ZONES, _ZONES, 4),  # Its zone; its nearest host's; how much deeper a card before it lies.
    (_ZONES, _WAITS, codes.FOOTINGS),  # Its zone; its wait; what it lies on.
    (codes.FOOTINGS, codes.KING, 4),  # What it lies on; its rank; the runs above its own.
    (codes.FOOTINGS, _WAITS, 4),  # What it lies on; its wait; the runs above its own.
    (4, _ZONES, 5),  # The runs above; the nearest host's zone; the length of the run.
    (4, 5, 8),  # Face-down cards; runs; face-up cards.
    (5, 3, 3),  # Of the cards that build on its top: those unseen, in the waste, in columns.
    (7, _WAITS, 1),  # Its depth; its wait.
    (7, _ZONES, 2),  # Its depth; its nearest host's zone; whether that is the nearer.
    (7, codes.MOST_TIED_COLUMNS + 1, 1),  # A depth; the columns tied up when that is the top.
    (2, 40, 1),  # Whether a pass is left; the stock, by twos.
    (5, 16, 1),  # The stock, by sixteens; the waste, by threes.
    (5, 6, 4),  # The stock, by sixteens; empty columns; columns of one run, by threes.
    (5, codes.MOST_TIED_COLUMNS + 1, 1),  # The stock, by sixteens; the most columns tied up.
)
"""The tables, in the order above. A value past the end of its axis counts as the last."""

ROWS: Final = sum(map(prod, _SHAPES))


class Features:
    """After `refresh`, group `g` has `rows[ends[g - 1]:ends[g]]`. An empty column has no group."""

    def __init__(self, evaluation: Evaluation) -> None:
        self.board: Board = evaluation.board
        self.evaluation = evaluation
        self.rows = zeros("i", codes.MOST_FEATURES)
        self.ends = zeros("i", codes.MOST_GROUPS)
        self.groups = self.cost = self._count = 0
        self._first = [sum(map(prod, _SHAPES[:table])) for table in range(codes.FEATURE_TABLES)]
        self._shape = [list(shape) for shape in _SHAPES]
        self._waits = blank(codes.COPY_CODES)

    def refresh(self) -> None:
        self.cost = self.evaluation.cost()
        self.groups = self._count = 0
        for suit in range(self.board.suits):
            for copy in range(self.board.copies):
                self._add_needs(suit, copy)
            self._end_group()
        for pile in range(self.board.columns):
            if self.board.height[pile]:
                self._add_column(pile)
                self._end_group()
        self._add_waste()
        self._add_room()
        self._end_group()

    def _add_needs(self, suit: int, copy: int) -> None:
        """Walk the cards that a foundation still needs, as the evaluation does."""
        first = codes.make_face(suit, self.board.foundation[suit][copy] + 1)
        unseen = deepest = buried = 0
        for face in range(first, codes.make_face(suit, codes.KING) + 1):
            card = face + codes.FACES * (copy - self.board.copies_home[face])
            spot = self.evaluation.spot[card]
            zone = _zone(spot)
            depth = codes.spot_waste_depth(spot)
            self._waits[card] = _wait(face - first, unseen, deepest > depth, buried)
            lag = (max(deepest - depth, 0) + 3) // 4
            self._add(_NEED_BY_PLACE, face - first, codes.spot_place(spot), 0)
            self._add(_NEED_BY_RANK, copy, codes.rank_of(face) - 1, zone)
            self._add(_NEED_BY_HOST, zone, _zone(self.evaluation.nearest_host(face)), lag)
            self._add(_NEED_BY_WAIT, zone, self._waits[card], _footing(spot))
            deepest = max(deepest, depth)
            unseen += 1 if zone == _UNSEEN else 0
            buried += 1 if zone == _BURIED else 0

    def _add_column(self, pile: int) -> None:
        top = self.board.height[pile]
        first = self.board.face_down[pile] + 1
        above = length = 0
        for slot in range(top, first - 1, -1):
            face = self.board.face[pile][slot]
            footing = codes.ON_FLOOR if slot == 1 else codes.ON_OTHER_CARD
            if slot > first and self.board.run[pile][slot] > 1:
                footing = codes.IN_RUN
            spot = self.evaluation.column_spot[top - slot + above] + footing
            self._add(_CARD_BY_RANK, footing, codes.rank_of(face) - 1, above)
            self._add(_CARD_BY_WAIT, footing, self._wait_of(face, spot), above)
            length += 1
            if footing != codes.IN_RUN:
                host = _zone(self.evaluation.nearest_host(face))
                self._add(_BASE_BY_HOST, above, host, length - 1)
                above += 1
                length = 0
        self._add(_COLUMN_SHAPE, first - 1, above, top + 1 - first)
        if top >= first:
            self._add_guests(self.board.face[pile][top])

    def _add_guests(self, host: int) -> None:
        unseen = in_waste = in_columns = 0
        for suit in range(self.board.suits):
            face = codes.make_face(suit, codes.rank_of(host) - 1)
            for copy in range(self.board.copies * self.board.builds[face][host]):
                zone = _zone(self.evaluation.spot[face + codes.FACES * copy])
                if zone == _UNSEEN:
                    unseen += 1
                elif zone >= _IN_WASTE:
                    in_waste += 1
                elif zone != _OUT_OF_PLAY:
                    in_columns += 1
        self._add(_COLUMN_TOP, unseen, in_waste, in_columns)

    def _add_waste(self) -> None:
        height = self.board.height[codes.WASTE]
        self.evaluation.crowding.refresh()
        worst = 0
        for depth in range(height):
            face = self.board.face[codes.WASTE][height - depth]
            spot = self.evaluation.waste_spot[depth]
            host = self.evaluation.nearest_host(face)
            level = depth if depth < 3 else 3 + (depth - 3) // 5
            runs = self.evaluation.crowding.runs[height - depth]
            worst = max(worst, runs)
            self._add(_WASTE_BY_WAIT, level, self._wait_of(face, spot), 0)
            self._add(_WASTE_BY_HOST, level, _zone(host), 1 if host < spot else 0)
            self._add(_WASTE_CROWDING, level, runs, 0)
        self._add(_WASTE_SIZE, self._stage(), height // 3, 0)
        self._add(_WORST_CROWDING, self._stage(), worst, 0)

    def _add_room(self) -> None:
        empties = single_runs = 0
        for pile in range(self.board.columns):
            height = self.board.height[pile]
            if height == 0:
                empties += 1
            elif self.board.movable(pile) == height:
                single_runs += 1
        has_pass_left = 1 if self.board.pass_number < self.board.passes else 0
        self._add(_STOCK_SIZE, has_pass_left, (self.board.height[codes.STOCK] + 1) // 2, 0)
        self._add(_ROOM, self._stage(), empties, single_runs // 3)

    def _stage(self) -> int:
        return (self.board.height[codes.STOCK] + 8) // 16

    def _wait_of(self, face: int, spot: int) -> int:
        card = face & self.board.home_mask
        last = card + codes.FACES * (self.board.copies - 1)
        while card < last and self.evaluation.spot[card] != spot:
            card += codes.FACES
        return self._waits[card]

    def _add(self, table: int, a: int, b: int, c: int) -> None:
        row = min(a, self._shape[table][0] - 1) * self._shape[table][1]
        row = (row + min(b, self._shape[table][1] - 1)) * self._shape[table][2]
        self.rows[self._count] = self._first[table] + row + min(c, self._shape[table][2] - 1)
        self._count += 1

    def _end_group(self) -> None:
        self.ends[self.groups] = self._count
        self.groups += 1


def _wait(before: int, unseen: int, is_behind_the_waste: bool, buried: int) -> int:
    """It is 0 for a card that can go home now, or else tells where the cards before it lie."""
    if before == 0:
        return 0
    wait = 2 * min(unseen, _MOST_UNSEEN) + (1 if is_behind_the_waste else 0)
    return 1 + 2 * wait + min(buried, 1)


def _zone(spot: int) -> int:
    place = codes.spot_place(spot)
    if place < codes.FIRST_IN_COLUMN:
        return place
    if place >= codes.FIRST_IN_STOCK:
        return _UNSEEN
    if place >= codes.FIRST_IN_WASTE:
        depth = codes.spot_waste_depth(spot) - 1
        return _IN_WASTE + min((depth + 3) // 4, 2)
    burial = (place - codes.FIRST_IN_COLUMN) // codes.FOOTINGS
    if burial < 2:
        return _PLAYABLE + burial
    return _UNDER_A_RUN if burial < 4 else _BURIED


def _footing(spot: int) -> int:
    place = codes.spot_place(spot)
    if codes.FIRST_IN_COLUMN <= place < codes.FIRST_IN_WASTE:
        return (place - codes.FIRST_IN_COLUMN) % codes.FOOTINGS
    return 0
