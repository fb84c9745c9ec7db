"""Real ways for a data directory to go wrong, which work for root too."""

import ctypes
import os
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from unittest import mock

import pytest

from streets_qt.storage import database, tables
from streets_qt.storage.database import database_path

_OVERRIDES_PERMISSIONS = 1 << 1 | 1 << 2
_PAGE = 4096

removes_an_open_file = pytest.mark.skipif(sys.platform == "win32", reason="Windows refuses that")


@contextmanager
def no_room():
    """The system refuses to let any file of this process grow past one page."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (_PAGE, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def read_only(*paths):
    return _without_permission(0o222, paths)


@contextmanager
def out_of_reach(*paths):
    """Take away all permission. On every Python, `Path.exists` hides that as it does on 3.14."""
    with _without_permission(0o777, paths), mock.patch.object(Path, "exists", os.path.exists):
        yield


@contextmanager
def _without_permission(bits, paths):
    """It binds this thread, and those that it starts meanwhile."""
    if sys.platform != "linux":
        pytest.skip("permissions are tested on Linux")
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~bits)
    try:
        with _bound_by_permissions():
            yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def _bound_by_permissions():
    """Root gives up its capability to ignore permissions, and takes it up again afterwards."""
    libc = ctypes.CDLL(None, use_errno=True)
    header, capabilities = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, capabilities) == 0
    effective = capabilities[0]
    capabilities[0] &= ~_OVERRIDES_PERMISSIONS
    assert libc.capset(header, capabilities) == 0, os.strerror(ctypes.get_errno())
    try:
        yield
    finally:
        capabilities[0] = effective
        libc.capset(header, capabilities)


@contextmanager
def locked(data_dir, *, even_to_readers=False):
    with (
        closing(sqlite3.connect(database_path(data_dir), isolation_level=None)) as other,
        mock.patch.object(database, "_LOCK_WAIT_SECONDS", 0.01),
    ):
        other.execute("BEGIN EXCLUSIVE" if even_to_readers else "BEGIN IMMEDIATE")
        yield


def alter(path, statement, *parameters):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, parameters).fetchall()


def forge(path, statement, *parameters):
    """Change rows and their checksums, as a faulty or a later release might have written them."""
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement, parameters)
        tables.renew_checksums(db)


def make_newer(path):
    """Take a database through a migration that this release does not have."""
    alter(path, "ALTER TABLE games ADD COLUMN of_the_future")
    alter(path, "PRAGMA user_version = 99")


def wreck_table(path, name):
    """Overwrite the first page of a table or an index."""
    [(page,)] = alter(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)
    with path.open("r+b") as file:
        file.seek((page - 1) * _PAGE)
        file.write(b"\xff" * _PAGE)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
