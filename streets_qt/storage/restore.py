"""Taking games from another file: reading all that it still holds, and merging that into ours."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from stat import S_ISREG
from typing import Final

from streets_qt.engine.record import COUNTED_KINDS, SIDE_KINDS, Kind
from streets_qt.storage import saved_games, tables
from streets_qt.storage.database import (
    PAGE_SIZE,
    connect,
    copied,
    database_files,
    first_page,
    reading,
    write_copy,
)
from streets_qt.storage.errors import StorageError, Trouble, named_errors
from streets_qt.storage.rows import LONGEST_LINE, Entry, is_intact

LARGEST_BACKUP: Final = 10**9
_READ_ERRORS: Final = (sqlite3.Error, UnicodeDecodeError, MemoryError)
_SMALLEST_ROW: Final = 32
_KEYS: Final = {
    "skills": ("id",),
    "mistakes": ("id", "at"),
    "retries": ("id", "at"),
    "marks": ("id",),
    "house_rules": ("id",),
    "puzzles": ("id",),
}
# Fields of a file's header: https://www.sqlite.org/fileformat.html#the_database_header
_PAGE_COUNT, _USER_VERSION, _APPLICATION_ID = slice(28, 32), slice(60, 64), slice(68, 72)


@dataclass(slots=True)
class Merged:
    """How many games a restore took from a backup, and how many it found to be here already."""

    added: int = 0
    known: int = 0
    was_damaged: bool = False
    changed_open_games: bool = False


def restore(db: Connection, path: Path) -> Merged:
    """Add what the backup has and the database lacks, in one transaction. Nothing is removed."""
    with ExitStack() as stack:
        with named_errors(path):
            if (status := path.stat()).st_size > LARGEST_BACKUP:
                raise StorageError(Trouble.TOO_LARGE, path)
            if not S_ISREG(status.st_mode):
                raise StorageError(Trouble.NOT_A_BACKUP, path)
        backup, was_damaged = stack.enter_context(readable_part(path))
        with named_errors(path):
            entries = saved_games.find_entries(backup)
        if was_damaged and not entries:
            raise StorageError(Trouble.DAMAGED, path)
        with tables.transaction(db):
            merged = _merge(db, backup, entries)
    merged.was_damaged = was_damaged
    return merged


@contextmanager
def readable_part(path: Path) -> Iterator[tuple[Connection, bool]]:
    """A sound, private database with all that can be read from a file, and whether it is damaged.

    Raises StorageError for a file that is not one of ours, or is from a newer release.
    """
    with ExitStack() as stack:
        try:
            db, is_damaged = stack.enter_context(reading(path)), False
        except StorageError as error:
            if error.trouble is not Trouble.DAMAGED:
                raise
            db, is_damaged = stack.enter_context(closing(connect())), True
            with named_errors(path), copied(path) as copy:
                if not _rescue(copy, db):
                    raise StorageError(Trouble.NOT_A_BACKUP, path) from error
        yield db, is_damaged


def _rescue(copy: Path, sound: Connection) -> bool:
    """Fill `sound` from a copy of a damaged file. False if nothing shows the file to be ours."""
    version = None
    with suppress(*_READ_ERRORS), closing(connect(copy)) as db:
        version = tables.format_by_tables(db)
        db.execute("PRAGMA journal_mode = DELETE")
    header, has_our_tables = first_page(copy), version is not None
    if version is None and header[_APPLICATION_ID] == tables.APPLICATION_ID:
        version = int.from_bytes(header[_USER_VERSION])
    if not version:
        return False
    tables.migrate(sound, version)
    blank = _blank_first_page(sound, copy.with_name("blank"), version)
    if has_our_tables:
        _copy_sound_rows(copy, sound)
    # The first page says where each table starts, and is alike in every file of one format.
    for log in database_files(copy)[:-1]:
        log.unlink(missing_ok=True)
    with copy.open("r+b") as file:
        file.write(blank)
    _copy_sound_rows(copy, sound)
    tables.migrate(sound)
    _tidy(sound)
    return True


def _blank_first_page(empty: Connection, path: Path, version: int) -> bytes:
    if version == 1:
        with closing(sqlite3.connect(path)) as file:
            empty.backup(file)
    else:
        write_copy(empty, path)
    page = bytearray(first_page(path))
    # With no count of pages, SQLite goes by the size of the file.
    page[_PAGE_COUNT] = bytes(4)
    return bytes(page)


def _copy_sound_rows(path: Path, sound: Connection) -> None:
    """Read each table from its start to the first broken page, and from its end to the last."""
    # Damaged row numbers could lead round in a circle.
    most = max(path.stat().st_size, PAGE_SIZE) // _SMALLEST_ROW
    with suppress(*_READ_ERRORS), closing(connect(path)) as db, tables.transaction(sound):
        db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_LINE)
        # This lets SQLite open a file that has been cut short.
        db.execute("PRAGMA writable_schema = ON")
        for table in tables.table_names(sound):
            for row in _readable_rows(db, table, most):
                if tables.is_sound(table, row):
                    tables.insert(sound, table, row)


def _readable_rows(db: Connection, table: str, most: int) -> Iterator[tables.Row]:
    """One query a row, since Python drops a sound row when the step after it fails."""
    for beyond, order, rowid in (">", "ASC", -(2**63)), ("<", "DESC", 2**63 - 1):
        where = f"WHERE rowid {beyond} ? ORDER BY rowid {order}"
        query = f"SELECT rowid, * FROM {table} {where} LIMIT 1"
        with suppress(*_READ_ERRORS):
            for _ in range(most):
                if not (row := next(tables.as_rows(db.execute(query, (rowid,))), None)):
                    break
                earlier, rowid = rowid, row.pop("rowid")
                yield row
                if rowid == earlier:
                    break


def _tidy(db: Connection) -> None:
    """Drop what belongs to a lost game, and open each game in progress in case its row was lost."""
    with tables.transaction(db):
        for table in tables.tables_of_games(db):
            db.execute(f"DELETE FROM {table} WHERE id NOT IN (SELECT id FROM games)")
        tables.renew_checksums(db)
        listed = saved_games.open_ids(db)
        for entry in reversed(saved_games.find_entries(db, outcome="unfinished")):
            if entry.started_at and entry.kind not in SIDE_KINDS and entry.id not in listed:
                saved_games.open_game(db, entry.id, as_oldest=True)


def _merge(db: Connection, backup: Connection, entries: list[Entry]) -> Merged:
    merged, taken = Merged(), {}
    for entry in entries:
        is_taken = _take_if_better(db, entry, saved_games.find_line(backup, entry.id))
        if is_taken:
            taken[entry.id] = entry
            saved_games.put_proofs(db, entry.id, saved_games.find_proofs(backup, entry.id))
            saved_games.put_review(db, entry.id, saved_games.find_review(backup, entry.id))
        if entry.started_at:
            merged.added += is_taken
            merged.known += not is_taken
    _add_missing_rows(db, backup)
    for entry in taken.values():
        _count_deal_once(db, entry)
        saved_games.share_analysis(db, entry)
    ours = saved_games.open_ids(db)
    for game_id in reversed(saved_games.open_ids(backup)):
        if game_id in taken and game_id not in ours and saved_games.find_line(db, game_id):
            saved_games.open_game(db, game_id, as_oldest=True)
    merged.changed_open_games = not taken.keys().isdisjoint(saved_games.open_ids(db))
    return merged


def _add_missing_rows(db: Connection, backup: Connection) -> None:
    """What the player has practised and noted. Where both have a row, ours stands."""
    for table, names in _KEYS.items():
        for row in tables.read(backup, table):
            key = {name: row.pop(name) for name in names}
            del row["checksum"]
            if not tables.read(db, table, **key) and _belongs(db, backup, table, key["id"]):
                tables.write(db, table, key, **row)


def _belongs(db: Connection, backup: Connection, table: str, game_id: str) -> bool:
    """Grades hold only for the same moves, which a game that ended alike has."""
    if table == "puzzles":
        return True
    holds_anyway = table in ("marks", "house_rules")
    ours, theirs = (saved_games.find_entry(each, game_id) for each in (db, backup))
    return bool(ours and theirs and (holds_anyway or ours.progress == theirs.progress))


def _take_if_better(db: Connection, theirs: Entry, line: bytes) -> bool:
    """Take a game if it is new here, is further on than ours, or has moves that ours has lost."""
    ours = saved_games.find_entry(db, theirs.id)
    if ours is None:
        entry = theirs
    elif not ours.is_finished and theirs.progress > ours.progress and (line or theirs.is_finished):
        entry = theirs._replace(aids=theirs.aids | ours.aids)
    elif ours.outcome is theirs.outcome and line and not _has_moves(db, ours):
        entry = ours if ours.is_finished else theirs._replace(aids=theirs.aids | ours.aids)
    else:
        return False
    saved_games.put_entry(db, entry)
    saved_games.put_line(db, entry.id, line)
    return True


def _has_moves(db: Connection, entry: Entry) -> bool:
    return is_intact(saved_games.find_line(db, entry.id))


def _count_deal_once(db: Connection, entry: Entry) -> None:
    """Of the games of one deal, the first to end counts, and the others are replays."""
    counted = [game for game in saved_games.same_deal(db, entry) if game.kind in COUNTED_KINDS]
    if first := next((game for game in counted if game.is_finished), None):
        for game in counted:
            if game is not first:
                saved_games.put_entry(db, game._replace(kind=Kind.REPLAYED))
