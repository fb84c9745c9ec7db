"""The numbers behind the statistics, read quickly enough for a hundred thousand games.

Fetching that many rows one by one takes too long, and fights the GUI thread for the interpreter
at every row. So SQLite puts each game in a bucket, by variant and ending, and hands over each
column as one string.
"""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, product
from sqlite3 import Connection
from typing import Final

from streets_qt.engine.variants import VARIANTS
from streets_qt.storage.entries import Analysis
from streets_qt.storage.records import Outcome, WinKind
from streets_qt.storage.selection import Selection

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
      ELSE analysis IS {Analysis.WINNABLE} END AS bucket,
    CASE WHEN {_WON} THEN milliseconds ELSE cards_home END AS measure,
    moves
"""


class Tally:
    """The finished games of a selection. A win's measure is its time, a loss's its cards home."""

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
