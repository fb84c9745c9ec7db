"""A mutable table that plays moves and takes them back."""

from collections.abc import Sequence
from typing import Final

from streets_qt.solver.core import codes
from streets_qt.solver.core.memory import blank

_ALL_BITS: Final = 0xFFFFFFFFFFFFFFFF
_ONE: Final = 1
_MIX_A: Final = 0x9E3779B97F4A7C15
_MIX_B: Final = 0xD6E8FEB86659FD93
_TURNED_UP: Final = 1 << 18
_PILES: Final = 14
_JOURNAL: Final = 256


class Board:
    """The position under search. Twins are not told apart, nor are a suit's two foundations.

    Card `n` of a pile, counting from 1 at the bottom, is in slot `pile * SLOTS + n`. Each slot
    also sums up the pile as far as that card, so that a move costs only the cards that it moves.

    On a `blind` board a face-down card stays so when uncovered, until `turn_up`.
    """

    def __init__(
        self,
        columns: int,
        passes: int,
        takes_back: bool,
        runs_move_whole: bool,
        builds: Sequence[int],
        safe_margin: Sequence[int],
    ) -> None:
        self.columns = columns
        self.passes = passes
        self.takes_back = takes_back
        self.runs_move_whole = runs_move_whole
        self.builds = list(builds)  # [face * FACES + onto]
        self.safe_margin = list(safe_margin)  # [suit * 4 + other suit]
        self.blind = False

        slots = _PILES * codes.SLOTS
        self.face = blank(slots)
        self.run = blank(slots)  # The length of the run that ends here.
        self.breaks = blank(slots)  # How many runs the pile has, this far.
        self.beneath = blank(slots)  # A bit for each face, this far.
        self.hash_a = blank(slots)
        self.hash_b = blank(slots)
        self.height = blank(_PILES)
        self.face_down = blank(_PILES)
        self.copies_home = blank(codes.FACES)
        self.foundation = blank(8)  # [suit * 2], the higher first.
        self.cards_home = 0
        self.pass_number = 1

        self.journal = blank(_JOURNAL)
        self.played = 0
        self.key_a = 0
        self.key_b = 0

    def load(
        self,
        piles: Sequence[Sequence[int]],
        face_down: Sequence[int],
        foundations: Sequence[int],
        pass_number: int,
    ) -> None:
        """Set up a position. `piles` lists all fourteen, each from the bottom."""
        for pile in range(_PILES):
            self.height[pile] = 0
            self.face_down[pile] = face_down[pile]
            for face in piles[pile]:
                self.push(pile, face)
        for slot in range(8):
            self.set_foundation(slot, 0)
        for suit in range(4):
            self.copies_home[16 * suit] = 2
        for slot in range(8):
            self.set_foundation(slot, foundations[slot])
        self.pass_number = pass_number
        self.played = 0

    def moves_played(self) -> list[int]:
        return [self.journal[index] & codes.MOVE_MASK for index in range(self.played)]

    def is_won(self) -> bool:
        return self.cards_home == codes.DECK

    def top(self, pile: int) -> int:
        """The playable card of a pile, or 0."""
        if self.face_down[pile] == self.height[pile]:
            return 0
        return self.face[pile * codes.SLOTS + self.height[pile]]

    def can_lift(self, face: int) -> bool:
        return face != 0 and self.copies_home[face] < self.copies_home[face - 1]

    def is_safe_lift(self, face: int) -> bool:
        """The engine's rule; `engine.lifts.safe_margin` says why it loses no win."""
        for suit in range(4):
            margin = self.safe_margin[(face >> 4) * 4 + suit]
            if self.foundation[2 * suit + 1] + margin < (face & 15):
                return False
        return True

    def can_draw(self) -> bool:
        if self.height[codes.STOCK]:
            return True
        return self.pass_number < self.passes and self.height[codes.WASTE] > 0

    def awaits_turn_up(self) -> bool:
        for pile in range(self.columns):
            if self.height[pile] and self.face_down[pile] == self.height[pile]:
                return True
        return False

    def turn_up(self) -> None:
        for pile in range(self.columns):
            self._turn_up(pile)

    def play(self, move: int) -> None:
        """Make a legal move. A run goes in one piece, however the variant would carry it."""
        source = move & 15
        if move == codes.TURN_WASTE:
            self._turn_over(codes.WASTE, codes.STOCK)
            self.pass_number += 1
        else:
            self._transfer(source, move >> 4 & 15, move >> 8 & 15, move >> 12)
            if source < codes.WASTE and not self.blind and self._turn_up(source):
                move |= _TURNED_UP
        self.journal[self.played] = move
        self.played += 1

    def play_and_lift(self, move: int) -> None:
        """For a board with no safe lift waiting, where most moves can bring only one to light."""
        self.play(move)
        source = move & 15
        face = self.top(min(source, codes.WASTE))
        if source == codes.HOME or move >> 4 & 15 == codes.HOME or self.can_lift(face):
            self.lift_safe_cards()

    def follow(self, moves: Sequence[int]) -> None:
        """Make a line of moves that will not be taken back."""
        for move in moves:
            self.play(move)
            self.played = 0

    def lift_safe_cards(self) -> None:
        pile = 0
        while pile <= codes.WASTE:
            face = self.top(pile)
            if self.can_lift(face) and self.is_safe_lift(face):
                self.play(pile | codes.HOME << 4 | 1 << 8 | face << 12)
                pile = 0
            else:
                pile += 1

    def rewind(self, played: int) -> None:
        """Take moves back until only `played` are left in the journal."""
        while self.played > played:
            self.played -= 1
            move = self.journal[self.played]
            if move == codes.TURN_WASTE:
                self._turn_over(codes.STOCK, codes.WASTE)
                self.pass_number -= 1
            else:
                self._transfer(move >> 4 & 15, move & 15, move >> 8 & 15, move >> 12 & 63)
                if move & _TURNED_UP:
                    self.face_down[move & 15] += 1

    def update_key(self) -> None:
        """128 bits that ignore the order of the columns. The foundations hold all other cards."""
        key_a = key_b = 0
        for pile in range(_PILES):
            slot = pile * codes.SLOTS + self.height[pile]
            role = self.face_down[pile] if pile < codes.WASTE else pile + 2 * self.pass_number
            key_a += _mix(self.hash_a[slot] + role, _MIX_B)
            key_b += _mix(self.hash_b[slot] + role, _MIX_A)
        self.key_a = key_a & _ALL_BITS
        self.key_b = key_b & _ALL_BITS

    def push(self, pile: int, face: int) -> None:
        below = pile * codes.SLOTS + self.height[pile]
        slot = below + 1
        self.height[pile] += 1
        self.face[slot] = face
        builds = self.builds[face * codes.FACES + self.face[below]]
        self.run[slot] = self.run[below] * builds + 1
        self.breaks[slot] = self.breaks[below] + 1 - builds
        self.beneath[slot] = self.beneath[below] | _ONE << face
        self.hash_a[slot] = _mix(self.hash_a[below] + face + 256, _MIX_A)
        self.hash_b[slot] = _mix(self.hash_b[below] + face + 256, _MIX_B)

    def set_foundation(self, slot: int, rank: int) -> None:
        while self.foundation[slot] != rank:
            step = 1 if self.foundation[slot] < rank else -1
            changed = self.foundation[slot] + 1 if step > 0 else self.foundation[slot]
            self.copies_home[16 * (slot >> 1) + changed] += step
            self.foundation[slot] += step
            self.cards_home += step

    def _transfer(self, source: int, target: int, count: int, face: int) -> None:
        if target == codes.HOME:
            self.height[source] -= 1
            self.foundation[(face >> 4) * 2 + self.copies_home[face]] += 1
            self.copies_home[face] += 1
            self.cards_home += 1
        elif source == codes.HOME:
            self.copies_home[face] -= 1
            self.foundation[(face >> 4) * 2 + self.copies_home[face]] -= 1
            self.cards_home -= 1
            self.push(target, face)
        else:
            self.height[source] -= count
            first = source * codes.SLOTS + self.height[source] + 1
            for slot in range(first, first + count):
                self.push(target, self.face[slot])

    def _turn_over(self, source: int, target: int) -> None:
        while self.height[source]:
            self._transfer(source, target, 1, 0)

    def _turn_up(self, pile: int) -> bool:
        if self.height[pile] == 0 or self.face_down[pile] < self.height[pile]:
            return False
        self.face_down[pile] -= 1
        return True


def _mix(value: int, factor: int) -> int:
    value = value * factor & _ALL_BITS
    return value ^ value >> 29
