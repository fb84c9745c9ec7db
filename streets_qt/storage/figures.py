"""Statistics, worked out afresh from the games each time. Nothing is kept as a counter."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection
from statistics import median
from typing import NamedTuple

from streets_qt.engine.variants import VARIANTS
from streets_qt.storage.rates import Interval, Trend, trend, wilson_interval
from streets_qt.storage.records import COUNTED_KINDS, Kind, Outcome, WinKind
from streets_qt.storage.selection import Selection
from streets_qt.storage.tally import Tally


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
