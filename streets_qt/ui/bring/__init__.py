"""Bringing a game in and taking one out, as position text."""

__all__: list[str] = []
