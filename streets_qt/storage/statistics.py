"""Statistics, worked out afresh from the games each time. Nothing is kept as a counter."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, product
from math import sqrt
from sqlite3 import Connection
from statistics import median
from typing import Final, NamedTuple

from streets_qt.engine.record import COUNTED_KINDS, Kind, Outcome, WinKind
from streets_qt.engine.variants import VARIANTS
from streets_qt.storage.history import Selection
from streets_qt.storage.rows import Winnability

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


_LOST, _LOST_WINNABLE, _FIRST_WIN = range(3)
_WIN_ENDINGS: Final = {
    _FIRST_WIN + undone + 2 * aided: WinKind.of(undone, aided)
    for undone, aided in product((False, True), repeat=2)
}
_ENDINGS: Final = _FIRST_WIN + len(_WIN_ENDINGS)
_FIRST_BUCKET: Final = {name: _ENDINGS * index for index, name in enumerate(VARIANTS)}

_WON: Final = f"outcome = '{Outcome.WON.value}'"
_BY_VARIANT: Final = " ".join(f"WHEN '{name}' THEN {n}" for name, n in _FIRST_BUCKET.items())
_COLUMNS: Final = f"""
    CASE variant {_BY_VARIANT} END
    + CASE WHEN {_WON} THEN {_FIRST_WIN} + (undos IS NOT 0) + 2 * (aids IS NOT '')
      ELSE analysis IS {Winnability.WINNABLE} END AS bucket,
    CASE WHEN {_WON} THEN milliseconds ELSE cards_home END AS measure,
    moves
"""


class Tally:
    """The finished games of a selection. A win's measure is its time, a loss's its cards home.

    Fetching a hundred thousand rows one by one takes too long, and fights the GUI thread for the
    interpreter at every row. So SQLite puts each game in a bucket, by variant and ending, and hands
    over each column as one string.
    """

    def __init__(self, db: Connection, selection: Selection) -> None:
        condition, parameters = selection.where()
        [columns] = db.execute(
            "SELECT group_concat(bucket), group_concat(measure), group_concat(moves) FROM"
            f" (SELECT {_COLUMNS} FROM games WHERE {condition} AND outcome IN (?, ?)"
            " ORDER BY sequence)",
            [*parameters, Outcome.WON.value, Outcome.LOST.value],
        )
        buckets, measures, moves = (json.loads(f"[{column or ''}]") for column in columns)
        self._buckets = bytes(buckets)
        self._measures = _sorted_into(buckets, measures)
        self._moves = _sorted_into(buckets, moves)

    def results(self, variants: Sequence[str]) -> bytes:
        """1 for each win and 0 for each loss, in the order in which the games ended."""
        wins = set(_buckets_of(variants, _WIN_ENDINGS))
        others = set(range(256)).difference(_buckets_of(variants, range(_ENDINGS)))
        return self._buckets.translate(bytes(n in wins for n in range(256)), bytes(others))

    def times_and_moves(
        self, variants: Sequence[str], kinds: Iterable[WinKind]
    ) -> tuple[list[int], list[int]]:
        """The milliseconds, and the moves, of the wins of those kinds."""
        wanted = set(kinds)
        endings = [ending for ending, kind in _WIN_ENDINGS.items() if kind in wanted]
        buckets = _buckets_of(variants, endings)
        return _joined(self._measures, buckets), _joined(self._moves, buckets)

    def winnable_losses(self, variants: Sequence[str]) -> int:
        return len(_joined(self._measures, _buckets_of(variants, [_LOST_WINNABLE])))

    def home_in_losses(self, variants: Sequence[str]) -> Counter[int]:
        return Counter(_joined(self._measures, _buckets_of(variants, [_LOST, _LOST_WINNABLE])))


def _buckets_of(variants: Iterable[str], endings: Iterable[int]) -> list[int]:
    return [_FIRST_BUCKET[name] + ending for name, ending in product(variants, endings)]


def _sorted_into(buckets: Iterable[int], values: Iterable[int]) -> list[list[int]]:
    """Each bucket's values. Sorting them once here makes every later median a cheap merge."""
    contents: list[list[int]] = [[] for _ in range(_ENDINGS * len(VARIANTS))]
    for bucket, value in zip(buckets, values, strict=True):
        contents[bucket].append(value)
    return [sorted(own) for own in contents]


def _joined(contents: Sequence[list[int]], buckets: Iterable[int]) -> list[int]:
    return list(chain.from_iterable(contents[bucket] for bucket in buckets))


class Wins(NamedTuple):
    """Some wins, with their records. The records are None when there are none."""

    games: int = 0
    best_seconds: float | None = None
    median_seconds: float | None = None
    fewest_moves: int | None = None
    median_moves: float | None = None


@dataclass(frozen=True, slots=True)
class Figures:
    """The statistics of some finished games. A streak is a run of wins.

    `results` has a byte for each game in order, 1 for a win. `home_in_losses` counts the lost
    games by the most cards that they had on the foundations.
    """

    results: bytes
    wins: Wins
    wins_by_kind: Mapping[WinKind, Wins]
    winnable_losses: int
    home_in_losses: Mapping[int, int]
    in_progress: int

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return self.wins.games

    @property
    def lost(self) -> int:
        return self.played - self.won

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None

    @property
    def interval(self) -> Interval | None:
        return wilson_interval(self.won, self.played) if self.played else None

    @property
    def current_streak(self) -> int:
        return len(self.results.rpartition(b"\0")[2])

    @property
    def best_streak(self) -> int:
        return max(map(len, self.results.split(b"\0")))

    @property
    def trend(self) -> Trend:
        return trend(self.results)


class Report(NamedTuple):
    """The figures of the selected games in all, and for each selected variant."""

    overall: Figures
    by_variant: Mapping[str, Figures]


def report(db: Connection, selection: Selection) -> Report:
    tally, in_progress = Tally(db, selection), _count_in_progress(db, selection)
    names = [selection.variant] if selection.variant else list(VARIANTS)
    return Report(
        _figures(tally, names, in_progress.total()),
        {name: _figures(tally, [name], in_progress[name]) for name in names},
    )


def _count_in_progress(db: Connection, selection: Selection) -> Counter[str]:
    if selection.kinds == COUNTED_KINDS:
        # A replayed deal will never be counted, but it is its variant's game in progress.
        selection = replace(selection, kinds=(*COUNTED_KINDS, Kind.REPLAYED))
    condition, parameters = selection.where()
    rows = db.execute(
        f"SELECT variant FROM games WHERE id IN (SELECT id FROM seats)"
        f" AND outcome = ? AND {condition}",
        [Outcome.UNFINISHED.value, *parameters],
    )
    return Counter(variant for (variant,) in rows)


def _figures(tally: Tally, variants: Sequence[str], in_progress: int) -> Figures:
    return Figures(
        tally.results(variants),
        _wins(*tally.times_and_moves(variants, WinKind)),
        {kind: _wins(*tally.times_and_moves(variants, [kind])) for kind in WinKind},
        tally.winnable_losses(variants),
        tally.home_in_losses(variants),
        in_progress,
    )


def _wins(times: Sequence[int], moves: Sequence[int]) -> Wins:
    if not times:
        return Wins()
    return Wins(len(times), min(times) / 1000, median(times) / 1000, min(moves), median(moves))
