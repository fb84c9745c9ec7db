"""The variations and bookmarks that a player keeps with a game."""

from collections.abc import Iterator
from contextlib import suppress
from sqlite3 import Connection

from streets_qt.engine.moves import Move
from streets_qt.engine.variations import KeptLine
from streets_qt.storage import saved_games, tables


def kept_lines(db: Connection, game_id: str) -> list[KeptLine]:
    return [line for row in tables.read(db, "variations", id=game_id) for line in _line(row)]


def keep_line(db: Connection, game_id: str, line: KeptLine) -> None:
    key = _key(game_id, line)
    if saved_games.find_entry(db, game_id) and not tables.read(db, "variations", **key):
        tables.write(db, "variations", key)


def drop_line(db: Connection, game_id: str, line: KeptLine) -> None:
    tables.delete(db, "variations", **_key(game_id, line))


def _key(game_id: str, line: KeptLine) -> dict[str, object]:
    return {"id": game_id, "moves": " ".join(map(str, line.moves)), "is_bookmark": line.is_bookmark}


def _line(row: tables.Row) -> Iterator[KeptLine]:
    """A row may come from any file. One whose moves cannot be read is passed over."""
    with suppress(ValueError):
        yield KeptLine(tuple(map(Move.parse, str(row["moves"]).split())), row["is_bookmark"] == 1)
