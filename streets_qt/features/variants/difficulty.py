"""How hard a variant is, by the share of its deals that fair hints win."""

import json
from enum import Enum
from functools import cache
from importlib import resources
from typing import Any, Final, NamedTuple

from streets_qt.engine.variants import Variant
from streets_qt.storage.statistics import wilson_interval
from streets_qt.translation import QT_TRANSLATE_NOOP


class VariantDifficulty(Enum):
    """This rates the rules, where `Difficulty` rates one deal among those of its variant."""

    EASY = QT_TRANSLATE_NOOP("Hardness", "Easy")
    MODERATE = QT_TRANSLATE_NOOP("Hardness", "Moderate")
    HARD = QT_TRANSLATE_NOOP("Hardness", "Hard")
    VERY_HARD = QT_TRANSLATE_NOOP("Hardness", "Very hard")


_LEAST_WINS: Final = (75, 50, 30, 0)


class Rating(NamedTuple):
    """How many of 100 games fair hints win: the mean of `opening_chances`."""

    wins: int

    @property
    def difficulty(self) -> VariantDifficulty:
        levels = zip(VariantDifficulty, _LEAST_WINS, strict=True)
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
    """Return what `packaging/tools/train_coach.py` has found, if anything."""
    wins = _table("coach/ratings").get(variant.name)
    return None if wins is None else Rating(wins)


def deal_counts(variant: Variant) -> DealCounts | None:
    """Return what `packaging/tools/count_winnable_deals.py` has counted, if anything."""
    row = _table("solver/winnable").get(variant.name)
    return DealCounts(**row) if row else None


@cache
def _table(name: str) -> dict[str, Any]:
    file = resources.files("streets_qt.resources") / f"{name}.json"
    return dict(json.loads(file.read_bytes()))
