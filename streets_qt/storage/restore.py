"""Merging the games of another file into ours."""

from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from stat import S_ISREG
from typing import Final

from streets_qt.engine.record import COUNTED_KINDS, Kind
from streets_qt.storage import saved_games, tables
from streets_qt.storage.database import header
from streets_qt.storage.errors import StorageError, Trouble, named_errors
from streets_qt.storage.history import LONGEST_NOTE
from streets_qt.storage.rescue import readable_part
from streets_qt.storage.rows import Entry, is_intact
from streets_qt.storage.skills import has_skill

LARGEST_BACKUP: Final = 10**9
_KEYS: Final = {
    "reviews": ("id",),
    "skills": ("id",),
    "mistakes": ("id", "at"),
    "retries": ("id", "at"),
    "marks": ("id",),
    "house_rules": ("id",),
    "puzzles": ("id",),
    "variations": ("id", "moves", "is_bookmark"),
}


@dataclass(slots=True)
class Merged:
    """How many games a restore took from a backup, and how many it found to be here already."""

    added: int = 0
    known: int = 0
    was_damaged: bool = False
    changed_open_games: bool = False


def restore(db: Connection, path: Path) -> Merged:
    """Add what the backup has and the database lacks, in one transaction. Nothing is removed."""
    with named_errors(path):
        if (status := path.stat()).st_size > LARGEST_BACKUP:
            raise StorageError(Trouble.TOO_LARGE, path)
        if not S_ISREG(status.st_mode):
            raise StorageError(Trouble.NOT_A_BACKUP, path)
    with readable_part(path) as (backup, was_damaged):
        with named_errors(path):
            entries = saved_games.find_entries(backup)
            if was_damaged and not entries:
                is_ours = tables.APPLICATION_ID in header(path)
                raise StorageError(Trouble.DAMAGED if is_ours else Trouble.NOT_A_BACKUP, path)
        with tables.transaction(db):
            merged = _merge(db, backup, entries)
    merged.was_damaged = was_damaged
    return merged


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
    _merge_rows(db, backup)
    for entry in taken.values():
        _count_deal_once(db, entry)
        saved_games.share_analysis(db, entry)
    ours = saved_games.open_ids(db)
    for game_id in reversed(saved_games.open_ids(backup)):
        if game_id in taken and game_id not in ours and saved_games.find_line(db, game_id):
            saved_games.open_game(db, game_id, as_oldest=True)
    merged.changed_open_games = not taken.keys().isdisjoint(saved_games.open_ids(db))
    return merged


def _merge_rows(db: Connection, backup: Connection) -> None:
    """Copy the grades, and what the player has practised and noted."""
    for table, names in _KEYS.items():
        for theirs in tables.read(backup, table):
            key = {name: theirs[name] for name in names}
            ours = next(iter(tables.read(db, table, **key)), None)
            if theirs != ours and _belongs(db, backup, table, key["id"]):
                tables.write(db, table, key, **(_combined(table, ours, theirs) if ours else theirs))


def _combined(table: str, ours: tables.Row, theirs: tables.Row) -> tables.Row:
    """Either file may be the later one, so keep what the player has done in each."""
    if table == "marks":
        is_favourite = 1 in (ours["is_favourite"], theirs["is_favourite"])
        return {"is_favourite": is_favourite, "note": _both(str(ours["note"]), str(theirs["note"]))}
    if table == "puzzles":
        first = min(ours, theirs, key=lambda row: str(row["tried_at"]))
        return first | {"is_solved": 1 in (ours["is_solved"], theirs["is_solved"])}
    is_passed_there = table == "retries" and theirs["due"] is None
    return theirs if is_passed_there else ours


def _both(note: str, other: str) -> str:
    if other in note:
        return note
    return other if note in other else f"{note} / {other}"[:LONGEST_NOTE]


def _belongs(db: Connection, backup: Connection, table: str, game_id: str) -> bool:
    """Grades hold only for the same moves, which a game that ended alike has."""
    if table == "puzzles":
        return True
    if table == "mistakes" and has_skill(db, game_id) != has_skill(backup, game_id):
        return False  # Those of one file are outdated.
    holds_anyway = table in ("marks", "house_rules", "variations")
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
