"""The command line. Private."""

__all__: list[str] = []
