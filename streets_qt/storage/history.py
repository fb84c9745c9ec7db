"""Listing games: which of them a question is about, in what order, and as CSV."""

import csv
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from enum import Enum
from pathlib import Path
from sqlite3 import Connection
from typing import Final, TextIO

from streets_qt.engine.record import COUNTED_KINDS, Kind, Outcome
from streets_qt.engine.variants import VARIANTS
from streets_qt.storage.errors import DamageError
from streets_qt.storage.files import replacing
from streets_qt.storage.rows import COLUMNS, Entry, Winnability, read_entry

_SPREADSHEET_DIGITS: Final = 15
_CSV_HEADER: Final = (
    "id",
    "variant",
    "deal",
    "kind",
    "grade",
    "counted",
    "outcome",
    "win",
    "started",
    "ended",
    "seconds",
    "moves",
    "undos",
    "aids",
    "cards_home",
    "known_winnable",
)


@dataclass(frozen=True, slots=True)
class Selection:
    """Started games of one variant or all, of some kinds, from a day on or ever.

    A game belongs to the local day on which it ended, or else on which it started.
    """

    variant: str | None = None
    kinds: tuple[Kind, ...] = COUNTED_KINDS
    since: date | None = None

    def where(self) -> tuple[str, list[str]]:
        """A condition on the `games` table, and its parameters."""
        variants = [self.variant] if self.variant else list(VARIANTS)
        kinds = [kind.value for kind in self.kinds]
        # The plus sign keeps SQLite from choosing an index that would scatter its reads.
        condition = (
            f"+variant IN ({_marks(variants)}) AND kind IN ({_marks(kinds)})"
            " AND coalesce(ended_at, started_at) >= ?"
        )
        return condition, [*variants, *kinds, (self.since or date.min).isoformat()]


ALL_COUNTED: Final = Selection()
EVERY_KIND: Final = tuple(Kind)


def _marks(values: Iterable[str]) -> str:
    return ", ".join("?" for _ in values)


class Order(Enum):
    """What a history can be sorted by. Each value lists the terms in SQL."""

    DATE = ()
    VARIANT = ("variant",)
    DEAL = ("length(deal)", "deal")
    KIND = ("kind", "grade")
    RESULT = ("outcome", "aids = ''", "undos = 0", "analysis")
    TIME = ("milliseconds",)
    MOVES = ("moves",)
    UNDOS = ("undos",)
    CARDS_HOME = ("cards_home",)


def sorted_ids(db: Connection, selection: Selection, order: Order, descending: bool) -> list[str]:
    condition, parameters = selection.where()
    terms = ", ".join(term + " DESC" * descending for term in (*order.value, "sequence"))
    ordered = f"SELECT id FROM games WHERE {condition} ORDER BY {terms}"
    [(ids,)] = db.execute(f"SELECT group_concat(id, ' ') FROM ({ordered})", parameters)
    return str(ids or "").split()


def all_entries(db: Connection, selection: Selection) -> Iterator[Entry]:
    """The selected games, oldest first."""
    condition, parameters = selection.where()
    query = f"SELECT {COLUMNS} FROM games WHERE {condition} ORDER BY sequence"
    try:
        yield from map(read_entry, db.execute(query, parameters))
    except ValueError as error:
        raise DamageError from error


def count_finished(db: Connection) -> int:
    return int(db.execute("SELECT count(ended_at) FROM games").fetchall()[0][0])


def unanalysed_losses(db: Connection, limit: int) -> list[str]:
    """The latest losses in which no one has yet looked for a win."""
    rows = db.execute(
        "SELECT id FROM games WHERE outcome = ? AND analysis = ? AND deal NOT NULL"
        f" AND +variant IN ({_marks(VARIANTS)}) ORDER BY sequence DESC LIMIT ?",
        (Outcome.LOST.value, Winnability.NOT_TRIED, *VARIANTS, limit),
    )
    return [game_id for (game_id,) in rows]


def write_csv(entries: Iterable[Entry], file: TextIO) -> int:
    """Write the header and the games, and give their number.

    No cell can start a spreadsheet formula: each is a number, a date, or a word from a fixed set,
    and `read_entry` lets nothing else through, whatever file a game was restored from.
    """
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(_CSV_HEADER)
    count = 0
    for entry in entries:
        writer.writerow(_cells(entry))
        count += 1
    return count


def export_csv(entries: Iterable[Entry], path: Path) -> int:
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
        return write_csv(entries, file)


def _cells(entry: Entry) -> tuple[object, ...]:
    return (
        entry.id,
        entry.variant,
        _deal(entry.deal or ""),
        entry.kind.value,
        entry.grade,
        _yes_or_no(entry.is_finished and entry.kind in COUNTED_KINDS),
        entry.outcome.value,
        entry.win_kind and entry.win_kind.value,
        entry.started_at and entry.started_at.isoformat(),
        entry.ended_at and entry.ended_at.isoformat(),
        f"{entry.seconds:.3f}",
        entry.moves,
        entry.undos,
        " ".join(sorted(aid.value for aid in entry.aids)),
        entry.cards_home,
        _yes_or_no(entry.analysis is Winnability.WINNABLE),
    )


def _deal(number: str) -> str:
    """A spreadsheet would round a long number. After `#` it is text, which the game still reads."""
    return f"#{number}" if len(number) > _SPREADSHEET_DIGITS else number


def _yes_or_no(value: bool) -> str:
    return "yes" if value else "no"
