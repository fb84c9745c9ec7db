"""Going back over a game on the table, along a timeline."""

__all__: list[str] = []
