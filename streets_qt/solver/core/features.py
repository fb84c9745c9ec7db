"""What the network is told of a position: rows of its tables.

The rows come in groups: one for each foundation, for each column, and for each stretch of the
talon. Groups of a kind share their rows, so what is learned of one holds for all, whatever their
number. The *context* is a few more rows, which tell of the table as a whole.
"""

from itertools import accumulate
from math import prod
from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.containers import blank_rows, zeros
from streets_qt.solver.core.evaluation import Evaluation
from streets_qt.solver.core.survey import Survey

_ONE: Final = 1  # Compiled, it has 64 bits.
_CARDS_A_STRETCH: Final = 14
_ON_A_FACE_DOWN_CARD: Final = codes.FOOTINGS

_NEED_BY_RANK: Final = 0
_NEED_BY_WAIT: Final = 1
_NEED_BY_HOST: Final = 2
_NEED_BY_LAST: Final = 3
_CARD_BY_RANK: Final = 4
_CARD_BY_WAIT: Final = 5
_BASE_BY_HOST: Final = 6
_BASE_BY_LENGTH: Final = 7
_FACE_DOWN_BY_RANK: Final = 8
_FACE_DOWN_BY_HOST: Final = 9
_COLUMN_SHAPE: Final = 10
_COLUMN_TOP: Final = 11
_TALON_BY_WAIT: Final = 12
_TALON_BY_HOST: Final = 13
_TALON_BY_RANK: Final = 14
_TALON_CROWDING: Final = 15
_TALON_BY_DRAW: Final = 16
_STOCK_SIZE: Final = 17
_PASSES_LEFT: Final = 18
_TALON_SIZE: Final = 19
_FACE_DOWN: Final = 20
_ROOM: Final = 21
_WORST_CROWDING: Final = 22
_CARDS_LEFT: Final = 23
_NEXT_DRAW: Final = 24

_WAITS: Final = 25  # See `_wait`.
_HOSTS: Final = codes.NO_HOST + 1
_LEVELS: Final = 10  # See `_level`.
_TIED: Final = codes.MOST_TIED_COLUMNS + 1
_SHAPES: Final = (
    # Each card that a foundation needs, by its zone.
    (codes.ZONES, 2, codes.KING, 1),  # Its foundation, the highest first; its rank.
    (codes.ZONES, _WAITS, 5, 1),  # Its wait; how many cards go home before it.
    (codes.ZONES, _HOSTS, 3, 3),  # Its best host; unseen hosts; how much deeper one before it is.
    (codes.ZONES, codes.ZONES, 3, 1),  # The zone of the one before; apart from it, under or on it.
    # Each face-up card and each run of a column, by the runs above.
    (4, 4, codes.KING, 1),  # What it lies on; its rank.
    (4, 4, _WAITS, 1),  # What it lies on; its wait.
    (4, _HOSTS, 4, 4),  # Its best host; unseen hosts; rivals.
    (4, 6, 3, 2),  # Its length; what it covers; whether it covers a host.
    # A column, by its face-down cards.
    (7, codes.KING, 2, 1),  # The rank of the card on them; whether that can go home.
    (7, _HOSTS, 3, 3),  # That card's best host; unseen hosts; rivals.
    (8, 5, 8, 1),  # Runs; face-up cards.
    (2, 5, 4, codes.KING),  # The top card's unseen guests; loose guests; rank.
    # Each known card of the talon, by its level.
    (_LEVELS, _WAITS, 1, 1),  # Its wait.
    (_LEVELS, _HOSTS, 3, 2),  # Its best host; unseen hosts; whether a host lies above it.
    (_LEVELS, codes.KING, 3, 1),  # Its rank; what it is to the card beneath.
    (_LEVELS, _TIED, 1, 1),  # The columns that are tied up when it is on top.
    (9, 4, 4, 4),  # Its place in a draw, and the cards on it; its use; playable ones before; above.
    # The context.
    (64, 1, 1, 1),  # The unseen stock, by twos.
    (4, 8, 1, 1),  # The passes left; the stock, by eights.
    (5, 20, 1, 1),  # The stage; the known cards of the talon, by threes.
    (32, 1, 1, 1),  # The face-down cards.
    (5, 6, 1, 1),  # The stage; empty columns.
    (2, _TIED, 1, 1),  # Whether the stock has unseen cards; the most columns that are tied up.
    (40, 1, 1, 1),  # The cards that are not home, by fours.
    (2, 2, 3, 1),  # Whether a card awaits turning up; the stock is known; the odd cards drawn.
)
"""The tables, in the order above. A value past the end of its axis counts as the last."""

_SIZES: Final = [prod(shape) for shape in _SHAPES]
ROWS: Final = 1 + sum(_SIZES[:_STOCK_SIZE])  # The first is never used, and is blank.
CONTEXTS: Final = sum(_SIZES[_STOCK_SIZE:])
_FIRST_ROWS: Final = [
    *accumulate(_SIZES[: _STOCK_SIZE - 1], initial=1),
    *accumulate(_SIZES[_STOCK_SIZE:-1], initial=0),
]


class Features:
    """After `refresh`, `rows` starts with the context, and group `g` is `ends[g]` to `ends[g + 1]`.

    `cost` is the evaluation's. On a blind board nothing depends on where an unseen card lies.
    """

    def __init__(self, evaluation: Evaluation) -> None:
        self.board = board = evaluation.board
        self.rows = zeros("h", codes.CONTEXT_ROWS + codes.MOST_FEATURES)
        self.ends = zeros("i", codes.MOST_GROUPS + 1)
        self.kinds = zeros("i", codes.MOST_GROUPS)
        self.groups = self.cost = self._count = 0
        self._survey = Survey(board)
        self._evaluation = evaluation
        self._crowding = self._evaluation.crowding
        self._host_sets = [
            sum(1 << host for host in set(hosts) - {0}) for hosts in board.rules.hosts
        ]
        self._first = _FIRST_ROWS
        self._shape = [list(shape) for shape in _SHAPES]
        self._waits = blank_rows(codes.PILES, codes.SLOTS)

    def refresh(self) -> None:
        self._evaluation.forget()
        self.cost = self._evaluation.cost()
        self._survey.refresh()
        self.groups = self._count = 0
        self._add_context()
        self.ends[0] = self._count
        for suit in range(self.board.suits):
            for copy in range(self.board.copies):
                self._add_needs(suit, copy)
        for pile in range(self.board.columns):
            self._add_column(pile)
        self._add_talon()
        if self.board.draw > 1:
            self._add_draws()

    def _add_context(self) -> None:
        stock, drawn = self.board.height[codes.STOCK], self.board.height[codes.WASTE]
        unseen = stock + drawn - self._survey.known_talon
        stage = (stock + 15) // 16 if unseen or not self.board.is_endless else 0
        worst = 0
        if not self.board.is_endless:
            self._crowding.refresh()
            for height in range(1, drawn + 1):
                worst = max(worst, self._crowding.runs[height])
        self._add(_STOCK_SIZE, (unseen + 1) // 2, 0, 0, 0)
        if self.board.is_endless:
            self._add(_PASSES_LEFT, self.board.passes, 0, 0, 0)
        else:
            passes_left = self.board.passes - self.board.pass_number
            self._add(_PASSES_LEFT, passes_left, (stock + 7) // 8, 0, 0)
        self._add(_TALON_SIZE, stage, (self._survey.known_talon + 2) // 3, 0, 0)
        self._add(_FACE_DOWN, self._survey.face_down, 0, 0, 0)
        self._add(_ROOM, stage, self._survey.empty_columns, 0, 0)
        self._add(_WORST_CROWDING, unseen, worst, 0, 0)
        self._add(_CARDS_LEFT, (self.board.cards - self.board.cards_home) // 4, 0, 0, 0)
        odd = drawn % self.board.draw if stock else 0
        self._add(_NEXT_DRAW, self.board.awaits_turn_up(), self.board.pass_number - 1, odd, 0)

    def _add_needs(self, suit: int, copy: int) -> None:
        """Walks the cards that a foundation still needs. The highest gets the nearer twins."""
        first = codes.make_face(suit, self.board.foundation[suit][copy] + 1)
        unseen = deepest = buried = last_zone = last_slot = 0
        last_pile = codes.HOME
        for face in range(first, codes.make_face(suit, codes.KING) + 1):
            nearer_twins = copy - self.board.copies_home[face]
            location = self._survey.location[face + codes.FACES * nearer_twins]
            pile, slot = codes.location_pile(location), codes.location_slot(location)
            zone = self._survey.zone[pile][slot]
            depth = 0
            if pile == codes.WASTE and not self.board.is_endless:
                depth = self.board.height[pile] + 1 - slot
            wait = self._waits[pile][slot] = _wait(face - first, unseen, deepest > depth, buried)
            lag = (max(deepest - depth, 0) + 4) // 5
            host, unseen_hosts = self._survey.best_host[face], self._survey.unseen_hosts[face]
            self._add(_NEED_BY_WAIT, zone, wait, face - first, 0)
            self._add(_NEED_BY_HOST, zone, host, unseen_hosts, lag)
            if zone != codes.UNSEEN_ZONE:
                self._add(_NEED_BY_RANK, zone, copy, codes.rank_of(face) - 1, 0)
                order = 1 + (slot > last_slot) if pile == last_pile else 0
                self._add(_NEED_BY_LAST, zone, last_zone, order, 0)
            deepest = max(deepest, depth)
            unseen += zone == codes.UNSEEN_ZONE
            buried += codes.SECOND_RUN <= zone < codes.WASTE_ZONE
            last_zone, last_pile, last_slot = zone, pile, slot
        self._end_group(codes.FOUNDATION_GROUP)

    def _add_column(self, pile: int) -> None:
        top = self.board.height[pile]
        runs = face_up = length = 0
        for slot in range(top, 0, -1):
            if slot <= self.board.face_down[pile] and self.board.is_unseen(pile, slot):
                continue
            footing = self._footing(pile, slot)
            self._add(_CARD_BY_RANK, runs, footing, codes.rank_of(self._face(pile, slot)) - 1, 0)
            self._add(_CARD_BY_WAIT, runs, footing, self._waits[pile][slot], 0)
            face_up += 1
            length += 1
            if footing != codes.IN_RUN:
                self._add_run(pile, slot, runs, length)
                runs += 1
                length = 0
        if top:
            self._add_whole_column(pile, top - face_up, runs)
        self._end_group(codes.COLUMN_GROUP)

    def _add_run(self, pile: int, slot: int, above: int, length: int) -> None:
        """It covers no lower card, a lower card, or a lower card of its own suit."""
        face = self._face(pile, slot)
        covers = covers_a_host = 0
        for lower in range(self.board.face_down[pile] + 1, slot):
            beneath = self._face(pile, lower)
            if codes.rank_of(beneath) < codes.rank_of(face):
                covers = max(covers, 1 + (codes.suit_of(beneath) == codes.suit_of(face)))
            covers_a_host |= self._host_sets[face] >> beneath & 1
        host, unseen_hosts = self._survey.best_host[face], self._survey.unseen_hosts[face]
        self._add(_BASE_BY_HOST, above, host, unseen_hosts, self._survey.rivals(face))
        self._add(_BASE_BY_LENGTH, above, length - 1, covers, covers_a_host)

    def _add_whole_column(self, pile: int, face_down: int, runs: int) -> None:
        top, lowest = self.board.height[pile], self.board.face_down[pile] + 1
        self._add(_COLUMN_SHAPE, face_down, runs, top - face_down, 0)
        if top < lowest:
            return
        face = self._face(pile, top)
        unseen, loose = self._survey.unseen_guests[face], self._survey.loose_guests[face]
        self._add(_COLUMN_TOP, face_down, unseen, loose, codes.rank_of(face) - 1)
        if face_down:
            face = self._face(pile, lowest)
            host, unseen = self._survey.best_host[face], self._survey.unseen_hosts[face]
            rank, can_lift = codes.rank_of(face), self.board.can_lift(face)
            self._add(_FACE_DOWN_BY_RANK, face_down - 1, rank - 1, can_lift, 0)
            self._add(_FACE_DOWN_BY_HOST, face_down - 1, host, unseen, self._survey.rivals(face))

    def _add_talon(self) -> None:
        drawn, known = self.board.height[codes.WASTE], self._survey.known_talon
        above = 0
        for place in range(known, 0, -1):
            pile = codes.WASTE if place <= drawn else codes.STOCK
            slot = place if place <= drawn else known + 1 - place
            face, level = self._face(pile, slot), self._level(pile, slot)
            host, unseen_hosts = self._survey.best_host[face], self._survey.unseen_hosts[face]
            has_host_above = 1 if above & self._host_sets[face] else 0
            self._add(_TALON_BY_WAIT, level, self._waits[pile][slot], 0, 0)
            self._add(_TALON_BY_HOST, level, host, unseen_hosts, has_host_above)
            self._add(_TALON_BY_RANK, level, codes.rank_of(face) - 1, self._pairing(place), 0)
            if pile == codes.WASTE and not self.board.is_endless:
                self._add(_TALON_CROWDING, level, self._crowding.runs[place], 0, 0)
            above |= _ONE << face
            if place == 1 or (known - place) % _CARDS_A_STRETCH == _CARDS_A_STRETCH - 1:
                self._end_group(codes.TALON_GROUP)

    def _add_draws(self) -> None:
        """Where a draw turns several cards, each card that is taken regroups those after it."""
        playable = 0
        for place in range(1, self._survey.known_talon + 1):
            depth, use = self._survey.draws_depth(place), self._use(place)
            above = self._use(place + 1) if place < self._survey.known_talon else 0
            standing = codes.MOST_DRAWN * (place % self.board.draw) + depth
            self._add(_TALON_BY_DRAW, standing, use, playable, above)
            playable += depth == 0 and use >= 2
        self._end_group(codes.TALON_GROUP)

    def _use(self, place: int) -> int:
        """A card of the talon has no place, a host in reach, a place in a column, or goes home."""
        face = self.board.talon_face(place)
        if self.board.can_lift(face):
            return 3
        host = self._survey.best_host[face & self.board.home_mask]
        if host == 0 or (self._survey.empty_columns and self.board.may_fill(codes.WASTE, face)):
            return 2
        return 1 if host == 1 else 0

    def _level(self, pile: int, slot: int) -> int:
        """Says how deep a card lies: seven levels are of the waste, and three of a known stock."""
        if self.board.is_endless:
            return self._survey.zone[pile][slot] - codes.WASTE_ZONE
        depth = self.board.height[pile] - slot
        if pile == codes.STOCK:
            return 7 + (depth > 1) + (depth > 5)
        return min(depth, 3) + (depth > 5) + (depth > 9) + (depth > 15)

    def _pairing(self, place: int) -> int:
        face = self.board.talon_face(place)
        beneath = self.board.talon_face(place - 1)
        if beneath & self.board.home_mask == (face & self.board.home_mask) + 1:
            return codes.PRECEDES_NEXT
        return codes.HOSTS_NEXT if self.board.builds[beneath][face] else codes.UNRELATED

    def _footing(self, pile: int, slot: int) -> int:
        if slot == 1:
            return codes.ON_FLOOR
        if slot <= self.board.face_down[pile] + 1:
            return _ON_A_FACE_DOWN_CARD
        return codes.IN_RUN if self.board.run[pile][slot] > 1 else codes.ON_OTHER_CARD

    def _face(self, pile: int, slot: int) -> int:
        return self.board.face[pile][slot] & self.board.home_mask

    def _add(self, table: int, a: int, b: int, c: int, d: int) -> None:
        shape = self._shape[table]
        row = min(a, shape[0] - 1) * shape[1] + min(b, shape[1] - 1)
        row = (row * shape[2] + min(c, shape[2] - 1)) * shape[3] + min(d, shape[3] - 1)
        self.rows[self._count] = self._first[table] + row
        self._count += 1

    def _end_group(self, kind: int) -> None:
        """A finished foundation or an empty column has no rows, and makes no group."""
        if self._count > self.ends[self.groups]:
            self.kinds[self.groups] = kind
            self.groups += 1
            self.ends[self.groups] = self._count


def _wait(before: int, unseen: int, is_behind_the_waste: bool, buried: int) -> int:
    """It is 0 for a card that can go home now, or else tells where the cards before it lie."""
    if before == 0:
        return 0
    return 1 + 3 * (2 * min(unseen, 3) + is_behind_the_waste) + min(buried, 2)
