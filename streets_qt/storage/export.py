"""Games as CSV, one row each.

No cell can start a spreadsheet formula: each is a number, a date, or a word from a fixed set, and
`read_entry` lets nothing else through, whatever file a game was restored from.
"""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import Final, TextIO

from streets_qt.storage.entries import Analysis, Entry
from streets_qt.storage.files import replacing
from streets_qt.storage.records import COUNTED_KINDS

HEADER: Final = (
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
_SPREADSHEET_DIGITS: Final = 15


def write_csv(entries: Iterable[Entry], file: TextIO) -> int:
    """Write the header and the games, and give their number."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(HEADER)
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
        _yes_or_no(entry.analysis is Analysis.WINNABLE),
    )


def _deal(number: str) -> str:
    """A spreadsheet would round a long number. After `#` it is text, which the game still reads."""
    return f"#{number}" if len(number) > _SPREADSHEET_DIGITS else number


def _yes_or_no(value: bool) -> str:
    return "yes" if value else "no"
