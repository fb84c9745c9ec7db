"""What can go wrong with stored games, and how that is said."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from pathlib import Path
from typing import Final

from streets_qt.translation import QT_TRANSLATE_NOOP, translate


class Trouble(Enum):
    """Each value is the wording."""

    FULL = QT_TRANSLATE_NOOP("Storage", "The disk is full.")
    READ_ONLY = QT_TRANSLATE_NOOP(
        "Storage", "Permission for {path} is denied, or its disk is read-only."
    )
    LOCKED = QT_TRANSLATE_NOOP("Storage", "Another program has locked {path}.")
    UNREACHABLE = QT_TRANSLATE_NOOP("Storage", "{path} cannot be read or written ({detail}).")
    DAMAGED = QT_TRANSLATE_NOOP("Storage", "{path} is damaged.")
    NEWER = QT_TRANSLATE_NOOP(
        "Storage", "{path} was written by a newer release, and has been left untouched."
    )
    NOT_A_BACKUP = QT_TRANSLATE_NOOP(
        "Storage", "{path} is not a backup of this game. Backups end in .sqlite3."
    )
    TOO_LARGE = QT_TRANSLATE_NOOP("Storage", "{path} is over 1 GB, too large for a backup.")
    IN_USE = QT_TRANSLATE_NOOP(
        "Storage", "{path} is where your games are kept now. Choose another file."
    )
    DAMAGED_GAME = QT_TRANSLATE_NOOP("Storage", "The moves of this game are damaged.")


class StorageError(Exception):
    """`trouble` befell the file at `path`. `detail` is the system's own wording, if any."""

    def __init__(self, trouble: Trouble, path: Path | None = None, detail: str = "") -> None:
        super().__init__(trouble, path, detail)
        self.trouble = trouble
        self.path = path
        self.detail = detail

    def __str__(self) -> str:
        return translate("Storage", self.trouble.value).format(path=self.path, detail=self.detail)


class DamageError(Exception):
    """A check of ours has failed. `named_errors` adds the path."""


class NewerFormatError(Exception):
    """The file is from a later release. `named_errors` adds the path."""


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
    sqlite3.SQLITE_TOOBIG: Trouble.DAMAGED,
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
    except NewerFormatError as error:
        raise StorageError(Trouble.NEWER, path) from error
    except (DamageError, UnicodeDecodeError) as error:
        # Where SQLite's message quotes a damaged schema, Python fails to decode the message.
        raise StorageError(Trouble.DAMAGED, path) from error


def _diagnose(folder: Path) -> Trouble:
    """SQLite often says only that it could not open or write a file, so look for the reason."""
    with suppress(OSError):
        if shutil.disk_usage(folder).free < _ALMOST_NO_BYTES:
            return Trouble.FULL
        if not os.access(folder, os.W_OK):
            return Trouble.READ_ONLY
    return Trouble.UNREACHABLE
