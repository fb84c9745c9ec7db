"""Reading all that SQLite can still read of a damaged database."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Final

from streets_qt.engine.record import SIDE_KINDS
from streets_qt.storage import saved_games, tables
from streets_qt.storage.database import connect, copied, reading
from streets_qt.storage.errors import StorageError, Trouble, named_errors
from streets_qt.storage.rows import LONGEST_LINE

_READ_ERRORS: Final = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_SMALLEST_ROW: Final = 32


@contextmanager
def readable_part(path: Path) -> Iterator[tuple[Connection, bool]]:
    """Give a sound, private database with what a file still holds, and whether it is damaged."""
    with ExitStack() as stack:
        try:
            db, is_damaged = stack.enter_context(reading(path)), False
        except StorageError as error:
            if error.trouble is not Trouble.DAMAGED:
                raise
            db, is_damaged = stack.enter_context(closing(connect())), True
            with named_errors(path), copied(path) as copy:
                _copy_sound_rows(copy, db)
                tables.migrate(db)
                _tidy(db)
        yield db, is_damaged


def _copy_sound_rows(path: Path, sound: Connection) -> None:
    # Damaged row numbers could lead round in a circle.
    most = path.stat().st_size // _SMALLEST_ROW
    with closing(connect(path)) as db:
        db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_LINE)
        # This lets SQLite open a file that has been cut short, or has a damaged declaration.
        db.execute("PRAGMA writable_schema = ON")
        version, names = 0, set[str]()
        with suppress(*_READ_ERRORS):
            version, names = tables.recognise(db)
        tables.migrate(sound, version)
        with tables.transaction(sound):
            for table in names.intersection(tables.table_names(sound)):
                for row in _readable_rows(db, table, most):
                    if tables.is_sound(table, row):
                        tables.insert(sound, table, row)


def _readable_rows(db: Connection, table: str, most: int) -> Iterator[tables.Row]:
    """Read a table from its start to the first broken page, and from its end to the last.

    It takes one query a row, since Python drops a sound row when the step after it fails.
    """
    for beyond, order, rowid in (">", "ASC", -(2**63)), ("<", "DESC", 2**63 - 1):
        query = f"SELECT rowid, * FROM {table} WHERE rowid {beyond} ? ORDER BY 1 {order} LIMIT 1"
        with suppress(*_READ_ERRORS):
            for _ in range(most):
                row = next(tables.as_rows(db.execute(query, (rowid,))), None)
                if not row or row["rowid"] == rowid:
                    break
                rowid = row.pop("rowid")
                yield row


def _tidy(db: Connection) -> None:
    """Drop what belongs to a lost game, and open each game in progress in case its row was lost.

    Its mark and its retries stay, since a backup may bring the game back without them.
    """
    with tables.transaction(db):
        for table in set(tables.tables_of_games(db)) - {"marks", "retries"}:
            db.execute(f"DELETE FROM {table} WHERE id NOT IN (SELECT id FROM games)")
        tables.renew_checksums(db)
        listed = saved_games.open_ids(db)
        for entry in reversed(saved_games.find_entries(db, outcome="unfinished")):
            if entry.started_at and entry.kind not in SIDE_KINDS and entry.id not in listed:
                saved_games.open_game(db, entry.id, as_oldest=True)
