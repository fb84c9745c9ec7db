"""Where the player's data lives."""

from pathlib import Path

from platformdirs import user_data_path


def default_data_dir() -> Path:
    return user_data_path("streets-qt", appauthor=False)


def database_path(data_dir: Path) -> Path:
    return data_dir / "games.sqlite3"


def backups_dir(data_dir: Path) -> Path:
    return data_dir / "backups"


def database_files(database: Path) -> tuple[Path, Path, Path]:
    """SQLite's write-ahead log, the log's index, and last the database itself."""
    return Path(f"{database}-wal"), Path(f"{database}-shm"), database


def log_size(database: Path) -> int:
    """The log holds the latest turns while the database is open, and after a crash."""
    try:
        return database_files(database)[0].stat().st_size
    except FileNotFoundError:
        return 0
