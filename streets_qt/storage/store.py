"""One data directory's database, kept usable when it is damaged, replaced or deleted."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import BinaryIO, Final, NamedTuple, TypeVar

from streets_qt.engine.record import GameRecord
from streets_qt.storage import backups, saved_games, tables
from streets_qt.storage.database import (
    connect,
    connect_to_write,
    database_files,
    database_path,
    former_databases,
    reading,
    write_copy,
)
from streets_qt.storage.errors import StorageError, Trouble, named_errors
from streets_qt.storage.export import export_csv
from streets_qt.storage.files import exists, replacing
from streets_qt.storage.history import Selection
from streets_qt.storage.rescue import readable_part
from streets_qt.storage.restore import Merged, restore
from streets_qt.storage.rows import Entry, entry_of, pack, read_record

T = TypeVar("T")

_CHECKED_ON_OPENING: Final = 2**20
"""So many bytes hold a few hundred games. A larger database is left to `check_more`."""
_MOST_INTERRUPTIONS: Final = 3
_STEPS_BETWEEN_LOOKS: Final = 50_000


class Damaged(NamedTuple):
    """Where a damaged database now lies, the games rescued from it, and the backup to offer."""

    set_aside: Path
    rescued: int
    backup: backups.Backup | None
    games_in_backup: int


class Replaced(NamedTuple):
    """Another program has deleted the database, put another file in its place, or written over it.

    A file that is written over is gone, so only the games played since the launch are put back.
    """

    was_deleted: bool
    was_written_over: bool
    has_other_games: bool


class _ClosedGame(NamedTuple):
    """It is kept packed, so that a long sitting takes little memory."""

    entry: Entry
    line: bytes


class Store:
    """Use it from one thread. Each method raises StorageError, and the next call tries afresh.

    `report` is told when the database was found Damaged or Replaced, once that has been dealt with.
    `holds_only_copy` says that it has gone from the disk, and could not be put back yet.
    """

    def __init__(self, data_dir: Path, report: Callable[[Damaged | Replaced], None]) -> None:
        self.holds_only_copy = False
        self._data_dir = data_dir
        self._path = database_path(data_dir)
        self._rescued = data_dir / "rescued.sqlite3"
        self._report = report
        self._db: Connection | None = None
        # A file that is held open can still be read after it has been deleted or replaced.
        self._held: BinaryIO | None = None
        self._stamp: object = None
        self._total: object = None
        self._played: dict[str, GameRecord | _ClosedGame] = {}
        self._written: dict[str, GameRecord] = {}
        self._erased: set[str] = set()
        self._unchecked: Iterator[None] | None = None
        self._are_pages_checked = False
        self._interruptions = 0
        self._recoveries = 0

    def open(self) -> None:
        self._use(lambda db: None)

    def close(self) -> None:
        self._disconnect()
        self._let_go()

    def read(self, query: Callable[[Connection], T]) -> T:
        """Run a query, which still works while the database cannot be written to."""
        try:
            self.open()
        except StorageError as error:
            if error.trouble is Trouble.LOCKED or self.holds_only_copy:
                raise
            with named_errors(self._path), reading(self._path) as db:
                return query(db)
        return self._use(query)

    def save(self, records: Sequence[GameRecord], closed: Iterable[str] = ()) -> list[Entry]:
        """Write the records and close the games with those ids, all together or not at all."""
        closed = set(closed)
        written: dict[str, GameRecord] = {}

        def save(db: Connection) -> list[Entry]:
            entries = []
            written.clear()
            for record in records:
                # A won game may outlast a reset on the table. Only a restore may bring it back.
                if record.id not in self._erased or saved_games.find_entry(db, record.id):
                    earlier = written.get(record.id) or self._written.get(record.id)
                    entries.append(saved_games.save_game(db, record, earlier))
                    if entries[-1].outcome is record.outcome:
                        written.pop(record.id, None)
                        written[record.id] = record
            for game_id in closed:
                saved_games.close_game(db, game_id)
            return entries

        entries = self.write(save)
        self._written |= written
        self._played = {i: r for i, r in self._played.items() if i not in written} | written
        for game_id in closed:
            if isinstance(record := self._played.get(game_id), GameRecord):
                self._played[game_id] = _ClosedGame(entry_of(record, 0), pack(record))
            self._written.pop(game_id, None)
        return entries

    def save_elsewhere(
        self,
        records: Iterable[GameRecord],
        path: Path,
        works: Iterable[Callable[[Connection], object]] = (),
    ) -> Path:
        """Write a backup of all that is within reach, with these records and this work done."""
        self._refuse_own_files(path)
        with named_errors(path), closing(connect()) as db, replacing(path) as draft:
            tables.migrate(db)
            self._merge_held_file(db)
            self._save_again(db, records)
            for work in works:
                work(db)
            write_copy(db, draft)
        return path

    def write(self, work: Callable[[Connection], T]) -> T:
        """Do some work in one transaction."""

        def whole(db: Connection) -> T:
            with tables.transaction(db):
                return work(db)

        return self._use(whole, writes=True)

    def check_more(self, is_wanted: Callable[[], bool] = bool) -> bool:
        """Check a little more of a large database, and say whether any is left.

        SQLite's own check is one long step. It gives way while `is_wanted` says that other work
        is waiting, but only a few times, so that steady play cannot put it off for ever.
        """

        def check(db: Connection) -> None:
            if self._unchecked is None:
                return
            if not self._are_pages_checked:
                self._check_pages(db, is_wanted)
            elif next(self._unchecked, False) is False:
                self._unchecked = None

        self._use(check)
        return self._unchecked is not None

    def export(self, selection: Selection, path: Path) -> int:
        self._refuse_own_files(path)
        self._refuse_to_copy_damage()
        return self.read(lambda db: export_csv(db, selection, path))

    def back_up(self, path: Path) -> Path:
        self._refuse_own_files(path)
        self._refuse_to_copy_damage()
        self.read(lambda db: backups.write_backup(db, path))
        return path

    def back_up_if_due(self) -> None:
        def back_up(db: Connection) -> None:
            # Checking a large database a second time would keep the statistics waiting.
            is_checked = self._are_pages_checked and self._unchecked is None
            backups.back_up_if_due(db, self._data_dir, is_checked=is_checked)

        self._use(back_up)

    def restore(self, path: Path) -> Merged:
        self._refuse_own_files(path)
        merged = self._use(lambda db: restore(db, path), writes=True)
        self._written.clear()
        return merged

    def merge_former_data(self) -> None:
        """Each file is set aside afterwards, or the games of a later reset would come back."""
        for path in former_databases(self._data_dir):
            merged = self.restore(path)
            with named_errors(path):
                kept = backups.set_aside(path.parent, "merged")
            if merged.was_damaged:
                raise StorageError(Trouble.DAMAGED, kept)

    def reset(self, variant: str) -> Path:
        """Erase a variant's history, but not its game in progress. Give the backup made first."""
        self._refuse_to_copy_damage()
        reason = f"before-reset-{variant.split()[0]}"
        backup = self._use(lambda db: backups.keep_backup(db, self._data_dir, reason))
        self._erased.update(self.write(lambda db: saved_games.erase_history(db, variant)))
        self._played = {i: r for i, r in self._played.items() if i not in self._erased}
        return backup

    def _use(self, work: Callable[[Connection], T], *, writes: bool = False) -> T:
        try:
            return self._try(work, writes)
        except StorageError as error:
            if error.trouble is not Trouble.DAMAGED or error.path != self._path:
                raise
        self._recover()
        return self._try(work, writes)

    def _try(self, work: Callable[[Connection], T], writes: bool) -> T:
        try:
            with named_errors(self._path):
                db = self._connection()
                result = work(db)
                if writes:
                    self._note_state(db)
                return result
        except StorageError as error:
            # A connection opened while the file was read-only would stay so.
            if error.path == self._path:
                self._disconnect()
            raise

    def _connection(self) -> Connection:
        """SQLite would go on writing to a file that is no longer at the path, so look each time."""
        is_untouched = exists(self._path) and _stamp(self._path.stat()) == self._stamp
        if self._db and is_untouched and tables.total(self._db) == self._total:
            return self._db
        self._disconnect()
        if not exists(self._path) and exists(self._rescued):
            self._rescued.replace(self._path)
        self.holds_only_copy = self._held is not None and not self._holds_file_at_path()
        was_deleted = self._held is not None and not exists(self._path)
        if was_deleted:
            self._put_back_held_file()
        self._db = db = connect_to_write(self._path)
        if self._path.stat().st_size < _CHECKED_ON_OPENING:
            tables.check(db)
        else:
            self._unchecked, self._are_pages_checked = tables.check_rows(db), False
        differs = tables.total(db) != self._total
        is_other_file = self.holds_only_copy
        if differs and is_other_file:
            self._merge_held_file(db)
        if differs and self._played:
            self._save_again(db)
        if self._held and (differs or is_other_file):
            self._report(Replaced(was_deleted, not is_other_file, differs))
        self._let_go()
        self._held, self.holds_only_copy = self._path.open("rb", buffering=0), False
        self._note_state(db)
        return db

    def _note_state(self, db: Connection) -> None:
        self._stamp = self._held and _stamp(os.fstat(self._held.fileno()))
        self._total = tables.total(db)

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = self._unchecked = None
        self._written.clear()

    def _let_go(self) -> None:
        if self._held:
            self._held.close()
            self._held = None

    def _holds_file_at_path(self) -> bool:
        if self._held is None or not exists(self._path):
            return False
        return os.path.samestat(os.fstat(self._held.fileno()), self._path.stat())

    def _copy_held_file(self, target: Path) -> None:
        if self._held:
            self._held.seek(0)
            with target.open("wb") as file:
                shutil.copyfileobj(self._held, file)

    def _put_back_held_file(self) -> None:
        self._data_dir.mkdir(parents=True, exist_ok=True)
        with replacing(self._path) as draft:
            self._copy_held_file(draft)

    def _merge_held_file(self, db: Connection) -> None:
        with TemporaryDirectory(prefix="streets-qt-") as folder:
            self._copy_held_file(copy := database_path(Path(folder)))
            if self._held:
                restore(db, copy)

    def _save_again(self, db: Connection, later: Iterable[GameRecord] = ()) -> None:
        """Write the games played since the launch whole, but for any that it has further on."""
        with tables.transaction(db):
            for game in (self._played | {record.id: record for record in later}).values():
                record = game if isinstance(game, GameRecord) else read_record(*game)
                stored = saved_games.find_entry(db, record.id)
                if not stored or stored.progress <= entry_of(record, 0).progress:
                    saved_games.save_game(db, record)
                    if isinstance(game, _ClosedGame):
                        saved_games.close_game(db, record.id)

    def _check_pages(self, db: Connection, is_wanted: Callable[[], bool]) -> None:
        if self._interruptions < _MOST_INTERRUPTIONS:
            db.set_progress_handler(is_wanted, _STEPS_BETWEEN_LOOKS)
        try:
            tables.check_pages(db)
            self._are_pages_checked = True
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            self._interruptions += 1
        finally:
            db.set_progress_handler(None, 0)

    def _recover(self) -> None:
        """The damaged file is moved only once its rescued games are on disk.

        The next connection puts those in its place, even if a kill comes between. A file that
        passes its check stays, since a rescue would keep every row and the trouble with it.
        """
        with named_errors(self._path), readable_part(self._path) as (sound, is_damaged):
            if not is_damaged:
                return
            with replacing(self._rescued) as draft:
                write_copy(sound, draft)
            backup = backups.keep_newest_sound_backup(self._data_dir)
            if self._holds_file_at_path():
                self._let_go()
            set_aside = backups.set_aside(self._data_dir, "damaged")
            [(rescued,)] = sound.execute("SELECT count(started_at) FROM games")
        self._total = None
        self._recoveries += 1
        games_in_backup = backups.games_in(backup) if backup else None
        self._report(Damaged(set_aside, rescued, backup, games_in_backup or 0))

    def _refuse_to_copy_damage(self) -> None:
        """Neither a missing database nor what is left of a damaged one may overwrite a copy."""
        before = self._recoveries
        self.read(tables.check)
        with named_errors(self._path):
            self._path.stat()
        if self._recoveries != before:
            raise StorageError(Trouble.DAMAGED, self._path)

    def _refuse_own_files(self, path: Path) -> None:
        for own in database_files(self._path):
            with suppress(OSError):
                if path.samefile(own):
                    raise StorageError(Trouble.IN_USE, path)


def _stamp(status: os.stat_result) -> object:
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns
