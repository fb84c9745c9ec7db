"""What belongs to the process rather than to a window."""

__all__: list[str] = []
