"""Saving games and loading them again. The caller holds the transaction."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from sqlite3 import Connection

from streets_qt.engine.record import SIDE_KINDS, GameRecord, Kind, Outcome
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.rows import (
    COLUMNS,
    Entry,
    Winnability,
    entry_of,
    pack,
    read_record,
    readable_entries,
)


@dataclass(frozen=True, slots=True)
class Resumed:
    """The games on the table: each variant's, the side game, and the one that was shown last.

    `unreadable` has the ids of those that were too damaged to resume.
    """

    games: Mapping[str, GameRecord] = field(default_factory=dict)
    side: GameRecord | None = None
    last: GameRecord | None = None
    unreadable: tuple[str, ...] = ()


def save_game(db: Connection, record: GameRecord) -> Entry:
    """Write a game over its earlier self, and give the entry that now stands for it."""
    stored = find_entry(db, record.id)
    if stored and stored.is_finished:
        # An ending is final. Only what lies on the table after a win may still change.
        if stored.outcome is record.outcome is Outcome.WON:
            put_game(db, stored, pack(record))
            take_seat(db, stored)
        return stored
    if _is_replay(db, record, stored):
        record = record.replayed()
    entry = entry_of(record, _next_sequence(db))
    if _would_oust_a_game_in_progress(db, entry):
        return entry
    entry = entry._replace(analysis=max(entry.analysis, (stored or entry).analysis))
    put_game(db, entry, pack(record))
    take_seat(db, entry)
    if entry.is_finished:
        _share_analysis(db, entry)
    return entry


def put_game(db: Connection, entry: Entry, line: bytes) -> None:
    marks = ", ".join("?" * len(entry))
    db.execute(f"REPLACE INTO games ({COLUMNS}) VALUES ({marks})", entry.row())
    db.execute("REPLACE INTO lines VALUES (?, ?)", (entry.id, line))


def delete_game(db: Connection, game_id: str) -> None:
    for table in ("games", "lines", "seats"):
        db.execute(f"DELETE FROM {table} WHERE id = ?", (game_id,))


def erase_history(db: Connection, variant: str) -> list[str]:
    """Delete a variant's games, all but those still being played, and give their ids."""
    rows = db.execute(
        "SELECT id FROM games WHERE variant = ?"
        " AND (outcome != ? OR id NOT IN (SELECT id FROM seats))",
        (variant, Outcome.UNFINISHED.value),
    ).fetchall()
    for (game_id,) in rows:
        delete_game(db, game_id)
    return [game_id for (game_id,) in rows]


def last_seat(db: Connection) -> str:
    """The seat whose game was shown last, or an empty string."""
    rows = db.execute("SELECT seat FROM seats ORDER BY rowid DESC LIMIT 1").fetchall()
    return str(rows[0][0]) if rows else ""


def seated_entry(db: Connection, seat: str) -> Entry | None:
    rows = db.execute(f"SELECT {COLUMNS} FROM games JOIN seats USING (id) WHERE seat = ?", (seat,))
    return next(readable_entries(rows.fetchall()), None)


def take_seat(db: Connection, entry: Entry) -> None:
    """Put a game on the table, or take a lost one off. One never started leaves no trace."""
    if entry.outcome is Outcome.LOST:
        leave_seat(db, entry.id)
        return
    earlier = seated_entry(db, entry.seat)
    if earlier and earlier.id != entry.id and not earlier.started_at:
        delete_game(db, earlier.id)
    db.execute("REPLACE INTO seats VALUES (?, ?)", (entry.seat, entry.id))


def seat_quietly(db: Connection, entries: Iterable[Entry]) -> None:
    """Put games on the table, while the player stays with the variant that is showing."""
    shown = last_seat(db)
    for entry in entries:
        take_seat(db, entry)
    if showing := seated_entry(db, shown):
        take_seat(db, showing)


def is_free(db: Connection, seat: str) -> bool:
    seated = seated_entry(db, seat)
    return seated is None or not seated.is_in_progress


def waiting_games(db: Connection) -> list[Entry]:
    """For each variant whose seat is free, the latest game in progress that had to give way.

    A variant comes to have two through a restore, or when one is begun while the other is out of
    reach. The player has given up neither.
    """
    rows = db.execute(
        f"SELECT {COLUMNS} FROM games WHERE outcome = ? AND id NOT IN (SELECT id FROM seats)",
        (Outcome.UNFINISHED.value,),
    )
    waiting = {
        entry.seat: entry
        for entry in sorted(readable_entries(rows.fetchall()), key=lambda entry: entry.sequence)
        if entry.is_in_progress and entry.kind not in SIDE_KINDS
        if is_free(db, entry.seat) and _can_resume(db, entry)
    }
    return list(waiting.values())


def leave_seat(db: Connection, game_id: str) -> None:
    db.execute("DELETE FROM seats WHERE id = ?", (game_id,))


def find_entry(db: Connection, game_id: str) -> Entry | None:
    rows = db.execute(f"SELECT {COLUMNS} FROM games WHERE id = ?", (game_id,))
    return next(readable_entries(rows.fetchall()), None)


def find_line(db: Connection, game_id: str) -> bytes:
    """A game's packed line: empty if it is missing."""
    rows = db.execute("SELECT line FROM lines WHERE id = ?", (game_id,)).fetchall()
    return next((line for (line,) in rows if isinstance(line, bytes)), b"")


def load_record(db: Connection, game_id: str) -> GameRecord:
    entry = find_entry(db, game_id)
    if entry is None:
        raise StorageError(Trouble.DAMAGED_GAME)
    try:
        return read_record(entry, find_line(db, game_id))
    except ValueError as error:
        raise StorageError(Trouble.DAMAGED_GAME, detail=str(error)) from error


def resume(db: Connection) -> Resumed:
    records, unreadable = [], []
    for (game_id,) in db.execute("SELECT id FROM seats ORDER BY rowid").fetchall():
        try:
            records.append(load_record(db, game_id))
        except StorageError:
            unreadable.append(game_id)
    return Resumed(
        {record.variant.name: record for record in records if not record.is_side_game},
        next((record for record in records if record.is_side_game), None),
        records[-1] if records else None,
        tuple(unreadable),
    )


def note_analysis(db: Connection, game_id: str, analysis: Winnability) -> None:
    db.execute("UPDATE games SET analysis = max(analysis, ?) WHERE id = ?", (analysis, game_id))
    if entry := find_entry(db, game_id):
        _share_analysis(db, entry)


def _share_analysis(db: Connection, entry: Entry) -> None:
    """A win in one game of a deal shows that the deal was winnable in all of them."""
    same_deal = "variant = :variant AND deal = :deal"
    db.execute(
        f"UPDATE games SET analysis = :winnable WHERE {same_deal}"
        f" AND EXISTS (SELECT 1 FROM games WHERE {same_deal} AND analysis = :winnable)",
        {"variant": entry.variant, "deal": entry.deal, "winnable": Winnability.WINNABLE},
    )


def _is_replay(db: Connection, record: GameRecord, stored: Entry | None) -> bool:
    """Whether the player had finished this deal when the game started."""
    if stored and stored.started_at:
        return stored.kind is Kind.REPLAYED
    rows = db.execute(
        "SELECT 1 FROM games WHERE variant = ? AND deal = ? AND outcome != ?",
        (record.variant.name, record.deal, Outcome.UNFINISHED.value),
    )
    return bool(rows.fetchall())


def _would_oust_a_game_in_progress(db: Connection, entry: Entry) -> bool:
    """A deal made while the saved games were out of reach must not take the place of one."""
    return not (entry.started_at or entry.kind in SIDE_KINDS or is_free(db, entry.seat))


def _can_resume(db: Connection, entry: Entry) -> bool:
    try:
        return bool(load_record(db, entry.id))
    except StorageError:
        return False


def _next_sequence(db: Connection) -> int:
    latest = db.execute(
        "SELECT sequence FROM games WHERE typeof(sequence) = 'integer' AND sequence < 1 << 52"
        " ORDER BY sequence DESC LIMIT 1"
    ).fetchone()
    return max(int(time.time() * 1000), latest[0] + 1 if latest else 0)
