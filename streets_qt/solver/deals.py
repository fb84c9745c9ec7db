"""Winnable deals: their grades, the deal of the day, and how many there are."""

import json
from datetime import date
from enum import Enum
from functools import cache
from importlib import resources
from typing import Final, NamedTuple

from streets_qt.engine.moves import Move
from streets_qt.engine.variants import Variant

FIRST_DAY: Final = date(2026, 1, 1)


class Grade(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class GradedDeal(NamedTuple):
    """`line` wins from the position after the lifts at the deal."""

    number: int
    line: tuple[Move, ...]


class DealCounts(NamedTuple):
    """What became of a run of deals that the solver was given with every card known."""

    winnable: int
    lost: int
    unknown: int


def deal_counts(variant: Variant) -> DealCounts | None:
    """None for a variant that `packaging/tools/count_winnable_deals.py` has not counted."""
    row = json.loads(_read_table("winnable.json")).get(variant.name)
    return DealCounts(**row) if row else None


def daily_deals(variant: Variant) -> list[int]:
    """Empty for a variant that has no table of them."""
    return [int(number) for number in _daily_rows().get(variant.name, "").split()]


def has_daily_deals(variant: Variant) -> bool:
    return variant.name in _daily_rows()


def daily_deal(variant: Variant, day: date) -> int:
    """From a frozen table of deals that are proven winnable, which starts over when it runs out."""
    numbers = daily_deals(variant)
    return numbers[(day - FIRST_DAY).days % len(numbers)]


@cache
def _daily_rows() -> dict[str, str]:
    lines = _read_table("daily.txt").splitlines()
    return dict(line.split(":") for line in lines if not line.startswith("#"))


def _read_table(name: str) -> str:
    return (resources.files("streets_qt.resources") / "solver" / name).read_text("utf-8")
