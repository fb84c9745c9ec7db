"""The database file: where it lives, and opening it to write or to read.

It has a rollback journal, not a write-ahead log, so between saves the one file holds everything.
"""

import shutil
import sqlite3
import sys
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

_IS_MAC: Final = sys.platform == "darwin"
_LOCK_WAIT_SECONDS: Final = 1.0
_JOURNAL_KIND: Final = slice(18, 20)
"""Where the file's header says which kind of journal it has."""
_ROLLBACK, _WRITE_AHEAD = b"\1\1", b"\2\2"


def default_data_dir() -> Path:
    """On macOS platformdirs obeys XDG_DATA_HOME, which a terminal may set but the Dock does not."""
    if _IS_MAC:
        return Path.home() / "Library/Application Support/streets-qt"
    return user_data_path("streets-qt", appauthor=False)


def former_data_dirs(data_dir: Path) -> list[Path]:
    """List the places where an earlier release, started from a Mac's terminal, may have games."""
    if not _IS_MAC or data_dir != default_data_dir():
        return []
    folders = {user_data_path("streets-qt"), Path.home() / ".local/share/streets-qt"}
    return sorted({folder.resolve() for folder in folders} - {data_dir.resolve()})


def former_databases(data_dir: Path) -> Iterator[Path]:
    for path in map(database_path, former_data_dirs(data_dir)):
        with named_errors(path):
            if exists(path):
                yield path


def database_path(data_dir: Path) -> Path:
    return data_dir / "games.sqlite3"


def database_files(database: Path) -> list[Path]:
    """List what SQLite may keep beside a database, and last the database itself."""
    return [Path(f"{database}{ending}") for ending in ("-shm", "-wal", "-journal", "")]


def connect(path: Path | None = None, options: str = "mode=rw") -> Connection:
    """Connect to a file that exists, or else to an empty, temporary database."""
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
    """Give a private copy of a database, checked and in the latest format. A missing one is empty.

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
    """Fill an empty file. It has a rollback journal, even if `db` was read from format 1."""
    db.execute("VACUUM INTO ?", (str(draft.absolute()),))


@contextmanager
def copied(path: Path) -> Iterator[Path]:
    """Make a temporary copy of the file and of what lies beside it, for SQLite to recover."""
    with TemporaryDirectory(prefix="streets-qt-") as folder:
        copy = database_path(Path(folder))
        for file, target in zip(database_files(path), database_files(copy), strict=True):
            with suppress(FileNotFoundError):
                shutil.copyfile(file, target)
        yield copy


def header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)


def _is_ready(path: Path) -> bool:
    """Say whether there is a file of the latest format, with a rollback journal."""
    if not exists(path):
        return False
    # SQLite would fall back to reading, and say so only at the first save.
    path.open("r+b").close()
    if _has_log(path):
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
    """To apply a log or a journal that a kill has left, SQLite writes. So it gets its own files."""
    if not _has_log(path):
        try:
            return _back_up(path, "mode=ro", copy)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise
    with copied(path) as own:
        return _back_up(own, "mode=rw", copy)


def _back_up(path: Path, options: str, copy: Connection) -> None:
    with closing(connect(path, options)) as db:
        # Python's backup would wait for a lock for ever, so the lock is taken first.
        db.execute("BEGIN")
        tables.format_of(db)
        db.backup(copy)


def _has_log(path: Path) -> bool:
    """Say whether the database has a write-ahead log, as format 1 did."""
    kind = header(path)[_JOURNAL_KIND]
    if kind not in (_ROLLBACK, _WRITE_AHEAD):
        raise DamageError
    return kind == _WRITE_AHEAD or any(map(exists, database_files(path)[:2]))
