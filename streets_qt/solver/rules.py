"""A variant's rules as the tables that the search reads."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import Final

from streets_qt.engine.actions import can_carry_runs, carry_cost
from streets_qt.engine.cards import FACES, KING, Card, Face, Suit
from streets_qt.engine.lifts import safe_height
from streets_qt.engine.options import UNLIMITED, Building, Runs, Spaces
from streets_qt.engine.position import Position, foundations_of
from streets_qt.engine.variants import Variant
from streets_qt.solver import pruning
from streets_qt.solver.core import codes
from streets_qt.solver.core.containers import blank_rows

_SPACES: Final = {
    Spaces.ANY: codes.ANY_CARD,
    Spaces.KINGS: codes.ONLY_KINGS,
    Spaces.WASTE: codes.ONLY_THE_WASTE,
    Spaces.AUTOMATIC: codes.THE_WASTE_AT_ONCE,
}
_HOST_SUITS: Final = 3
"""The evaluation looks at so many host suits, which repeat where there are fewer."""
_ENDLESS_PASSES: Final = 3
"""The board counts no pass after the second, so it always has one left."""


class Rules:
    """What the board knows of a variant. It is shared, so nothing may change it.

    Ranks count from the base, and `suits` are home suits, so that every foundation goes by suit
    from 1 to 13. Where there are only two, the next two tell apart the suits of each colour.
    """

    def __init__(self, variant: Variant, base: int) -> None:
        bare = Position(variant, (), (), (), (), foundations_of(variant, ()), base=base)
        self.code = {face: _code(bare, face) for face in FACES}
        self.faces = {code: face for face, code in self.code.items()}
        self.columns = variant.columns
        self.decks = variant.decks
        self.suits = len(bare.home_heights)
        self.is_endless = variant.passes == UNLIMITED
        self.passes = _ENDLESS_PASSES if self.is_endless else variant.passes
        self.draw = variant.draw
        self.takes_back = variant.take_back
        self.spaces = _SPACES[variant.spaces]
        self.king = codes.rank_of(self.code[Face(Suit.CLUBS, KING)])  # Its rank here.
        self.face_down_step = variant.face_down_step
        self.longest_move = codes.MOST_PIECES if variant.runs is Runs.NONE else codes.CARDS
        self.carry_cost = _carry_costs(variant)
        self.skips_draws = pruning.draws_can_be_skipped(variant)
        self.prunes_take_backs = pruning.take_backs_can_wait(variant)
        self.prunes_stock = pruning.stock_can_wait(variant)
        self.prunes_shuffles = pruning.shuffles_can_wait(variant)
        self.prunes_deadlocks = pruning.deadlocks_are_lost(variant)
        self.prunes_dead_ends = pruning.dead_ends_are_lost(variant)

        self.builds = blank_rows(codes.FACES, codes.FACES)  # [face][the face that it would lie on]
        self.breaks = [[1] * codes.FACES for _ in self.builds]  # The same, 0 if the two move whole.
        self.safe_height = blank_rows(codes.FACES, codes.SUITS)  # [face][home suit]
        host_sets: list[set[int]] = [set() for _ in Suit]
        for card in (Card(*face, 0) for face in FACES):
            own = self.code[card.face]
            for suit in range(self.suits):
                self.safe_height[own][suit] = safe_height(bare, card, suit)
            for onto in (Card(suit, card.rank % KING + 1, 0) for suit in Suit):
                if variant.builds(card, onto):
                    self.builds[own][self.code[onto.face]] = 1
                    self.breaks[own][self.code[onto.face]] = not variant.runs.joins(card, onto)
                    if bare.height_for(onto):
                        host_sets[bare.home_suit(card)].add(bare.home_suit(onto))

        self.hosts, self.guest_faces = _neighbours(self.builds, self.suits)
        hosts = [tuple(sorted(host_sets[suit % self.suits])) for suit in Suit]
        self.host_suits = [(each * _HOST_SUITS)[:_HOST_SUITS] for each in hosts]
        self.host_aces = [sum(1 << codes.make_face(suit, 1) for suit in each) for each in hosts]
        self.groups, self.guests = _suit_groups(hosts, self.suits)
        guests = dict(zip(self.groups, self.guests, strict=True))
        self.guest_groups = [guests.get(group, -1) for group in Suit]


_shared_rules: Final = lru_cache(maxsize=8)(Rules)


def rules_of(position: Position) -> Rules:
    return _shared_rules(position.variant, position.base)


def _code(position: Position, face: Face) -> int:
    suit = position.home_suit(face)
    if position.variant.foundation_building is Building.OTHER_COLOUR:
        suit += 2 * (face.suit % 2)
    return codes.make_face(suit, position.height_for(face) + 1)


def _neighbours(
    builds: Sequence[Sequence[int]], suits: int
) -> tuple[list[list[int]], list[list[int]]]:
    """For each face of a home suit, the four at most that it builds on, and that build on it."""
    home = suits * codes.RANKS - 1
    hosts: list[set[int]] = [set() for _ in builds]
    guests: list[set[int]] = [set() for _ in builds]
    for face, row in enumerate(builds):
        for onto in compress(range(codes.FACES), row):
            hosts[face & home].add(onto & home)
            guests[onto & home].add(face & home)

    def padded(faces: set[int]) -> list[int]:
        return sorted(faces) + [0] * (codes.SUITS - len(faces))

    return list(map(padded, hosts)), list(map(padded, guests))


def _suit_groups(hosts: Sequence[tuple[int, ...]], suits: int) -> tuple[list[int], list[int]]:
    """Each suit's group, named by its first host, and the group that each suit hosts.

    The suits of a group compete for hosts. Where hosts are only partly shared, all are one group.
    """
    if sum(map(len, set(hosts))) > suits:
        return [0] * len(Suit), [0] * len(Suit)
    guests = [next((each[0] for each in hosts if suit in each), 0) for suit in Suit]
    return [each[0] for each in hosts], guests


def _carry_costs(variant: Variant) -> list[list[int]]:
    """The single moves that carry a run, by spare columns and pieces, or 0 if it is too long."""

    def cost(pieces: int, spare: int) -> int:
        return carry_cost(pieces, spare) if 1 <= pieces <= min(2**spare, codes.MOST_PIECES) else 0

    spares = (spare * can_carry_runs(variant) for spare in range(codes.MOST_COLUMNS + 1))
    return [[cost(pieces, spare) for pieces in range(codes.MOST_PIECES + 2)] for spare in spares]
