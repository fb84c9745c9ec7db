"""Winnable deals: their grades, and the deal of the day."""

from datetime import date
from enum import Enum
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


def daily_deals(variant: Variant) -> list[int]:
    table = (resources.files("streets_qt.resources") / "solver" / "daily.txt").read_text("utf-8")
    rows = dict(line.split(":") for line in table.splitlines() if not line.startswith("#"))
    return [int(number) for number in rows[variant.name].split()]


def daily_deal(variant: Variant, day: date) -> int:
    """From a frozen table of deals that are proven winnable, which starts over when it runs out."""
    numbers = daily_deals(variant)
    return numbers[(day - FIRST_DAY).days % len(numbers)]
