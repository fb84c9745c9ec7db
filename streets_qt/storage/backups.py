"""Copies of the database: those the player asks for, automatic ones, and damaged ones set aside.

Files in the backups folder are numbered, so that their order does not depend on the clock.
"""

import re
import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import Final, NamedTuple

from streets_qt.storage import tables
from streets_qt.storage.database import connect, database_files, database_path, reading
from streets_qt.storage.errors import StorageError, named_errors
from streets_qt.storage.files import exists, replacing, sync_folder
from streets_qt.storage.history import count_finished

_NAME: Final = re.compile(r"([0-9]+)-([0-9]{4}-[0-9]{2}-[0-9]{2})-(.+)\.sqlite3")
_AUTOMATIC: Final = "automatic"
_RESCUED: Final = "before-damage"
_AUTOMATIC_KEPT: Final = 7
_GROWTH_BETWEEN_BACKUPS: Final = 1.01


class Backup(NamedTuple):
    """A file in the backups folder."""

    number: int
    day: date
    reason: str
    path: Path


def backups_dir(data_dir: Path) -> Path:
    return data_dir / "backups"


def write_backup(db: sqlite3.Connection, path: Path) -> None:
    """Copy the database to one self-contained file."""
    with replacing(path) as draft, closing(connect(draft)) as copy:
        # A draft that is cut short is thrown away, so it needs no journal.
        copy.execute("PRAGMA journal_mode = OFF")
        db.backup(copy)


def keep_backup(db: sqlite3.Connection, data_dir: Path, reason: str) -> Path:
    """Write the next file of the backups folder."""
    backups_dir(data_dir).mkdir(exist_ok=True)
    sync_folder(data_dir)
    for path in _files(data_dir):
        if path.match(".*.part*"):  # A kill has left this draft.
            path.unlink()
    number = max((backup.number for backup in list_backups(data_dir)), default=0) + 1
    path = _path(data_dir, number, date.today(), reason)
    write_backup(db, path)
    return path


def back_up_if_due(db: sqlite3.Connection, data_dir: Path, *, is_checked: bool) -> None:
    """Keep one automatic backup for each of the last days of play.

    Today's is made anew whenever the history has grown by a hundredth: after each game at first,
    and more rarely as copying gets dearer. A damaged database is never copied.
    """
    earlier = [backup for backup in list_backups(data_dir) if backup.reason == _AUTOMATIC]
    todays = earlier[-1] if earlier and earlier[-1].day == date.today() else None
    finished, saved = count_finished(db), todays and games_in(todays)
    if saved and saved <= finished < saved * _GROWTH_BETWEEN_BACKUPS:
        return
    if not is_checked:
        tables.check(db)
    keep_backup(db, data_dir, _AUTOMATIC)
    if saved and saved < finished:
        earlier.pop().path.unlink()
    for backup in earlier[: 1 - _AUTOMATIC_KEPT]:
        backup.path.unlink()


def list_backups(data_dir: Path) -> list[Backup]:
    """List the backups, the oldest first."""
    backups = []
    for path in _files(data_dir):
        if match := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                backups.append(Backup(int(match[1]), date.fromisoformat(match[2]), match[3], path))
    return sorted(backups)


def games_in(backup: Backup) -> int | None:
    """Count the finished games of a backup. Give None if it cannot be read."""
    # No backup changes once it is written, and this is asked too often to check it whole.
    with (
        suppress(StorageError),
        named_errors(backup.path),
        closing(connect(backup.path, "mode=ro&immutable=1")) as db,
    ):
        tables.format_of(db)
        return count_finished(db)
    return None


def keep_newest_sound_backup(data_dir: Path) -> Backup | None:
    """Rename the newest sound automatic backup, so that later ones never push it out."""
    for backup in reversed(list_backups(data_dir)):
        if backup.reason in (_AUTOMATIC, _RESCUED) and _is_sound(backup.path):
            kept = _path(data_dir, backup.number, backup.day, _RESCUED)
            return backup._replace(path=backup.path.replace(kept))
    return None


def set_aside(data_dir: Path, reason: str) -> Path:
    """Move the database and its log to a new folder, and give the database's new path."""
    database, number = database_path(data_dir), 1
    while exists(folder := data_dir / f"{reason}-{number}"):
        number += 1
    folder.mkdir()
    # The database goes last, so that a kill midway leaves no old log to spoil a new one.
    for file in database_files(database):
        with suppress(FileNotFoundError):
            file.rename(folder / file.name)
    sync_folder(folder)
    return folder / database.name


def _files(data_dir: Path) -> list[Path]:
    with named_errors(backups_dir(data_dir)), suppress(FileNotFoundError, NotADirectoryError):
        return list(backups_dir(data_dir).iterdir())
    return []


def _path(data_dir: Path, number: int, day: date, reason: str) -> Path:
    return backups_dir(data_dir) / f"{number:04}-{day.isoformat()}-{reason}.sqlite3"


def _is_sound(path: Path) -> bool:
    with suppress(StorageError), reading(path):
        return True
    return False
