"""The statistics dialog. Private."""

__all__: list[str] = []
