"""Reading a backup, which may be damaged, or be any file at all."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, Final, NamedTuple

from streets_qt.storage.connections import connect_read_only, in_current_format, is_ours
from streets_qt.storage.entries import COLUMNS, Entry, read_entry
from streets_qt.storage.errors import StorageError, Trouble, named_errors
from streets_qt.storage.games import find_line
from streets_qt.storage.lines import LONGEST_LINE, unpack
from streets_qt.storage.location import log_size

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
