"""Cards, tables and icons, painted from the vector art in `resources/`. Private."""

__all__: list[str] = []
