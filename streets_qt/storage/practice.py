"""What the player has practised: their own mistakes, and the puzzles."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from sqlite3 import Connection
from typing import Final, NamedTuple

from streets_qt.engine.moves import Line, Move
from streets_qt.engine.position import Position
from streets_qt.engine.skill import Principle
from streets_qt.engine.text.positions import read_any_position
from streets_qt.storage import saved_games, tables
from streets_qt.storage.history import EVERY_KIND, Selection

_MOST_AT_A_TIME: Final = 50
_RECENT_GAMES: Final = 200
"""Mistakes that have never been retried come from so many of the latest graded games."""


class Retry(NamedTuple):
    """The position of a mistake, as the player saw it, and what they `played` there."""

    game_id: str
    at: int
    position: Position
    played: Line


def due_mistakes(
    db: Connection, variant: str | None, principle: Principle | None, today: date
) -> list[Retry]:
    """Those that were missed on an earlier day come first, and then those that cost most."""
    condition, parameters = Selection(variant, EVERY_KIND).where()
    games = f"SELECT id FROM games WHERE {condition}"
    rows = db.execute(
        "SELECT id, at FROM mistakes LEFT JOIN retries USING (id, at)"
        f" WHERE principle IS coalesce(?, principle) AND id IN ({games} AND id IN"
        f" (SELECT id FROM retries WHERE due <= ?) UNION SELECT * FROM ({games} AND id IN"
        f" (SELECT id FROM skills) ORDER BY sequence DESC LIMIT {_RECENT_GAMES}))"
        " AND (retries.checksum IS NULL OR due <= ?)"
        f" ORDER BY due IS NULL, loss DESC LIMIT {_MOST_AT_A_TIME}",
        [principle and principle.value, *parameters, str(today), *parameters, str(today)],
    )
    return [retry for row in rows.fetchall() for retry in _retry(db, *row)]


def _retry(db: Connection, game_id: str, at: int) -> Iterator[Retry]:
    """A row may come from any file. One whose moves do not replay is passed over."""
    for row in tables.read(db, "mistakes", id=game_id, at=at):
        with suppress(ValueError):
            position = read_any_position(str(row["position"]))
            played = tuple(map(Move.parse, str(row["played"]).split()))
            position.after_line(played)
            if played:
                yield Retry(game_id, at, position, played)


def note_retry(db: Connection, retry: Retry, is_passed: bool, today: date) -> None:
    """One that is missed is due again the next day, and one that is passed never is."""
    if saved_games.find_entry(db, retry.game_id):
        due = None if is_passed else str(today + timedelta(1))
        tables.write(db, "retries", {"id": retry.game_id, "at": retry.at}, due=due)


class PuzzleResult(NamedTuple):
    """Only `was_first_try`, a win with no losing move and no help, counts for the rating."""

    id: str
    was_first_try: bool
    is_solved: bool


def puzzle_results(db: Connection) -> list[PuzzleResult]:
    """List the results in the order in which the puzzles were first tried."""
    rows = sorted(tables.read(db, "puzzles"), key=lambda row: str(row["tried_at"]))
    return [PuzzleResult(r["id"], r["was_first_try"] == 1, r["is_solved"] == 1) for r in rows]


def note_puzzle(db: Connection, result: PuzzleResult, now: datetime) -> None:
    """The first try stands. A later one can only solve the puzzle. `now` is in UTC."""
    key = {"id": result.id}
    if not tables.read(db, "puzzles", **key):
        tables.write(db, "puzzles", key, tried_at=now.isoformat(), **result._asdict())
    elif result.is_solved:
        tables.write(db, "puzzles", key, is_solved=True)
