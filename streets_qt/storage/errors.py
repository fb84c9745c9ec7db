"""What can go wrong with stored games, as codes that the window and the command line word."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from pathlib import Path
from typing import Final


class Trouble(Enum):
    """Each value is the English wording."""

    FULL = "the disk is full"
    READ_ONLY = "permission is denied, or the disk is read-only"
    LOCKED = "another program has locked it"
    UNREACHABLE = "it cannot be read or written"
    DAMAGED = "it is damaged"
    NEWER = "it was written by a newer release of streets-qt, and has been left untouched"
    NOT_A_BACKUP = "it is not a streets-qt backup"
    TOO_LARGE = "it is over 1 GB, too large for a backup"
    IN_USE = "it is the file that the games are kept in"
    DAMAGED_GAME = "that game's moves are damaged"


class StorageError(Exception):
    """`trouble` befell the file at `path`. `detail` is the system's own wording, if any."""

    def __init__(self, trouble: Trouble, path: Path | None = None, detail: str = "") -> None:
        words = f"{trouble.value} ({detail})" if detail else trouble.value
        super().__init__(f"{path}: {words}" if path else words)
        self.trouble = trouble
        self.path = path
        self.detail = detail


_ALMOST_NO_BYTES: Final = 2**16
_SYSTEM_TROUBLES: Final = {
    errno.ENOSPC: Trouble.FULL,
    errno.EDQUOT: Trouble.FULL,
    errno.EACCES: Trouble.READ_ONLY,
    errno.EPERM: Trouble.READ_ONLY,
    errno.EROFS: Trouble.READ_ONLY,
}
_SQLITE_TROUBLES: Final = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
    sqlite3.SQLITE_PERM: Trouble.READ_ONLY,
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_LOCKED: Trouble.LOCKED,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
}


@contextmanager
def named_errors(path: Path) -> Iterator[None]:
    """Turn whatever the system or SQLite raises about `path` into a StorageError."""
    try:
        yield
    except OSError as error:
        trouble = _SYSTEM_TROUBLES.get(error.errno or 0, Trouble.UNREACHABLE)
        raise StorageError(trouble, path, error.strerror or "") from error
    except sqlite3.Error as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        trouble = _SQLITE_TROUBLES.get(primary_code) or _diagnose(path.parent)
        raise StorageError(trouble, path, str(error)) from error
    except UnicodeDecodeError as error:
        # SQLite's message quotes a damaged schema, and Python then fails to decode the message.
        raise StorageError(Trouble.DAMAGED, path) from error


def _diagnose(folder: Path) -> Trouble:
    """SQLite often says only that it could not open or write a file, so look for the reason."""
    with suppress(OSError):
        if shutil.disk_usage(folder).free < _ALMOST_NO_BYTES:
            return Trouble.FULL
        if not os.access(folder, os.W_OK):
            return Trouble.READ_ONLY
    return Trouble.UNREACHABLE
