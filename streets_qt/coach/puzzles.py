"""The puzzles and lessons that come with the program, and the player's rating among the puzzles."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Any, Final, NamedTuple

from streets_qt.engine.moves import Line, Move
from streets_qt.engine.options import Spaces
from streets_qt.engine.position import Position
from streets_qt.engine.skill import MistakeKind, Principle
from streets_qt.engine.text.positions import read_position
from streets_qt.engine.variants import VARIANTS, Variant

FIRST_RATING: Final = 1200
POINTS_FOR_TENFOLD_ODDS: Final = 400

_FIRST_STEP: Final = 120
_LEAST_STEP: Final = 32
_SETTLING: Final = 0.88
"""A result moves the rating by at most a step, which shrinks by this much with each puzzle."""


@dataclass(frozen=True, slots=True)
class Problem:
    """A position whose `solution` follows a principle, and far outdoes the obvious `trap`."""

    variant: str
    text: str
    principle: Principle
    solution: Line
    trap: Line

    @property
    def position(self) -> Position:
        return read_position(self.text)

    def fields(self) -> dict[str, object]:
        """Gives it as its table and the command line have it."""
        return {
            "variant": self.variant,
            "position": self.text,
            "principle": self.principle.value,
            "solution": list(map(str, self.solution)),
            "trap": list(map(str, self.trap)),
        }


@dataclass(frozen=True, slots=True)
class Puzzle(Problem):
    """A puzzle is won by its `moves`, which begin with the solution. Its trap is proven to lose."""

    id: str
    rating: int
    theme: MistakeKind
    moves: Line

    def fields(self) -> dict[str, object]:
        return {
            "id": self.id,
            **Problem.fields(self),
            "rating": self.rating,
            "theme": self.theme.value,
            "moves": list(map(str, self.moves)),
        }


class Ending(NamedTuple):
    """A long puzzle of an earlier release. Those who have tried it keep its result."""

    id: str
    rating: int
    text: str

    @property
    def variant(self) -> str:
        return self.id.rpartition("-")[0]


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    """Reads the frozen table that `packaging/tools/make_puzzles.py` made."""
    return tuple(
        Puzzle(
            *_problem(row), row["id"], row["rating"], MistakeKind(row["theme"]), _line(row["moves"])
        )
        for row in _rows("puzzles")
    )


@cache
def all_lessons() -> tuple[Problem, ...]:
    """Gives the positions of every lesson, each principle's in their order."""
    return tuple(Problem(*_problem(row)) for row in _rows("lessons"))


@cache
def retired_endings() -> dict[str, Ending]:
    return {
        row["id"]: Ending(row["id"], row["rating"], row["position"]) for row in _rows("endings")
    }


@cache
def puzzle_ratings() -> dict[str, int]:
    rated: list[Puzzle | Ending] = [*all_puzzles(), *retired_endings().values()]
    return {each.id: each.rating for each in rated}


def _rows(name: str) -> Iterator[dict[str, Any]]:
    table = resources.files("streets_qt.resources") / f"practice/{name}.jsonl"
    return map(json.loads, table.read_bytes().splitlines())


def _problem(row: dict[str, Any]) -> tuple[str, str, Principle, Line, Line]:
    lines = _line(row["solution"]), _line(row["trap"])
    return row["variant"], row["position"], Principle(row["principle"]), *lines


_parse: Final = cache(Move.parse)


def _line(moves: list[str]) -> Line:
    return tuple(map(_parse, moves))


def variants_with_puzzles() -> list[Variant]:
    names = {puzzle.variant for puzzle in all_puzzles()}
    return [variant for name, variant in VARIANTS.items() if name in names]


def nearest_with_puzzles(variant: Variant) -> Variant:
    """Gives the variant itself, or else the one that is most like it in its stock and building."""

    def differences(other: Variant) -> tuple[bool, ...]:
        is_like_klondike = (each.spaces is Spaces.KINGS for each in (variant, other))
        return (
            other is not variant,
            len(set(is_like_klondike)) > 1,
            other.building != variant.building,
        )

    return min(variants_with_puzzles(), key=differences)


def rating_history(results: Iterable[tuple[str, bool]]) -> list[int]:
    """Gives the first Elo rating, and that after each puzzle: its id, and whether it was solved.

    A puzzle that this release does not know is passed over.
    """
    ratings, step = [float(FIRST_RATING)], float(_FIRST_STEP)
    for name, has_won in results:
        if opponent := puzzle_ratings().get(name):
            expected = 1 / (1 + 10 ** ((opponent - ratings[-1]) / POINTS_FOR_TENFOLD_ODDS))
            ratings.append(ratings[-1] + step * (has_won - expected))
            step = max(step * _SETTLING, _LEAST_STEP)
    return list(map(round, ratings))
