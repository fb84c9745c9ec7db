"""Games and statistics in SQLite, without Qt. Private."""

__all__: list[str] = []
