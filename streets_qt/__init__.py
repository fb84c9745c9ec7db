"""Streets, Forty Thieves and their family.

The Python API is what `streets_qt.engine` and `streets_qt.solver` list in `__all__`. Every other
module and name is private, and may change in any release.
"""

__all__: list[str] = []
