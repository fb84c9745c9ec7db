"""The database file: where it lives, and opening it to write or to read.

It has a rollback journal, not a write-ahead log, so between saves the one file holds everything.
"""

import shutil
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import Final

from platformdirs import user_data_path

from streets_qt.storage import tables
from streets_qt.storage.errors import DamageError, named_errors
from streets_qt.storage.files import exists, replacing

PAGE_SIZE: Final = 4096
_LOCK_WAIT_SECONDS: Final = 1.0
_JOURNAL_KIND: Final = slice(18, 20)
"""Where the file's header says which kind of journal it has."""
_ROLLBACK, _WRITE_AHEAD = b"\1\1", b"\2\2"


def default_data_dir() -> Path:
    return user_data_path("streets-qt", appauthor=False)


def database_path(data_dir: Path) -> Path:
    return data_dir / "games.sqlite3"


def database_files(database: Path) -> list[Path]:
    """What SQLite may keep beside a database, and last the database itself."""
    return [Path(f"{database}{ending}") for ending in ("-shm", "-wal", "-journal", "")]


def connect(path: Path | None = None, options: str = "mode=rw") -> Connection:
    """A bare connection to a file that exists, or else to an empty, temporary database."""
    uri = f"{path.absolute().as_uri()}?{options}" if path else ""
    # SQLite refuses a host in a URI, but takes a Windows share as part of the path.
    if uri and not uri.startswith("file:///"):
        uri = uri.replace("file://", "file:////", 1)
    db = sqlite3.connect(uri, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, uri=True)
    # Damaged text is for the checksums to find.
    db.text_factory = partial(str, encoding="utf-8", errors="replace")
    db.execute("PRAGMA trusted_schema = OFF")
    return db


def connect_to_write(path: Path) -> Connection:
    """Open the database, creating or upgrading it. Its rows are yet to be checked."""
    if not _is_ready(path):
        _rebuild(path)
    db = connect(path)
    try:
        # EXTRA also syncs the folder once the journal is deleted, which is what commits.
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("PRAGMA fullfsync = ON")
    except sqlite3.Error:
        db.close()
        raise
    return db


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    """A private copy of a database, checked whole and in the latest format. A missing one is empty.

    It changes no file, and keeps a running window from saving only while the copy is made.
    """
    with closing(connect()) as copy:
        with named_errors(path):
            if exists(path):
                _copy_into(copy, path)
                tables.check(copy)
            tables.migrate(copy)
        yield copy


def write_copy(db: Connection, draft: Path) -> None:
    """Fill an empty file. VACUUM starts each table on a fixed page, which a rescue relies on."""
    db.execute("VACUUM INTO ?", (str(draft.absolute()),))


@contextmanager
def copied(path: Path) -> Iterator[Path]:
    """A temporary copy of the file and of what lies beside it, for SQLite to recover."""
    with TemporaryDirectory(prefix="streets-qt-") as folder:
        copy = database_path(Path(folder))
        for file, target in zip(database_files(path), database_files(copy), strict=True):
            with suppress(FileNotFoundError):
                shutil.copyfile(file, target)
        yield copy


def first_page(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(PAGE_SIZE)


def _is_ready(path: Path) -> bool:
    """Whether there is a file of the latest format, with a rollback journal."""
    if not exists(path):
        return False
    # SQLite would fall back to reading, and say so only at the first save.
    path.open("r+b").close()
    if _has_log(path) or first_page(path)[_JOURNAL_KIND] != _ROLLBACK:
        return False
    with closing(connect(path)) as db:
        return tables.is_current(db)


def _rebuild(path: Path) -> None:
    """The old file stays whole until the new one takes its place."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with reading(path) as copy, replacing(path) as draft:
        write_copy(copy, draft)
        if exists(path):
            with closing(connect(path)) as old:
                old.execute("PRAGMA journal_mode = DELETE")
        for stray in database_files(path)[:-1]:
            stray.unlink(missing_ok=True)


def _copy_into(copy: Connection, path: Path) -> None:
    kind = first_page(path)[_JOURNAL_KIND]
    if kind not in (_ROLLBACK, _WRITE_AHEAD):
        raise DamageError
    if not _has_log(path):
        # Even to read, SQLite would create a log beside a file of format 1.
        options = "mode=ro&immutable=1" if kind == _WRITE_AHEAD else "mode=ro"
        try:
            with closing(connect(path, options)) as db:
                return _back_up(db, copy)
        except sqlite3.OperationalError as error:
            # A kill has left a journal, which only a writer can roll back.
            if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise
    with copied(path) as own:
        committed = _committed_frames(own)
        with closing(connect(own)) as db:
            tables.format_of(db)
            [(_, accepted, _)] = db.execute("PRAGMA wal_checkpoint")
            if max(accepted, 0) < committed:
                raise DamageError
            return _back_up(db, copy)


def _back_up(db: Connection, copy: Connection) -> None:
    # Python's backup would wait for a lock for ever, so the lock is taken first.
    db.execute("BEGIN")
    tables.format_of(db)
    db.backup(copy)


def _has_log(path: Path) -> bool:
    """Format 1 had a write-ahead log and its index, which a kill left behind."""
    return any(exists(file) for file in database_files(path)[:2])


def _committed_frames(path: Path) -> int:
    """How long the log should be. SQLite stops at a damaged frame and drops the rest in silence.

    The log's index has the length twice. Without an index, the last commit that shares a salt
    with the log's header gives it. See https://www.sqlite.org/walformat.html.
    """
    index, log = (file.read_bytes() if exists(file) else b"" for file in database_files(path)[:2])
    with suppress(struct.error):
        return int(min(struct.unpack_from("=16xI44xI", index)))
    committed, frame_size = 0, 24 + PAGE_SIZE
    for number in range((len(log) - 32) // frame_size):
        is_commit, *salts = struct.unpack_from(">4xI4s4s", log, 32 + number * frame_size)
        if is_commit and (salts[0] == log[16:20] or salts[1] == log[20:24]):
            committed = number + 1
    return committed
