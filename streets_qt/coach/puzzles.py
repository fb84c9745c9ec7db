"""The puzzles that come with the program, and the player's rating among them."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Final

from streets_qt.engine.moves import Line, Move
from streets_qt.engine.position import Position
from streets_qt.engine.skill import MistakeKind
from streets_qt.engine.text.positions import read_position
from streets_qt.engine.variants import VARIANTS, Variant

TABLE: Final = "puzzles.jsonl"
FIRST_RATING: Final = 1200
POINTS_FOR_TENFOLD_ODDS: Final = 400

_FIRST_STEP: Final = 120
_LEAST_STEP: Final = 32
_SETTLING: Final = 0.88
"""A result moves the rating by at most a step, which shrinks by this much with each puzzle."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A puzzle is won by its `moves`. Its `trap` looks right, but is proven to lose."""

    id: str
    variant: str
    text: str
    rating: int
    theme: MistakeKind
    moves: Line
    trap: Line

    @property
    def position(self) -> Position:
        return read_position(self.text)

    def fields(self) -> dict[str, object]:
        """Gives the puzzle as the table and the command line have it."""
        return {
            "id": self.id,
            "variant": self.variant,
            "position": self.text,
            "rating": self.rating,
            "theme": self.theme.value,
            "moves": list(map(str, self.moves)),
            "trap": list(map(str, self.trap)),
        }


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """Reads the frozen table that `packaging/tools/make_puzzles.py` made."""
    table = resources.files("streets_qt.resources") / "solver" / TABLE
    parse = cache(Move.parse)
    return tuple(
        Puzzle(
            row["id"],
            row["variant"],
            row["position"],
            row["rating"],
            MistakeKind(row["theme"]),
            tuple(map(parse, row["moves"])),
            tuple(map(parse, row["trap"])),
        )
        for row in map(json.loads, table.read_bytes().splitlines())
    )


def variants_with_puzzles() -> list[Variant]:
    return [VARIANTS[name] for name in dict.fromkeys(puzzle.variant for puzzle in all_puzzles())]


def nearest_with_puzzles(variant: Variant) -> Variant:
    """Gives the variant itself, or else one that builds alike, or else the first."""
    offered = variants_with_puzzles()
    return min(offered, key=lambda each: (each is not variant, each.building != variant.building))


def player_rating(results: Iterable[tuple[int, bool]]) -> int:
    """Gives an Elo rating, from each puzzle's rating and whether its first try solved it."""
    rating, step = float(FIRST_RATING), float(_FIRST_STEP)
    for opponent, has_won in results:
        expected = 1 / (1 + 10 ** ((opponent - rating) / POINTS_FOR_TENFOLD_ODDS))
        rating += step * (has_won - expected)
        step = max(step * _SETTLING, _LEAST_STEP)
    return round(rating)
