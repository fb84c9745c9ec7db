"""Merging the games of a backup, which may be damaged or be any file at all, into the database."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Final, NamedTuple

from streets_qt.storage import saved_games
from streets_qt.storage.database import (
    connect_read_only,
    in_current_format,
    is_ours,
    log_size,
    transaction,
)
from streets_qt.storage.errors import StorageError, Trouble, named_errors
from streets_qt.storage.rows import COLUMNS, LONGEST_LINE, Entry, is_intact, read_entry, unpack
from streets_qt.storage.saved_games import find_line

LARGEST_BACKUP: Final = 10**9
_MOST_EXPANSION: Final = 50
"""Real games unpack to under ten times their size. A file that gives far more is not read on."""
_ZLIB_BEST_RATIO: Final = 1032
_ROW_COST: Final = 1000
_READ_ERRORS: Final = (sqlite3.Error, UnicodeDecodeError)


class FoundGame(NamedTuple):
    """`line` is None if the game's figures could be read but its moves could not."""

    entry: Entry
    line: bytes | None
    is_seated: bool


class BackupReader:
    """Gives every game that can still be read. Raises StorageError for a file that is no backup.

    Afterwards, `is_damaged` tells whether anything had to be passed over.
    """

    def __init__(self, path: Path, layout: object) -> None:
        self.is_damaged = False
        with named_errors(path), ExitStack() as stack:
            self._allowance = _checked_size(path) * _MOST_EXPANSION + LONGEST_LINE
            db = stack.enter_context(closing(connect_read_only(path)))
            db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_LINE)
            # On a read-only file, this only lets SQLite open one that has been cut short.
            db.execute("PRAGMA writable_schema = ON")
            if not is_ours(db):
                raise StorageError(Trouble.NOT_A_BACKUP, path)
            self._db = stack.enter_context(in_current_format(db, path))
            if layout_of(self._db) != layout:
                raise StorageError(Trouble.DAMAGED, path)
            self.close = stack.pop_all().close

    def games(self) -> Iterator[FoundGame]:
        for row in self._rows():
            self._allowance -= _ROW_COST
            if self._allowance < 0:
                self.is_damaged = True
                return
            try:
                entry = read_entry(row)
            except ValueError:
                self.is_damaged = True
                continue
            if entry.started_at:
                yield FoundGame(entry, self._line(entry), self._is_seated(entry))

    def _rows(self) -> Iterator[list[Any]]:
        """From the start to the first damaged page, and then from the end back to the last."""
        last = 0
        with suppress(*_READ_ERRORS):
            for rowid, *row in self._db.execute(f"SELECT rowid, {COLUMNS} FROM games"):
                last = rowid
                yield row
            return
        self.is_damaged = True
        with suppress(*_READ_ERRORS):
            backwards = f"SELECT {COLUMNS} FROM games WHERE rowid > ? ORDER BY rowid DESC"
            yield from self._db.execute(backwards, (last,))

    def _line(self, entry: Entry) -> bytes | None:
        line = b""
        try:
            line = find_line(self._db, entry.id)
            self._allowance -= sum(map(len, unpack(line)))
        except (ValueError, *_READ_ERRORS):
            self._allowance -= min(len(line) * _ZLIB_BEST_RATIO, LONGEST_LINE)
            self.is_damaged = True
            return None
        return line

    def _is_seated(self, entry: Entry) -> bool:
        with suppress(*_READ_ERRORS):
            query = "SELECT 1 FROM seats WHERE seat = ? AND id = ?"
            return bool(self._db.execute(query, (entry.seat, entry.id)).fetchall())
        return True


def layout_of(db: sqlite3.Connection) -> object:
    """The tables as declared. A file with other ones could make a query do anything."""
    return db.execute(
        "SELECT type, name, sql FROM sqlite_master"
        " WHERE tbl_name IN ('games', 'lines', 'seats') ORDER BY name"
    ).fetchall()


def _checked_size(path: Path) -> int:
    size = path.stat().st_size + log_size(path)
    if not path.is_file():
        raise StorageError(Trouble.NOT_A_BACKUP, path)
    if size > LARGEST_BACKUP:
        raise StorageError(Trouble.TOO_LARGE, path)
    return size


@dataclass(slots=True)
class Merged:
    """How many games a restore took from a backup, and how many it found to be here already."""

    added: int = 0
    known: int = 0
    was_damaged: bool = False
    changed_table: bool = False


def restore(db: Connection, path: Path) -> Merged:
    """Add what the backup has and the database lacks, in one transaction. Nothing is removed."""
    merged = Merged()
    with closing(BackupReader(path, layout_of(db))) as backup, transaction(db):
        for found in backup.games():
            if _merge(db, found):
                merged.added += 1
                if _belongs_on_table(db, found):
                    saved_games.seat_quietly(db, [found.entry])
                    merged.changed_table = True
            else:
                merged.known += 1
    merged.was_damaged = backup.is_damaged
    if merged.was_damaged and not (merged.added or merged.known):
        raise StorageError(Trouble.DAMAGED, path)
    return merged


def _merge(db: Connection, found: FoundGame) -> bool:
    """Take a game if it is new here, is further on than ours, or mends ours."""
    theirs, ours = found.entry, saved_games.find_entry(db, found.entry.id)
    if ours is None:
        is_better = True
    elif ours.is_finished:
        is_better = ours.outcome is theirs.outcome and _mends(db, found)
    elif theirs.is_finished:
        is_better = True
    else:
        is_further = theirs.sequence > ours.sequence and theirs.milliseconds >= ours.milliseconds
        is_better = (is_further and found.line is not None) or _mends(db, found)
    if is_better:
        saved_games.put_game(db, ours if ours and ours.is_finished else theirs, found.line or b"")
    return is_better


def _mends(db: Connection, found: FoundGame) -> bool:
    return found.line is not None and not is_intact(saved_games.find_line(db, found.entry.id))


def _belongs_on_table(db: Connection, found: FoundGame) -> bool:
    """A game goes back on the table unless another is in progress there."""
    entry, seated = found.entry, saved_games.seated_entry(db, found.entry.seat)
    if seated and seated.id == entry.id:
        return True
    can_go_on = found.is_seated and bool(found.line) and not entry.is_finished
    return can_go_on and saved_games.is_free(db, entry.seat)
