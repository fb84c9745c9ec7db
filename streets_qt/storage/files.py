"""Telling whether a file is there, and writing one whole or not at all."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from streets_qt.storage.errors import named_errors

if sys.platform == "darwin":
    import fcntl


def exists(path: Path) -> bool:
    """Raise OSError where the answer is not known. `Path.exists` would say False."""
    try:
        path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        # The folder may be a link to a drive that is not plugged in.
        if path.parent != path and exists(path.parent):
            path.parent.stat()
        return False
    return True


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give an empty draft to write. It takes the place of `path` once it is safely on disk."""
    draft = path.with_name(f".{path.name}.part")
    with named_errors(path):
        draft.write_bytes(b"")
        try:
            yield draft
            with draft.open("r+b") as file:
                _sync(file.fileno())
            draft.replace(path)
            sync_folder(path.parent)
        finally:
            draft.unlink(missing_ok=True)


def sync_folder(folder: Path) -> None:
    """A rename is on disk only once its folder is. Windows and some file systems refuse this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        # There, fsync leaves the data in the drive's own cache.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
