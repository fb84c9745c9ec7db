"""The coach during a game: hints, the indicator, the way back, watching and the tracker."""

__all__: list[str] = []
