"""Saving a game and loading it again. The caller holds the transaction.

A game is open from its first save until it is closed. Which of the open games lie on the table,
and when one is closed, is for `model.open_games` to say.
"""

import time
from dataclasses import dataclass, replace
from sqlite3 import Connection

from streets_qt.engine.record import (
    COUNTED_KINDS,
    NO_PROOFS,
    GameRecord,
    Kind,
    Outcome,
    Proof,
    Proofs,
)
from streets_qt.engine.text.house_rules import LONGEST_TITLE, has_title, is_house, variant_named
from streets_qt.engine.variants import VARIANTS, Variant
from streets_qt.storage import rows, tables
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.rows import Entry, Winnability


@dataclass(frozen=True, slots=True)
class Resumed:
    """The open games, the one saved last at the end, and the ids of any that cannot be replayed."""

    games: tuple[GameRecord, ...] = ()
    unreadable: tuple[str, ...] = ()


def save_game(db: Connection, record: GameRecord, written: GameRecord | None = None) -> Entry:
    """Write a game over its earlier self, and give the entry that now stands for it.

    `written` is the record that was saved last for this game. With it, only what has changed since
    is written, so a turn costs the same however long the game is.
    """
    entry = stored = find_entry(db, record.id)
    if entry is None or not entry.is_finished:
        entry = _new_entry(db, record, stored)
        put_entry(db, entry)
        if entry.is_finished:
            share_analysis(db, entry)
    elif entry.outcome is not record.outcome:
        # An ending is final. Only what lies on the table after a win may still change.
        return entry
    if stored and written and written.outcome is record.outcome:
        _add_change(db, record.id, rows.change_between(written, record))
    else:
        put_line(db, record.id, rows.pack(record))
    if record.proofs != (written.proofs if stored and written else NO_PROOFS):
        put_proofs(db, record.id, record.proofs)
    is_new_title = not (stored and written and written.variant.title == record.variant.title)
    if is_house(record.variant) and has_title(record.variant) and is_new_title:
        tables.write(db, "house_rules", {"id": record.id}, title=record.variant.title)
    open_game(db, record.id)
    return entry


def open_game(db: Connection, game_id: str, *, as_oldest: bool = False) -> None:
    [(first, last)] = db.execute("SELECT min(place), max(place) FROM open_games")
    place = (first or 0) - 1 if as_oldest else (last or 0) + 1
    tables.write(db, "open_games", {"id": game_id}, place=place)


def close_game(db: Connection, game_id: str) -> None:
    """A deal that was never started leaves no trace, unless an aid has shown something of it."""
    entry = find_entry(db, game_id)
    if entry and not entry.started_at and not (entry.aids and entry.deal):
        _delete_game(db, game_id)
    else:
        tables.delete(db, "open_games", id=game_id)


def open_ids(db: Connection) -> list[str]:
    listed = sorted(tables.read(db, "open_games"), key=lambda row: row["place"])
    return [row["id"] for row in listed]


def resume(db: Connection) -> Resumed:
    """A game of a variant that this release lacks is passed over, and stays as it is."""
    records, unreadable = [], []
    for game_id in open_ids(db):
        entry = find_entry(db, game_id)
        if entry is None or variant_named(entry.variant):
            try:
                records.append(load_record(db, game_id))
            except StorageError:
                unreadable.append(game_id)
    return Resumed(tuple(records), tuple(unreadable))


def load_record(db: Connection, game_id: str) -> GameRecord:
    entry = find_entry(db, game_id)
    if entry is None:
        raise StorageError(Trouble.DAMAGED_GAME)
    try:
        record = rows.read_record(entry, find_line(db, game_id))
    except ValueError as error:
        raise StorageError(Trouble.DAMAGED_GAME, detail=str(error)) from error
    for row in tables.read(db, "house_rules", id=game_id):
        record = record.retitled(_as_title(row["title"]))
    return replace(record, proofs=find_proofs(db, game_id))


def played_variants(db: Connection) -> dict[str, Variant]:
    """Find the variants that have a started game, in the order of `VARIANTS`, then house rules."""
    names = [name for (name,) in db.execute("SELECT DISTINCT variant FROM games")]
    is_started = "SELECT 1 FROM games WHERE variant = ? AND started_at NOT NULL LIMIT 1"
    names = [name for name in names if db.execute(is_started, (name,)).fetchone()]
    titles = dict(
        db.execute(
            "SELECT variant, title FROM house_rules CROSS JOIN games USING (id) ORDER BY sequence"
        )
    )
    played = {name: variant for name, variant in VARIANTS.items() if name in names}
    for name in names:
        if name not in played and (variant := variant_named(str(name))):
            played[name] = replace(variant, title=_as_title(titles.get(name, variant.title)))
    return played


def _as_title(stored: object) -> str:
    """A row may come from any file."""
    return " ".join(str(stored).split())[:LONGEST_TITLE]


def find_entry(db: Connection, game_id: str) -> Entry | None:
    return next(iter(find_entries(db, id=game_id)), None)


def find_entries(db: Connection, **key: object) -> list[Entry]:
    """Find the games with these values, in the order in which they ended or were last played."""
    found = map(rows.read_entry, tables.read(db, "games", **key))
    return sorted(found, key=lambda entry: entry.sequence)


def same_deal(db: Connection, entry: Entry) -> list[Entry]:
    return find_entries(db, variant=entry.variant, deal=entry.deal)


def put_entry(db: Connection, entry: Entry) -> None:
    tables.write(db, "games", {"id": entry.id}, **entry.row())


def find_line(db: Connection, game_id: str) -> bytes:
    """Read a game's packed line with its later changes. It is empty if the moves have been lost."""
    line = b"".join(row["line"] for row in tables.read(db, "lines", id=game_id))
    changes = {row["number"]: row["change"] for row in tables.read(db, "changes", id=game_id)}
    return rows.with_changes(line, changes) if line and changes else line


def put_line(db: Connection, game_id: str, line: bytes) -> None:
    tables.write(db, "lines", {"id": game_id}, line=line)
    tables.delete(db, "changes", id=game_id)


def find_proofs(db: Connection, game_id: str) -> Proofs:
    found = {
        row["verdict"]: Proof(row["cursor"], row["text"])
        for row in tables.read(db, "proofs", id=game_id)
        if isinstance(row["cursor"], int) and isinstance(row["text"], str)
    }
    return Proofs(*map(found.get, Proofs._fields))


def put_proofs(db: Connection, game_id: str, proofs: Proofs) -> None:
    """Each proof takes the place of the game's earlier one of its kind."""
    for verdict, proof in proofs._asdict().items():
        if proof and find_entry(db, game_id):
            tables.write(db, "proofs", {"id": game_id, "verdict": verdict}, **proof._asdict())


def find_review(db: Connection, game_id: str) -> str:
    texts = (row["text"] for row in tables.read(db, "reviews", id=game_id))
    return "".join(text for text in texts if isinstance(text, str))


def put_review(db: Connection, game_id: str, text: str) -> None:
    if text and find_entry(db, game_id):
        tables.write(db, "reviews", {"id": game_id}, text=text)


def note_analysis(db: Connection, game_id: str, analysis: Winnability) -> None:
    if entry := find_entry(db, game_id):
        put_entry(db, entry._replace(analysis=max(entry.analysis, analysis)))
        share_analysis(db, entry)


def share_analysis(db: Connection, entry: Entry) -> None:
    """A win in one game of a deal shows that the deal was winnable in all of them."""
    games = same_deal(db, entry)
    if any(game.analysis is Winnability.WINNABLE for game in games):
        for game in games:
            if game.analysis is not Winnability.WINNABLE:
                put_entry(db, game._replace(analysis=Winnability.WINNABLE))


def erase_history(db: Connection, variant: str) -> list[str]:
    """Delete a variant's started games, all but those still being played, and give their ids."""
    erased = db.execute(
        "SELECT id FROM games WHERE variant = ? AND started_at NOT NULL"
        " AND (outcome != ? OR id NOT IN (SELECT id FROM open_games))",
        (variant, Outcome.UNFINISHED.value),
    ).fetchall()
    for (game_id,) in erased:
        _delete_game(db, game_id)
    return [game_id for (game_id,) in erased]


def _new_entry(db: Connection, record: GameRecord, stored: Entry | None) -> Entry:
    """Make the record's entry. Other games of its deal may make it a replay, or aided."""
    games = find_entries(db, variant=record.variant.name, deal=record.deal)
    others = [game for game in games if game.id != record.id]
    finished = {game.kind for game in others if game.is_finished}
    if stored and stored.started_at:
        # A side game that ends meanwhile does not excuse a game in progress.
        is_replay = stored.kind is Kind.REPLAYED or not finished.isdisjoint(COUNTED_KINDS)
    else:
        is_replay = bool(finished)
    aids = record.aids.union(*(game.aids for game in others if not game.started_at))
    record = replace(record.replayed() if is_replay else record, aids=aids)
    entry = rows.entry_of(record, _next_sequence(db))
    return entry._replace(analysis=max(entry.analysis, (stored or entry).analysis))


def _next_sequence(db: Connection) -> int:
    query = "SELECT sequence FROM games WHERE sequence < 1 << 52 ORDER BY sequence DESC LIMIT 1"
    return max([int(time.time() * 1000), *(latest + 1 for (latest,) in db.execute(query))])


def _add_change(db: Connection, game_id: str, change: str | None) -> None:
    if change:
        [(last,)] = db.execute("SELECT max(number) FROM changes WHERE id = ?", (game_id,))
        tables.write(db, "changes", {"id": game_id, "number": (last or 0) + 1}, change=change)


def _delete_game(db: Connection, game_id: str) -> None:
    for table in tables.tables_of_games(db):
        tables.delete(db, table, id=game_id)
