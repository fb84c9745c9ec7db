"""Benchmarks and tools for developers. Private, and not shipped."""

__all__: list[str] = []
