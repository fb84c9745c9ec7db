"""Describing the variants to a player: the chooser and the rules pages."""

__all__: list[str] = []
