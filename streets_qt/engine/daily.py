"""The deal of the day."""

from datetime import date
from functools import cache
from importlib import resources
from typing import Final

from streets_qt.engine.variants import Variant

FIRST_DAY: Final = date(2026, 1, 1)


def daily_deals(variant: Variant) -> list[int]:
    """List the variant's daily deals, of which it may have none."""
    return [int(number) for number in _daily_rows().get(variant.name, "").split()]


def has_daily_deals(variant: Variant) -> bool:
    return variant.name in _daily_rows()


def daily_deal(variant: Variant, day: date) -> int:
    """Look the day up in a frozen table of winnable deals, which starts over when it runs out."""
    numbers = daily_deals(variant)
    return numbers[(day - FIRST_DAY).days % len(numbers)]


@cache
def _daily_rows() -> dict[str, str]:
    lines = (
        (resources.files("streets_qt.resources") / "solver/daily.txt")
        .read_text("utf-8")
        .splitlines()
    )
    return dict(line.split(":") for line in lines if not line.startswith("#"))
