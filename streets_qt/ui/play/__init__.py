"""The features of ordinary play, each of which adds itself to the window through the host."""

__all__: list[str] = []
