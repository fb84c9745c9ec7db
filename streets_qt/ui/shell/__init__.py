"""The main window and its furniture, which know no feature."""

__all__: list[str] = []
