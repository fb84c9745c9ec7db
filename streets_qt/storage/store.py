"""One data directory, kept usable through whatever befalls it."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from streets_qt.engine.record import GameRecord
from streets_qt.storage import backups, saved_games
from streets_qt.storage.database import (
    check_soundness,
    connect_to_write,
    database_files,
    database_path,
    reading,
    transaction,
)
from streets_qt.storage.errors import StorageError, Trouble, named_errors
from streets_qt.storage.history import Selection, all_entries, export_csv
from streets_qt.storage.restore import Merged, restore
from streets_qt.storage.rows import Entry, Winnability

T = TypeVar("T")


class Damage(NamedTuple):
    """Where a damaged database now lies, the games rescued from it, and the backup to offer."""

    set_aside: Path
    rescued: int
    backup: backups.Backup | None
    games_in_backup: int


class Store:
    """The database of a data directory. Use it from one thread.

    Each method raises StorageError when it cannot do its work, and the next call tries afresh.
    A damaged database is set aside and replaced, and `on_damage` is told.
    """

    def __init__(self, data_dir: Path, on_damage: Callable[[Damage], None]) -> None:
        self._data_dir = data_dir
        self._path = database_path(data_dir)
        self._on_damage = on_damage
        self._db: sqlite3.Connection | None = None
        self._erased: set[str] = set()
        self._recoveries = 0

    def open(self) -> None:
        self._use(lambda db: None)

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query, which still works while the database cannot be written to."""
        try:
            self.open()
        except StorageError:
            with named_errors(self._path), reading(self._path) as db:
                return query(db)
        return self._use(query)

    def save(self, records: Sequence[GameRecord]) -> list[Entry]:
        """Write all of the records or none."""
        return self._write(
            lambda db: [
                saved_games.save_game(db, each) for each in records if self._is_kept(db, each)
            ]
        )

    def recall_waiting_games(self) -> None:
        if waiting := self.read(saved_games.waiting_games):
            self._write(lambda db: saved_games.seat_quietly(db, waiting))

    def leave_seat(self, game_id: str) -> None:
        self._write(lambda db: saved_games.leave_seat(db, game_id))

    def note_analysis(self, game_id: str, analysis: Winnability) -> None:
        self._write(lambda db: saved_games.note_analysis(db, game_id, analysis))

    def export(self, selection: Selection, path: Path) -> int:
        self._refuse_own_files(path)
        self._refuse_to_copy_damage()
        return self.read(lambda db: export_csv(all_entries(db, selection), path))

    def back_up(self, path: Path) -> Path:
        self._refuse_own_files(path)
        self._refuse_to_copy_damage()
        self.read(lambda db: backups.write_backup(db, path))
        return path

    def back_up_if_due(self) -> None:
        self._use(lambda db: backups.back_up_if_due(db, self._data_dir))

    def restore(self, path: Path) -> Merged:
        self._refuse_own_files(path)
        return self._use(lambda db: restore(db, path))

    def reset(self, variant: str) -> Path:
        """Erase a variant's history, but not its game in progress. Give the backup made first."""
        self._refuse_to_copy_damage()
        reason = f"before-reset-{variant}"
        backup = self._use(lambda db: backups.keep_backup(db, self._data_dir, reason))
        self._erased.update(self._write(lambda db: saved_games.erase_history(db, variant)))
        return backup

    def _is_kept(self, db: sqlite3.Connection, record: GameRecord) -> bool:
        """A won game may outlast a reset on the table. Only a restore may bring it back."""
        return record.id not in self._erased or saved_games.find_entry(db, record.id) is not None

    def _write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def whole(db: sqlite3.Connection) -> T:
            with transaction(db):
                return work(db)

        return self._use(whole)

    def _use(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return self._try(work)
        except StorageError as error:
            if error.trouble is not Trouble.DAMAGED or error.path != self._path:
                raise
        self._recover()
        return self._try(work)

    def _try(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            with named_errors(self._path):
                return work(self._connection())
        except StorageError as error:
            # A connection opened while the file was read-only would stay so.
            if error.path == self._path:
                self.close()
            raise

    def _connection(self) -> sqlite3.Connection:
        if not self._path.exists():
            # Deleted under us: SQLite would go on writing to a file that no one can find.
            self.close()
        if self._db is None:
            is_emptied = self._path.exists() and self._path.stat().st_size == 0
            if is_emptied and backups.automatic_backups(self._data_dir):
                raise StorageError(Trouble.DAMAGED, self._path)
            self._db = connect_to_write(self._path)
        return self._db

    def _recover(self) -> None:
        with named_errors(self._data_dir):
            backup = backups.rescue_newest_backup(self._data_dir)
            damaged = backups.set_aside(self._data_dir)
        self._recoveries += 1
        rescued = 0
        with suppress(StorageError):
            rescued = self._try(lambda db: restore(db, damaged)).added
        games_in_backup = backups.games_in(backup) if backup else None
        self._on_damage(Damage(damaged, rescued, backup, games_in_backup or 0))

    def _refuse_to_copy_damage(self) -> None:
        """What is rescued from a damaged database must not overwrite an earlier, whole copy."""
        before = self._recoveries
        self.read(lambda db: check_soundness(db, self._path))
        if self._recoveries != before:
            raise StorageError(Trouble.DAMAGED, self._path)

    def _refuse_own_files(self, path: Path) -> None:
        for own in database_files(self._path):
            with suppress(OSError):
                if path.samefile(own):
                    raise StorageError(Trouble.IN_USE, path)
