"""Where the player's data lives."""

from pathlib import Path

from platformdirs import user_data_path


def default_data_dir() -> Path:
    return user_data_path("streets-qt", appauthor=False)


def database_path(data_dir: Path) -> Path:
    return data_dir / "games.sqlite3"


def backups_dir(data_dir: Path) -> Path:
    return data_dir / "backups"


def beside(database: Path, suffix: str) -> Path:
    """One of the files that SQLite keeps next to a database, such as its `-wal`."""
    return database.with_name(database.name + suffix)
