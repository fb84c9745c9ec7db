"""How hard a variant is, by the share of its deals that a computer player wins without peeking."""

import json
from enum import Enum
from functools import cache
from importlib import resources
from typing import Final, NamedTuple

from streets_qt.engine.variants import Variant
from streets_qt.storage.statistics import wilson_interval
from streets_qt.translation import QT_TRANSLATE_NOOP


class VariantDifficulty(Enum):
    """This rates the rules, where `Difficulty` rates one deal among those of its variant."""

    EASY = QT_TRANSLATE_NOOP("Hardness", "Easy")
    MODERATE = QT_TRANSLATE_NOOP("Hardness", "Moderate")
    HARD = QT_TRANSLATE_NOOP("Hardness", "Hard")
    VERY_HARD = QT_TRANSLATE_NOOP("Hardness", "Very hard")


_LEAST_FAIR_WINS: Final = (75, 50, 30, 0)
_LEAST_QUICK_WINS: Final = (45, 20, 8, 0)
"""The wins that each difficulty needs. The two agree where both players have been measured."""


class Rating(NamedTuple):
    """The wins in 100 games, by fair hints or else by the far weaker player of `quick_games`."""

    wins: int
    by_fair_hints: bool = False

    @property
    def difficulty(self) -> VariantDifficulty:
        limits = _LEAST_FAIR_WINS if self.by_fair_hints else _LEAST_QUICK_WINS
        levels = zip(VariantDifficulty, limits, strict=True)
        return next(level for level, least in levels if self.wins >= least)


class DealCounts(NamedTuple):
    """What became of a run of deals that the solver was given with every card known."""

    winnable: int
    lost: int
    unknown: int

    @property
    def winnable_share(self) -> tuple[float, float]:
        """The ends of two 95% intervals. An open deal counts first as lost, and then as won."""
        least = wilson_interval(self.winnable, sum(self)).low
        return least, wilson_interval(self.winnable + self.unknown, sum(self)).high


def rating(variant: Variant) -> Rating | None:
    """Return what `packaging/tools/rate_variants.py` or fair hints have measured, if anything."""
    row = _table("hardness").get(variant.name, {})
    if "fair" in row:
        return Rating(row["fair"], by_fair_hints=True)
    return Rating(row["quick"]) if "quick" in row else None


def deal_counts(variant: Variant) -> DealCounts | None:
    """Return what `packaging/tools/count_winnable_deals.py` has counted, if anything."""
    row = _table("winnable").get(variant.name)
    return DealCounts(**row) if row else None


@cache
def _table(name: str) -> dict[str, dict[str, int]]:
    file = resources.files("streets_qt.resources") / f"solver/{name}.json"
    return dict(json.loads(file.read_bytes()))
