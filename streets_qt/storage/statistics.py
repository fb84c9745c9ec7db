"""Statistics, worked out afresh from the games each time. Nothing is kept as a counter."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, product
from math import sqrt
from sqlite3 import Connection
from statistics import median
from typing import Final, NamedTuple

from streets_qt.engine.record import COUNTED_KINDS, Kind, Outcome, WinKind
from streets_qt.engine.text.house_rules import HOUSE
from streets_qt.engine.variants import VARIANTS, Variant
from streets_qt.storage.errors import DamageError
from streets_qt.storage.history import ALL_COUNTED, Selection
from streets_qt.storage.rows import Winnability
from streets_qt.storage.saved_games import played_variants

_Z_95: Final = 1.959964
_TREND_POINTS: Final = 120
_WINDOWS: Final = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000)

# The ways in which a game can end, as numbers, and the SQL that gives a game its number.
_LOST, _LOST_WINNABLE, _FIRST_WIN = range(3)
_WIN_ENDINGS: Final = {
    _FIRST_WIN + undone + 2 * aided: WinKind.of(undone, aided)
    for undone, aided in product((False, True), repeat=2)
}
_ENDINGS: Final = _FIRST_WIN + len(_WIN_ENDINGS)
_WON: Final = f"outcome = '{Outcome.WON.value}'"
_ENDING: Final = (
    f"CASE WHEN {_WON} THEN {_FIRST_WIN} + (undos IS NOT 0) + 2 * (aids IS NOT '')"
    f" ELSE analysis IS {Winnability.WINNABLE} END"
)
_MEASURE: Final = f"CASE WHEN {_WON} THEN milliseconds ELSE cards_home END"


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
    """The figures of the selected games in all, and for each selected variant, played or not.

    `played` has the variants of which any game has been started, whatever is selected.
    """

    overall: Figures
    by_variant: Mapping[str, Figures]
    played: Mapping[str, Variant]


def report(db: Connection, selection: Selection = ALL_COUNTED) -> Report:
    played = played_variants(db)
    names = [selection.variant] if selection.variant else list({**VARIANTS, **played})
    tallies, results = _tally(db, selection, [name for name in names if name in played])
    in_progress = _variants_in_progress(db, selection)
    by_variant = dict.fromkeys(names, NO_GAMES) | {
        name: _figures(bytes(own.results), [own], int(name in in_progress))
        for name, own in tallies.items()
    }
    return Report(_figures(results, list(tallies.values()), len(in_progress)), by_variant, played)


def distinct_titles(variants: Mapping[str, Variant]) -> dict[str, str]:
    """Give each variant its title. House rules that share one get the options that differ too."""
    titles = {}
    for name, variant in variants.items():
        namesakes = [each for each in variants.values() if each.title == variant.title]
        options = [
            f"{option}={str(value).lower()}"
            for option, value in variant.options.items()
            if any(each.options[option] != value for each in namesakes)
        ]
        is_clear = name in VARIANTS or len(namesakes) == 1
        titles[name] = variant.title + ("" if is_clear else f" ({' '.join(options) or HOUSE})")
    return titles


def wilson_interval(won: int, played: int) -> Interval:
    """Give the 95% interval of a rate. Wilson's holds for few games, and at 0% and 100%."""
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


class _Tally:
    """One variant's finished games, by ending. A win's measure is its time, a loss's its cards."""

    def __init__(self) -> None:
        self.results = bytearray()
        self.measures: list[list[int]] = [[] for _ in range(_ENDINGS)]
        self.moves: list[list[int]] = [[] for _ in range(_ENDINGS)]


def _tally(
    db: Connection, selection: Selection, names: Sequence[str]
) -> tuple[dict[str, _Tally], bytes]:
    """Each variant's games, and the results of them all in order.

    Fetching a hundred thousand rows one by one takes too long, and fights the GUI thread for the
    interpreter at every row. So SQLite gives each game a bucket, by variant and ending, and hands
    over each column as one string.
    """
    condition, parameters = selection.where()
    first_buckets = " ".join(f"WHEN ? THEN {n * _ENDINGS}" for n in range(len(names)))
    [columns] = db.execute(
        "SELECT group_concat(bucket), group_concat(measure), group_concat(moves) FROM"
        f" (SELECT CASE variant WHEN NULL THEN NULL {first_buckets} END + {_ENDING} AS bucket,"
        f" {_MEASURE} AS measure, moves FROM games WHERE {condition} AND outcome IN (?, ?)"
        f" AND +variant IN ({', '.join('?' * len(names))}) ORDER BY sequence)",
        [*names, *parameters, Outcome.WON.value, Outcome.LOST.value, *names],
    )
    tallies = {name: _Tally() for name in names}
    buckets = [
        (own.results, ending >= _FIRST_WIN, own.measures[ending], own.moves[ending])
        for own, ending in product(tallies.values(), range(_ENDINGS))
    ]
    results = bytearray()
    try:
        games = zip(*(json.loads(f"[{column or ''}]") for column in columns), strict=True)
        for bucket, measure, moves in games:
            own_results, is_won, own_measures, own_moves = buckets[bucket]
            results.append(is_won)
            own_results.append(is_won)
            own_measures.append(measure)
            own_moves.append(moves)
        # Sorting once here makes every later median a cheap merge.
        for _, _, own_measures, own_moves in buckets:
            own_measures.sort()
            own_moves.sort()
    except (ValueError, TypeError) as error:
        raise DamageError from error
    return tallies, bytes(results)


def _variants_in_progress(db: Connection, selection: Selection) -> set[str]:
    if selection.kinds == COUNTED_KINDS:
        # A replayed deal will never be counted, but it is its variant's game in progress.
        selection = replace(selection, kinds=(*COUNTED_KINDS, Kind.REPLAYED))
    condition, parameters = selection.where()
    rows = db.execute(
        f"SELECT variant FROM games WHERE id IN (SELECT id FROM open_games)"
        f" AND outcome = ? AND {condition}",
        [Outcome.UNFINISHED.value, *parameters],
    )
    return {variant for (variant,) in rows}


def _figures(results: bytes, tallies: Sequence[_Tally], in_progress: int) -> Figures:
    def measures(*endings: int) -> list[int]:
        return list(chain(*(own.measures[n] for own, n in product(tallies, endings))))

    def wins(*kinds: WinKind) -> Wins:
        endings = [ending for ending, kind in _WIN_ENDINGS.items() if kind in kinds]
        moves = chain(*(own.moves[n] for own, n in product(tallies, endings)))
        return _wins(measures(*endings), list(moves))

    return Figures(
        results,
        wins(*WinKind),
        {kind: wins(kind) for kind in WinKind},
        len(measures(_LOST_WINNABLE)),
        Counter(measures(_LOST, _LOST_WINNABLE)),
        in_progress,
    )


def _wins(times: Sequence[int], moves: Sequence[int]) -> Wins:
    if not times:
        return Wins()
    return Wins(len(times), min(times) / 1000, median(times) / 1000, min(moves), median(moves))


NO_GAMES: Final = _figures(b"", [], 0)
