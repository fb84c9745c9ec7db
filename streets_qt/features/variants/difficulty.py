"""How hard a variant is, by the share of its deals that a computer player wins without peeking."""

import json
from enum import Enum
from functools import cache
from importlib import resources
from typing import Final, NamedTuple

from streets_qt.engine.variants import Variant


class Hardness(Enum):
    EASY = "easy"
    MODERATE = "moderate"
    HARD = "hard"
    VERY_HARD = "very-hard"


_LEAST_FAIR_WINS: Final = (75, 50, 30, 0)
_LEAST_QUICK_WINS: Final = (45, 20, 8, 0)
"""For each hardness. These agree for the variants that both players have been measured on."""


class Rating(NamedTuple):
    """`wins` in 100, by fair hints, or else by the far weaker player of `grading.quick_games`."""

    wins: int
    by_fair_hints: bool = False

    @property
    def hardness(self) -> Hardness:
        limits = _LEAST_FAIR_WINS if self.by_fair_hints else _LEAST_QUICK_WINS
        return next(
            each for each, least in zip(Hardness, limits, strict=True) if self.wins >= least
        )


def rating(variant: Variant) -> Rating | None:
    """None for a variant that has not been measured."""
    row = _table().get(variant.name, {})
    if "fair" in row:
        return Rating(row["fair"], by_fair_hints=True)
    return Rating(row["quick"]) if "quick" in row else None


@cache
def _table() -> dict[str, dict[str, int]]:
    """`packaging/tools/rate_variants.py` measures `quick`, and docs/fair-play.md has `fair`."""
    return dict(
        json.loads((resources.files("streets_qt.resources") / "solver/hardness.json").read_bytes())
    )


class DealCounts(NamedTuple):
    """What became of a run of deals that the solver was given with every card known."""

    winnable: int
    lost: int
    unknown: int


def deal_counts(variant: Variant) -> DealCounts | None:
    """None for a variant that `packaging/tools/count_winnable_deals.py` has not counted."""
    row = json.loads(
        (resources.files("streets_qt.resources") / "solver/winnable.json").read_bytes()
    ).get(variant.name)
    return DealCounts(**row) if row else None
