"""Statistics, worked out afresh from the games each time. Nothing is kept as a counter."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection
from statistics import median
from typing import Final, NamedTuple

from streets_qt.engine.variants import VARIANTS
from streets_qt.storage.entries import Analysis
from streets_qt.storage.rates import Interval, Trend, trend, wilson_interval
from streets_qt.storage.records import COUNTED_KINDS, Kind, Outcome, WinKind
from streets_qt.storage.selection import Selection

# Rows stay plain tuples, since a hundred thousand of anything grander take too long to make.
_Row = tuple[int, int, int, int, int, int, int, int]
_VARIANT, _WON, _MILLISECONDS, _MOVES, _UNDOS, _AIDED, _HOME, _WINNABLE = range(8)
_VARIANT_NUMBER: Final = " ".join(f"WHEN '{name}' THEN {n}" for n, name in enumerate(VARIANTS))
_ROW: Final = (
    f"CASE variant {_VARIANT_NUMBER} END, outcome = '{Outcome.WON.value}', milliseconds, moves,"
    f" undos != 0, aids != '', cards_home, analysis = {Analysis.WINNABLE}"
)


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
    condition, parameters = selection.where()
    rows = db.execute(
        f"SELECT {_ROW} FROM games WHERE {condition} AND outcome IN (?, ?) ORDER BY sequence",
        [*parameters, Outcome.WON.value, Outcome.LOST.value],
    ).fetchall()
    rows_by_variant: list[list[_Row]] = [[] for _ in VARIANTS]
    for row in rows:
        rows_by_variant[row[_VARIANT]].append(row)
    in_progress = _count_in_progress(db, selection)
    by_variant = {
        name: _figures(own_rows, in_progress[name])
        for name, own_rows in zip(VARIANTS, rows_by_variant, strict=True)
        if selection.variant in (None, name)
    }
    return Report(_figures(rows, in_progress.total()), by_variant)


def _count_in_progress(db: Connection, selection: Selection) -> Counter[str]:
    if selection.kinds == COUNTED_KINDS:
        # A replayed deal will never be counted, but it is its variant's game in progress.
        selection = replace(selection, kinds=(*COUNTED_KINDS, Kind.REPLAYED))
    condition, parameters = selection.where()
    rows = db.execute(
        f"SELECT variant FROM games WHERE outcome = ? AND {condition}",
        [Outcome.UNFINISHED.value, *parameters],
    )
    return Counter(variant for (variant,) in rows)


def _figures(rows: Sequence[_Row], in_progress: int) -> Figures:
    wins = [row for row in rows if row[_WON]]
    losses = [row for row in rows if not row[_WON]]
    by_kind: dict[WinKind, list[_Row]] = {kind: [] for kind in WinKind}
    shelves = [[by_kind[WinKind.of(undos, aided)] for aided in (False, True)] for undos in (0, 1)]
    for row in wins:
        shelves[row[_UNDOS]][row[_AIDED]].append(row)
    return Figures(
        bytes([row[_WON] for row in rows]),
        _wins(wins),
        {kind: _wins(own_rows) for kind, own_rows in by_kind.items()},
        sum(row[_WINNABLE] for row in losses),
        Counter([row[_HOME] for row in losses]),
        in_progress,
    )


def _wins(rows: Sequence[_Row]) -> Wins:
    if not rows:
        return Wins()
    times, moves = [row[_MILLISECONDS] for row in rows], [row[_MOVES] for row in rows]
    return Wins(len(rows), min(times) / 1000, median(times) / 1000, min(moves), median(moves))
