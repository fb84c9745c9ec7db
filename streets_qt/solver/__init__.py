"""x Private."""

__all__: list[str] = []
