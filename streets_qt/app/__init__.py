"""Builds every object and wires them together: what the first frame needs, and then the rest."""

__all__: list[str] = []
