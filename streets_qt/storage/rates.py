"""Win rates: how sure one is, and how it has changed."""

from math import sqrt
from typing import Final, NamedTuple

_Z_95: Final = 1.959964
_TREND_POINTS: Final = 120
_WINDOWS: Final = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000)


class Interval(NamedTuple):
    low: float
    high: float


class TrendPoint(NamedTuple):
    """The win rate as it stood after the game numbered `game`, from 1."""

    game: int
    rate: float
    interval: Interval


class Trend(NamedTuple):
    """The win rate over the latest `window` games, or over all while there were fewer."""

    window: int
    points: tuple[TrendPoint, ...]


def wilson_interval(won: int, played: int) -> Interval:
    """The 95% interval of a rate. Wilson's stays honest for few games, and at 0% and 100%."""
    square = _Z_95**2
    middle = (won + square / 2) / (played + square)
    reach = _Z_95 * sqrt(won * (played - won) / played + square / 4) / (played + square)
    return Interval(middle - reach if won else 0.0, middle + reach if won < played else 1.0)


def trend(results: bytes) -> Trend:
    """`results` has 1 for each win and 0 for each loss. The window grows with their number."""
    played = len(results)
    window = max(size for size in _WINDOWS if size <= max(played // 4, _WINDOWS[0]))
    count = min(played, _TREND_POINTS)
    points = []
    for step in range(1, count + 1):
        game = step * played // count
        recent = results[max(game - window, 0) : game]
        won = recent.count(1)
        points.append(TrendPoint(game, won / len(recent), wilson_interval(won, len(recent))))
    return Trend(window, tuple(points))
