"""Listing games."""

from collections.abc import Iterator, Sequence
from enum import Enum
from sqlite3 import Connection

from streets_qt.storage.entries import COLUMNS, Analysis, Entry, readable_entries
from streets_qt.storage.games import find_entry
from streets_qt.storage.records import Outcome
from streets_qt.storage.selection import Selection


class Order(Enum):
    """What a history can be sorted by. Each value lists the terms in SQL."""

    DATE = ()
    VARIANT = ("variant",)
    DEAL = ("length(deal)", "deal")
    KIND = ("kind", "grade")
    RESULT = ("outcome", "aids = ''", "undos = 0", "analysis")
    TIME = ("milliseconds",)
    MOVES = ("moves",)
    UNDOS = ("undos",)
    CARDS_HOME = ("cards_home",)


def sorted_ids(db: Connection, selection: Selection, order: Order, descending: bool) -> list[str]:
    condition, parameters = selection.where()
    terms = ", ".join(term + " DESC" * descending for term in (*order.value, "sequence"))
    ordered = f"SELECT id FROM games WHERE {condition} ORDER BY {terms}"
    [(ids,)] = db.execute(f"SELECT group_concat(id, ' ') FROM ({ordered})", parameters)
    return str(ids or "").split()


def find_entries(db: Connection, ids: Sequence[str]) -> dict[str, Entry | None]:
    """The entry of each game, or None where it is damaged."""
    return {game_id: find_entry(db, game_id) for game_id in ids}


def all_entries(db: Connection, selection: Selection) -> Iterator[Entry]:
    """The selected games, oldest first."""
    condition, parameters = selection.where()
    query = f"SELECT {COLUMNS} FROM games WHERE {condition} ORDER BY sequence"
    return readable_entries(db.execute(query, parameters))


def count_finished(db: Connection) -> int:
    return int(db.execute("SELECT count(ended_at) FROM games").fetchall()[0][0])


def unanalysed_losses(db: Connection, limit: int) -> list[str]:
    """The latest losses in which no one has yet looked for a win."""
    rows = db.execute(
        "SELECT id FROM games WHERE outcome = ? AND analysis = ? AND deal NOT NULL"
        " ORDER BY sequence DESC LIMIT ?",
        (Outcome.LOST.value, Analysis.NOT_TRIED, limit),
    )
    return [game_id for (game_id,) in rows]
