"""Merging the games of a backup into the database."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from streets_qt.storage import games
from streets_qt.storage.backup_reader import BackupReader, FoundGame, layout_of
from streets_qt.storage.connections import transaction
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.lines import is_intact


@dataclass(slots=True)
class Merged:
    """How many games a restore took from a backup, and how many it found to be here already."""

    added: int = 0
    known: int = 0
    was_damaged: bool = False
    changed_table: bool = False


def restore(db: Connection, path: Path) -> Merged:
    """Add what the backup has and the database lacks, in one transaction. Nothing is removed."""
    merged = Merged()
    with closing(BackupReader(path, layout_of(db))) as backup, transaction(db):
        for found in backup.games():
            if _merge(db, found):
                merged.added += 1
                if _belongs_on_table(db, found):
                    games.seat_quietly(db, [found.entry])
                    merged.changed_table = True
            else:
                merged.known += 1
    merged.was_damaged = backup.is_damaged
    if merged.was_damaged and not (merged.added or merged.known):
        raise StorageError(Trouble.DAMAGED, path)
    return merged


def _merge(db: Connection, found: FoundGame) -> bool:
    """Take a game if it is new here, is further on than ours, or mends ours."""
    theirs, ours = found.entry, games.find_entry(db, found.entry.id)
    if ours is None:
        is_better = True
    elif ours.is_finished:
        is_better = ours.outcome is theirs.outcome and _mends(db, found)
    elif theirs.is_finished:
        is_better = True
    else:
        is_further = theirs.sequence > ours.sequence and theirs.milliseconds >= ours.milliseconds
        is_better = (is_further and found.line is not None) or _mends(db, found)
    if is_better:
        games.put_game(db, ours if ours and ours.is_finished else theirs, found.line or b"")
    return is_better


def _mends(db: Connection, found: FoundGame) -> bool:
    return found.line is not None and not is_intact(games.find_line(db, found.entry.id))


def _belongs_on_table(db: Connection, found: FoundGame) -> bool:
    """A game goes back on the table unless another is in progress there."""
    entry, seated = found.entry, games.seated_entry(db, found.entry.seat)
    if seated and seated.id == entry.id:
        return True
    can_go_on = found.is_seated and bool(found.line) and not entry.is_finished
    return can_go_on and games.is_free(db, entry.seat)
