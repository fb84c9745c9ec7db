"""The database's tables: each format, reading and writing rows with checksums, and checking them.

SQLite's own check sees a broken page but not a changed value, so each row has a `checksum` of its
other columns. The table `total` holds the sum of them all, which shows up a row that has gone or
has gone back to an earlier state. Change rows only through `write` and `delete`, which keep both.

A released migration is never changed. docs/storage.md says how to add one.
"""

import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cache
from sqlite3 import Connection, Cursor
from typing import Any, Final

from streets_qt.storage.errors import DamageError, NewerFormatError
from streets_qt.storage.rows import is_intact, read_entry

Row = dict[str, Any]
Steps = tuple[tuple[str, ...], ...]
Layout = set[tuple[str, str]]

APPLICATION_ID: Final = b"StQt"

_FORMAT_1: Final = (
    f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}",
    # The figures lie apart from the moves, so that statistics read a tenth of the file.
    """CREATE TABLE games (
        id TEXT NOT NULL UNIQUE,
        variant TEXT NOT NULL,
        deal TEXT,
        kind TEXT NOT NULL,
        grade TEXT NOT NULL,
        outcome TEXT NOT NULL,
        started_at TEXT,
        ended_at TEXT,
        sequence INTEGER NOT NULL,
        milliseconds INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        undos INTEGER NOT NULL,
        aids TEXT NOT NULL,
        cards_home INTEGER NOT NULL,
        analysis INTEGER NOT NULL
    )""",
    "CREATE INDEX games_in_order ON games (sequence)",
    "CREATE INDEX games_by_deal ON games (variant, deal)",
    "CREATE TABLE lines (id TEXT NOT NULL UNIQUE, line BLOB NOT NULL)",
    "CREATE TABLE seats (seat TEXT NOT NULL UNIQUE, id TEXT NOT NULL)",
)

_FORMAT_2: Final = (
    "ALTER TABLE games ADD COLUMN checksum INTEGER",
    "ALTER TABLE lines ADD COLUMN checksum INTEGER",
    "CREATE TABLE changes (id TEXT NOT NULL, number INTEGER NOT NULL, change TEXT NOT NULL,"
    " checksum INTEGER, UNIQUE (id, number))",
    "CREATE TABLE open_games (id TEXT NOT NULL UNIQUE, place INTEGER NOT NULL, checksum INTEGER)",
    "REPLACE INTO open_games (id, place) SELECT id, rowid FROM seats",
    # Format 1 did not list a game in progress that waited behind another of its variant.
    "INSERT OR IGNORE INTO open_games (id, place) SELECT id, sequence - (1 << 53) FROM games"
    " WHERE outcome = 'unfinished' AND started_at NOT NULL AND kind NOT IN ('typed', 'continued')",
    "DROP TABLE seats",
    "CREATE TABLE total (sum INTEGER NOT NULL)",
)

_FORMAT_3: Final = (
    "CREATE TABLE proofs (id TEXT NOT NULL, verdict TEXT NOT NULL, cursor INTEGER NOT NULL,"
    " text TEXT NOT NULL, checksum INTEGER, UNIQUE (id, verdict))",
)

_FORMAT_4: Final = (
    "CREATE TABLE reviews (id TEXT NOT NULL UNIQUE, text TEXT NOT NULL, checksum INTEGER)",
)

_FORMAT_5: Final = (
    "CREATE TABLE skills (id TEXT NOT NULL UNIQUE, accuracy REAL, fair_hints_won INTEGER,"
    " is_deal_lost INTEGER NOT NULL, checksum INTEGER)",
    "CREATE TABLE mistakes (id TEXT NOT NULL, at INTEGER NOT NULL, kind TEXT NOT NULL,"
    " loss REAL NOT NULL, position TEXT NOT NULL, played TEXT NOT NULL, checksum INTEGER,"
    " UNIQUE (id, at))",
    # The statistics count kinds without reading the positions.
    "CREATE INDEX mistakes_by_kind ON mistakes (id, kind, loss)",
    "CREATE TABLE retries (id TEXT NOT NULL, at INTEGER NOT NULL, due TEXT, checksum INTEGER,"
    " UNIQUE (id, at))",
    "CREATE TABLE marks (id TEXT NOT NULL UNIQUE, is_favourite INTEGER NOT NULL,"
    " note TEXT NOT NULL, checksum INTEGER)",
    "CREATE TABLE puzzles (id TEXT NOT NULL UNIQUE, tried_at TEXT NOT NULL,"
    " was_first_try INTEGER NOT NULL, is_solved INTEGER NOT NULL, checksum INTEGER)",
)

_FORMAT_6: Final = (
    # The options of house rules are in a game's variant, and again in its opening.
    "CREATE TABLE house_rules (id TEXT NOT NULL UNIQUE, title TEXT NOT NULL, checksum INTEGER)",
)

_FORMAT_7: Final = (
    "ALTER TABLE games ADD COLUMN day TEXT",
    # Under these house rules the solver called some positions lost that can be won. A grade may
    # rest on such a verdict too, so those games are graded again.
    *(
        f"DELETE FROM {rows} id IN (SELECT id FROM games"
        " WHERE instr(variant, ' spaces=automatic') AND instr(variant, ' passes=unlimited'))"
        for rows in (
            "proofs WHERE verdict = 'loss' AND",
            "reviews WHERE",
            "skills WHERE",
            "mistakes WHERE",
        )
    ),
)

_FORMAT_8: Final = (
    # Earlier games get no score: only a replay of each could give it, which is far too slow.
    "ALTER TABLE games ADD COLUMN points INTEGER",
    "ALTER TABLE games ADD COLUMN dollars INTEGER",
)

_FORMAT_9: Final = (
    # Accuracy had another scale. A game's mistakes serve for practice until it is graded again.
    "ALTER TABLE skills ADD COLUMN is_outdated INTEGER",
    "UPDATE skills SET accuracy = NULL, is_outdated = 1",
    "DELETE FROM reviews",
)

_FORMAT_10: Final = (
    # A mistake gets its principle, and accuracy its scale, when its game is graded again.
    "ALTER TABLE mistakes ADD COLUMN principle TEXT",
    "DROP INDEX mistakes_by_kind",
    "CREATE INDEX mistakes_by_kind ON mistakes (id, kind, principle, loss)",
    *_FORMAT_9[1:],
    "CREATE TABLE variations (id TEXT NOT NULL, moves TEXT NOT NULL, is_bookmark INTEGER NOT NULL,"
    " checksum INTEGER, UNIQUE (id, moves, is_bookmark))",
)

MIGRATIONS: Final[Steps] = (
    _FORMAT_1, _FORMAT_2, _FORMAT_3, _FORMAT_4, _FORMAT_5, _FORMAT_6, _FORMAT_7, _FORMAT_8,
    _FORMAT_9, _FORMAT_10,
)  # fmt: skip

_ROWS_AT_A_TIME: Final = 1000


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def read(db: Connection, table: str, **key: object) -> list[Row]:
    """Read the rows that have these values. Raises DamageError."""
    query = f"SELECT * FROM {table} WHERE {_matching(key)}"
    return _checked(table, db.execute(query, key))


def write(db: Connection, table: str, key: Mapping[str, object], **values: object) -> None:
    """Set columns of the row with that key, adding it if need be. Other columns are kept."""
    earlier, both = read(db, table, **key), {**key, **values}
    where = f"WHERE {_matching(key)}"
    if earlier:
        db.execute(f"UPDATE {table} SET {', '.join(f'{c} = :{c}' for c in values)} {where}", both)
    else:
        insert(db, table, both)
    [row] = as_rows(db.execute(f"SELECT * FROM {table} {where}", both))
    checksum = _checksum_of(table, row)
    db.execute(f"UPDATE {table} SET checksum = {checksum} {where}", both)
    _add_to_total(db, checksum - sum(row["checksum"] for row in earlier))


def delete(db: Connection, table: str, **key: object) -> None:
    if rows := read(db, table, **key):
        db.execute(f"DELETE FROM {table} WHERE {_matching(key)}", key)
        _add_to_total(db, -sum(row["checksum"] for row in rows))


def insert(db: Connection, table: str, row: Row) -> None:
    """Add a row as it is, unless its key is taken. `renew_checksums` must follow."""
    marks = ", ".join(f":{column}" for column in row)
    db.execute(f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES ({marks})", row)


def total(db: Connection) -> object:
    """The total changes with every change to the games, so it also tells two databases apart."""
    return db.execute("SELECT sum(sum) FROM total").fetchall()[0][0]


def table_names(db: Connection) -> list[str]:
    """List the tables that have checksums."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    return [name for (name,) in db.execute(query) if name != "total"]


def tables_of_games(db: Connection) -> list[str]:
    """List the tables whose column `id` names a game."""
    return [name for name in table_names(db) if name != "puzzles"]


def as_rows(cursor: Cursor) -> Iterator[Row]:
    columns = [column for column, *_ in cursor.description]
    return (dict(zip(columns, values, strict=True)) for values in cursor)


def is_sound(table: str, row: Row) -> bool:
    if "checksum" in row:
        return bool(row["checksum"] == _checksum_of(table, row))
    # Format 1 has no checksums, but for zlib's. It kept an empty line for moves that were lost.
    if table == "lines":
        return isinstance(row["line"], bytes) and (not row["line"] or is_intact(row["line"]))
    try:
        return table != "games" or bool(read_entry(row))
    except DamageError:
        return False


def check(db: Connection) -> None:
    """Read everything. Raises DamageError, NewerFormatError or one of SQLite's errors."""
    format_of(db)
    check_pages(db)
    for _ in check_rows(db):
        pass


def check_pages(db: Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise DamageError


def check_rows(db: Connection) -> Iterator[None]:
    """Check each row. It yields every few milliseconds, and others may write meanwhile."""
    for table in table_names(db):
        query = f"FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT {_ROWS_AT_A_TIME}"
        last, count = -(2**63), _ROWS_AT_A_TIME
        while count == _ROWS_AT_A_TIME:
            count = len(_checked(table, db.execute(f"SELECT * {query}", (last,))))
            [(last,)] = db.execute(f"SELECT max(rowid) FROM (SELECT rowid {query})", (last,))
            yield
    if format_of(db) > 1 and total(db) != _sum_of_checksums(db):
        raise DamageError


def format_of(db: Connection) -> int:
    """Read the format's number. The tables must bear it out, or a bad byte could pass for news."""
    version, known = _pragma(db, "user_version"), _layouts(MIGRATIONS)
    if _pragma(db, "application_id") != int.from_bytes(APPLICATION_ID):
        raise DamageError
    layout = _layout(db)
    if version > len(known) and layout not in known:
        raise NewerFormatError
    if not (0 < version <= len(known) and layout == known[version - 1]):
        raise DamageError
    return version


def recognise(db: Connection) -> tuple[int, set[str]]:
    """Find the format that a damaged file is most like, and its rightly declared tables."""
    layout = _layout(db)
    shared = [layout & known for known in _layouts(MIGRATIONS)]
    most = max(shared, key=len)
    return shared.index(most) + 1, {name for name, _ in most}


def is_current(db: Connection) -> bool:
    return format_of(db) == len(MIGRATIONS)


def migrate(db: Connection, version: int | None = None) -> None:
    """Bring an empty database, or a private copy that has been checked, to the latest format."""
    steps = MIGRATIONS[_pragma(db, "user_version") : version]
    if steps:
        with transaction(db):
            for step in steps:
                _take_step(db, step)
            if _pragma(db, "user_version") > 1:
                renew_checksums(db)


def renew_checksums(db: Connection) -> None:
    db.create_function("checksum_of", -1, _checksum)
    for table in table_names(db):
        columns = [name for name, *_ in db.execute(f"SELECT * FROM {table} LIMIT 0").description]
        columns.remove("checksum")
        db.execute(f"UPDATE {table} SET checksum = checksum_of('{table}', {', '.join(columns)})")
    db.execute("DELETE FROM total")
    db.execute("INSERT INTO total VALUES (?)", (_sum_of_checksums(db),))


def _take_step(db: Connection, step: tuple[str, ...]) -> None:
    for statement in step:
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {_pragma(db, 'user_version') + 1}")


@cache
def _layouts(steps: Steps) -> list[Layout]:
    layouts = []
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        for step in steps:
            _take_step(db, step)
            layouts.append(_layout(db))
    return layouts


def _layout(db: Connection) -> Layout:
    """Read each name with its declaration. There are none if SQLite cannot make sense of them."""
    query = "SELECT name, type, tbl_name, sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_stat*'"
    try:
        return {(row[0], "".join(" ".join(map(str, row)).split())) for row in db.execute(query)}
    except UnicodeDecodeError:
        return set()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT):
            return set()
        raise


def _checked(table: str, cursor: Cursor) -> list[Row]:
    rows = list(as_rows(cursor))
    if not all(is_sound(table, row) for row in rows):
        raise DamageError
    return rows


def _checksum_of(table: str, row: Row) -> int:
    return _checksum(table, *(value for column, value in row.items() if column != "checksum"))


def _checksum(*values: object) -> int:
    plain = [[zlib.crc32(value)] if type(value) is bytes else value for value in values]
    return zlib.crc32(ascii(plain).encode())


def _sum_of_checksums(db: Connection) -> int:
    sums = (db.execute(f"SELECT sum(checksum) FROM {table}") for table in table_names(db))
    return sum(cursor.fetchall()[0][0] or 0 for cursor in sums)


def _add_to_total(db: Connection, amount: int) -> None:
    db.execute("UPDATE total SET sum = sum + ?", (amount,))


def _matching(key: Mapping[str, object]) -> str:
    return " AND ".join(f"{column} = :{column}" for column in key) or "1"


def _pragma(db: Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchall()[0][0])
