"""The database file: where it lives, its format, and opening it to read or to write.

`PRAGMA user_version` counts the migrations that a file has been through. A released one is never
changed: a new format is a new step, with a sample file under tests/storage/samples.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Final

from platformdirs import user_data_path

from streets_qt.storage.errors import StorageError, Trouble, named_errors


def default_data_dir() -> Path:
    return user_data_path("streets-qt", appauthor=False)


def database_path(data_dir: Path) -> Path:
    return data_dir / "games.sqlite3"


def backups_dir(data_dir: Path) -> Path:
    return data_dir / "backups"


def database_files(database: Path) -> tuple[Path, Path, Path]:
    """SQLite's write-ahead log, the log's index, and last the database itself."""
    return Path(f"{database}-wal"), Path(f"{database}-shm"), database


def log_size(database: Path) -> int:
    """The log holds the latest turns while the database is open, and after a crash."""
    try:
        return database_files(database)[0].stat().st_size
    except FileNotFoundError:
        return 0


APPLICATION_ID: Final = int.from_bytes(b"StQt")

_VERSION_1: Final = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    # The figures lie apart from the moves, so that statistics read a tenth of the file.
    """CREATE TABLE games (
        id TEXT NOT NULL UNIQUE,
        variant TEXT NOT NULL,
        deal TEXT,
        kind TEXT NOT NULL,
        grade TEXT NOT NULL,
        outcome TEXT NOT NULL,
        started_at TEXT,
        ended_at TEXT,
        sequence INTEGER NOT NULL,
        milliseconds INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        undos INTEGER NOT NULL,
        aids TEXT NOT NULL,
        cards_home INTEGER NOT NULL,
        analysis INTEGER NOT NULL
    )""",
    "CREATE INDEX games_in_order ON games (sequence)",
    "CREATE INDEX games_by_deal ON games (variant, deal)",
    "CREATE TABLE lines (id TEXT NOT NULL UNIQUE, line BLOB NOT NULL)",
    "CREATE TABLE seats (seat TEXT NOT NULL UNIQUE, id TEXT NOT NULL)",
)

MIGRATIONS: Final = (_VERSION_1,)


_LOCK_WAIT_SECONDS: Final = 0.25
_CHECKED_ON_OPENING: Final = 8 * 2**20
"""In bytes. A larger database would slow the launch, so it is checked before each backup."""


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One steady view of a database, creating and changing nothing. A missing one is empty."""
    with (
        closing(connect_read_only(path) if path.exists() else _connect("")) as db,
        in_current_format(db, path) as view,
    ):
        yield view


@contextmanager
def in_current_format(db: sqlite3.Connection, path: Path) -> Iterator[sqlite3.Connection]:
    """The database itself or, if it is an older one, a private copy brought up to date."""
    db.execute("BEGIN")
    if format_version(db, path) == len(MIGRATIONS):
        yield db
        return
    with closing(_connect("")) as copy:
        db.backup(copy)
        migrate(copy, path)
        yield copy


def connect_read_only(path: Path) -> sqlite3.Connection:
    # Even to read, SQLite would create a log beside the file. With nothing in a log the file
    # is complete, and can be taken as it stands, even on a full or read-only disk.
    mode = "mode=ro" if log_size(path) else "mode=ro&immutable=1"
    db = _connect(f"{path.absolute().as_uri()}?{mode}")
    db.execute("PRAGMA trusted_schema = OFF")
    return db


def connect_to_write(path: Path) -> sqlite3.Connection:
    """Open the database, creating or migrating it. A newer or damaged one is left as it is."""
    if path.exists():
        # SQLite would fall back to reading, and leave a read-only log that outlasts the trouble.
        path.open("r+b").close()
        with closing(connect_read_only(path)) as db:
            format_version(db, path)
            if path.stat().st_size < _CHECKED_ON_OPENING:
                check_soundness(db, path)
    path.parent.mkdir(parents=True, exist_ok=True)
    db = _connect(path.absolute().as_uri())
    try:
        if db.execute("PRAGMA journal_mode").fetchall() != [("wal",)]:
            # A kill during the switch must leave no journal, which only a writer could clear.
            db.execute("PRAGMA journal_mode = MEMORY")
            db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        migrate(db, path)
    except (sqlite3.Error, StorageError):
        db.close()
        raise
    return db


def is_ours(db: sqlite3.Connection) -> bool:
    try:
        return _number(db, "PRAGMA application_id") == APPLICATION_ID
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            return False
        raise


def format_version(db: sqlite3.Connection, path: Path) -> int:
    """The version of a file that this release can read: 0 for an empty one."""
    version = _number(db, "PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise StorageError(Trouble.NEWER, path)
    is_empty = version == 0 and not _number(db, "SELECT count(*) FROM sqlite_master")
    if not (is_empty or (version > 0 and is_ours(db))):
        raise StorageError(Trouble.DAMAGED, path)
    return version


def migrate(db: sqlite3.Connection, path: Path) -> None:
    """Take each missing step whole or not at all, together with its version number."""
    for version in range(format_version(db, path), len(MIGRATIONS)):
        with transaction(db):
            for statement in MIGRATIONS[version]:
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {version + 1}")


def check_soundness(db: sqlite3.Connection, path: Path) -> None:
    """Read every page, and raise StorageError if one is damaged."""
    if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise StorageError(Trouble.DAMAGED, path)


def _number(db: sqlite3.Connection, query: str) -> int:
    return int(db.execute(query).fetchall()[0][0])


def _connect(uri: str) -> sqlite3.Connection:
    db = sqlite3.connect(uri, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, uri=True)
    # One bad byte in one game must not fail a query over all of them.
    db.text_factory = partial(str, encoding="utf-8", errors="replace")
    return db


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft to write. It takes the place of `path` only once it is safely on disk."""
    draft = path.with_name(f".{path.name}.part")
    with named_errors(path):
        draft.write_bytes(b"")
        try:
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def remove_drafts(folder: Path) -> None:
    """Clear away what a kill left half written, in a folder of our own."""
    for draft in folder.glob(".*.part*"):
        draft.unlink()
