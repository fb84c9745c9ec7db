"""The deal of the day, from a frozen table of deals that are proven winnable."""

from datetime import date
from importlib import resources
from typing import Final

from streets_qt.engine.variants import Variant

FIRST_DAY: Final = date(2026, 1, 1)


def daily_deals(variant: Variant) -> list[int]:
    table = (resources.files("streets_qt.resources") / "solver" / "daily.txt").read_text("utf-8")
    rows = dict(line.split(":") for line in table.splitlines() if not line.startswith("#"))
    return [int(number) for number in rows[variant.name].split()]


def daily_deal(variant: Variant, day: date) -> int:
    """The same on every machine and in every release. The table starts over when it runs out."""
    numbers = daily_deals(variant)
    return numbers[(day - FIRST_DAY).days % len(numbers)]
