"""The database's format, as the steps that bring an empty or older file up to date.

`PRAGMA user_version` counts the steps that a file has been through. A released step is never
changed: a new format is a new step, with a sample file under tests/storage/samples.
"""

from typing import Final

APPLICATION_ID: Final = int.from_bytes(b"StQt")

_VERSION_1: Final = (
    f"PRAGMA application_id = {APPLICATION_ID}",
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

MIGRATIONS: Final = (_VERSION_1,)
