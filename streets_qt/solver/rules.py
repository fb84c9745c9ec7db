"""A variant's rules as the tables that the search reads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Final, NamedTuple

from streets_qt.engine.actions import carry_cost
from streets_qt.engine.cards import FACES, KING, Card, Face, Suit
from streets_qt.engine.lifts import safe_height
from streets_qt.engine.options import UNLIMITED, Building, Runs, Spaces
from streets_qt.engine.position import Position, foundations_of
from streets_qt.engine.variants import Variant
from streets_qt.solver import pruning
from streets_qt.solver.core import codes

_Table = Sequence[Sequence[int]]

_SPACES: Final = {
    Spaces.ANY: codes.ANY_CARD,
    Spaces.KINGS: codes.ONLY_KINGS,
    Spaces.WASTE: codes.ONLY_THE_WASTE,
    Spaces.AUTOMATIC: codes.THE_WASTE_AT_ONCE,
}
_MOST_HOST_SUITS: Final = 3
_ENDLESS_PASSES: Final = 3
"""The board counts no pass after the second, so it always has one left."""


class Rules(NamedTuple):
    """What the board knows of a variant.

    Ranks count from the base, and `suits` are home suits, so that every foundation goes by suit
    from 1 to 13. Where there are only two, the next two tell apart the suits of each colour.
    """

    code: dict[Face, int]
    columns: int
    decks: int
    suits: int
    passes: int
    is_endless: bool
    takes_back: bool
    spaces: int
    king: int  # The rank that a king has here.
    face_down_step: int
    longest_move: int
    builds: _Table  # [face][the face that it would lie on]
    breaks: _Table  # The same, 0 where the two move whole.
    safe_height: _Table  # [face][home suit]
    carry_cost: _Table  # [spare columns][pieces of a run], 0 if too many.
    host_suits: _Table  # [home suit], three each, repeating where there are fewer.
    groups: Sequence[int]  # [home suit], the same for those that compete for hosts.
    guests: Sequence[int]  # [home suit], the group that it hosts.
    skips_draws: bool
    prunes_take_backs: bool
    prunes_dead_ends: bool


def rules_of(position: Position) -> Rules:
    return _rules(position.variant, position.base)


@lru_cache(maxsize=32)
def _rules(variant: Variant, base: int) -> Rules:
    bare = replace(Position(variant, (), (), (), (), foundations_of(variant, ())), base=base)
    suits = len(bare.home_heights)
    code = {face: _code(bare, face) for face in FACES}
    builds = [[0] * codes.FACES for _ in range(codes.FACES)]
    breaks = [[1] * codes.FACES for _ in range(codes.FACES)]
    heights = [[0] * codes.SUITS for _ in range(codes.FACES)]
    hosts: list[set[int]] = [set() for _ in Suit]
    for card in (Card(*face, 0) for face in FACES):
        own = code[card.face]
        heights[own][:suits] = [safe_height(bare, card, suit) for suit in range(suits)]
        for onto in (Card(suit, card.rank % KING + 1, 0) for suit in Suit):
            if variant.builds(card, onto):
                builds[own][code[onto.face]] = 1
                breaks[own][code[onto.face]] = not variant.runs.joins(card, onto)
                if bare.height_for(onto):
                    hosts[bare.home_suit(card)].add(bare.home_suit(onto))
    host_suits = [tuple(sorted(hosts[suit % suits])) for suit in Suit]
    return Rules(
        code,
        variant.columns,
        variant.decks,
        suits,
        _ENDLESS_PASSES if variant.passes == UNLIMITED else variant.passes,
        variant.passes == UNLIMITED,
        variant.take_back,
        _SPACES[variant.spaces],
        codes.rank_of(code[Face(Suit.CLUBS, KING)]),
        variant.face_down_rows.step,
        codes.MOST_PIECES if variant.runs is Runs.NONE else codes.CARDS,
        builds,
        breaks,
        heights,
        _carry_costs(can_carry=variant.spaces in (Spaces.ANY, Spaces.AUTOMATIC)),
        [(each * _MOST_HOST_SUITS)[:_MOST_HOST_SUITS] for each in host_suits],
        *_suit_groups(host_suits, suits),
        pruning.draws_can_be_skipped(variant),
        pruning.take_backs_can_wait(variant),
        pruning.dead_ends_are_lost(variant),
    )


def _code(position: Position, face: Face) -> int:
    suit = position.home_suit(face)
    if position.variant.foundation_building is Building.OTHER_COLOUR:
        suit += 2 * (face.suit % 2)
    return codes.make_face(suit, position.height_for(face) + 1)


def _suit_groups(hosts: Sequence[tuple[int, ...]], suits: int) -> tuple[list[int], list[int]]:
    """A group is named by its first host. Where hosts are only partly shared, there is one."""
    if sum(map(len, set(hosts))) > suits:
        return [0] * len(Suit), [0] * len(Suit)
    guests = [next((each[0] for each in hosts if suit in each), 0) for suit in Suit]
    return [each[0] for each in hosts], guests


def _carry_costs(*, can_carry: bool) -> _Table:
    def cost(pieces: int, spare: int) -> int:
        return carry_cost(pieces, spare) if 1 <= pieces <= min(2**spare, codes.MOST_PIECES) else 0

    spares = (spare * can_carry for spare in range(codes.MOST_COLUMNS + 1))
    return [[cost(pieces, spare) for pieces in range(codes.MOST_PIECES + 2)] for spare in spares]
