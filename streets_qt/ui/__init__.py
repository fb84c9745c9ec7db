"""The window, the table and the dialogs. Private."""

__all__: list[str] = []
