"""The history as CSV, one row a game."""

import csv
import re
from pathlib import Path
from sqlite3 import Connection
from typing import Final, TextIO

from streets_qt.engine.record import COUNTED_KINDS
from streets_qt.engine.skill import Skill
from streets_qt.storage.files import replacing
from streets_qt.storage.history import ListedGame, Selection, all_entries, listed
from streets_qt.storage.rows import Winnability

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
    "deal_proven_lost",
    "fair_hints_won",
    "accuracy",
    "favourite",
    "note",
    "points",
    "dollars",
)
_READ_AS_MORE_THAN_TEXT: Final = re.compile(r"[\W\d_].*|\w+\.? ?[\d ,./-]+|true|false", re.I | re.S)
"""What a spreadsheet might take for a formula, a number, a date or a truth value."""


def write_csv(db: Connection, selection: Selection, file: TextIO) -> int:
    """Write the header and the games, and give their number.

    No cell can start a spreadsheet formula: but for the note, each is a number, a date, or a word
    from a fixed set, whatever file a game was restored from.
    """
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(_CSV_HEADER)
    count = 0
    for entry in all_entries(db, selection):
        writer.writerow(_cells(listed(db, entry)))
        count += 1
    return count


def export_csv(db: Connection, selection: Selection, path: Path) -> int:
    """Without a byte order mark, Excel would read the file in the system's old code page."""
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig") as file:
        return write_csv(db, selection, file)


def _cells(game: ListedGame) -> tuple[object, ...]:
    entry, skill, mark = game.entry, game.skill or Skill(), game.mark
    return (
        entry.id,
        entry.variant,
        _deal(entry.deal or ""),
        entry.kind.value,
        entry.difficulty,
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
        _yes_or_no(skill.is_deal_lost),
        None if skill.fair_hints_won is None else _yes_or_no(skill.fair_hints_won),
        None if skill.accuracy is None else f"{skill.accuracy:.1f}",
        _yes_or_no(mark.is_favourite),
        _as_text(mark.note),
        entry.points,
        entry.dollars,
    )


def _as_text(note: str) -> str:
    """An apostrophe keeps it text. One follows a semicolon too, where some spreadsheets split."""
    note = re.sub(r"""; *(?=["=+@-])""", r"\g<0>'", note)
    return f"'{note}" if _READ_AS_MORE_THAN_TEXT.fullmatch(note) else note


def _deal(number: str) -> str:
    """A spreadsheet would round a long number. After `#` it is text, which the game still reads."""
    return f"#{number}" if len(number) > _SPREADSHEET_DIGITS else number


def _yes_or_no(value: bool) -> str:
    return "yes" if value else "no"
