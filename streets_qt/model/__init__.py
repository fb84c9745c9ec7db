"""The state of play as QObjects, with QtCore alone. Private."""

__all__: list[str] = []
