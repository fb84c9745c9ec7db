"""The general dialogs, each imported when it is first opened."""

__all__: list[str] = []
