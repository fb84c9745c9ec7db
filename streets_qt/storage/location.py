"""Where the player's data lives."""

from pathlib import Path

from platformdirs import user_data_path


def default_data_dir() -> Path:
    return user_data_path("streets-qt", appauthor=False)


def database_path(data_dir: Path) -> Path:
    return data_dir / "games.sqlite3"


def backups_dir(data_dir: Path) -> Path:
    return data_dir / "backups"


def log_path(database: Path) -> Path:
    """SQLite's write-ahead log, which exists while the database is open, and after a crash."""
    return database.with_name(f"{database.name}-wal")


def database_files(database: Path) -> tuple[Path, ...]:
    """The log, its index, and last the database itself."""
    return log_path(database), database.with_name(f"{database.name}-shm"), database
