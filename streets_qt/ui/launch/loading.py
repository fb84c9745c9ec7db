"""Loading Qt, ahead of the modules that use it."""

import builtins
from importlib import import_module


def load_qt() -> None:
    """Import PySide, and take out its hook for `from __feature__ import`, which we never write.

    The hook reads the source of every module imported after it, which costs a tenth of the launch.
    """
    import_module("PySide6.QtWidgets")
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
