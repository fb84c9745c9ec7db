"""How well chances foretold the games that followed."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple


class Forecast(NamedTuple):
    chance: float
    won: bool


def fifth(forecasts: Sequence[Forecast], number: int) -> str:
    """`31 → 29 (250)`: the mean chance in that fifth, the share won, and the count of positions."""
    within = [each for each in forecasts if min(int(5 * each.chance), 4) == number]
    if not within:
        return ""
    said, won = (100 * fmean(column) for column in zip(*within, strict=True))
    return f"{said:.0f} → {won:.0f} ({len(within):,})"


def brier_gain(forecasts: Sequence[Forecast]) -> str:
    """Beside always saying the share of these positions that was won."""
    average = fmean(each.won for each in forecasts) if forecasts else 0
    if average in (0, 1):
        return ""
    score = fmean((each.chance - each.won) ** 2 for each in forecasts)
    return f"{1 - score / (average * (1 - average)):.0%}"
