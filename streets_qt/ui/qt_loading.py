"""Loading Qt, and saying what is missing where it cannot start. Importing this loads no Qt."""

import builtins
import os
import re
import subprocess
import sys
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path


def load_qt() -> None:
    """Import PySide, and take out its hook for `from __feature__ import`, which we never write.

    The hook reads the source of every module imported after it, which costs a tenth of the launch.
    """
    import_module("PySide6.QtWidgets")
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def explain_failed_import(error: ImportError) -> str:
    """Why Qt's own modules would not load."""
    missing = _missing_libraries("lib/libQt6Widgets.so.6", "plugins/platforms/libqxcb.so")
    missing = missing or re.findall(r"(lib\S+): cannot open shared object", str(error))
    return _name_libraries(missing) if missing else f"Qt cannot be loaded: {error}"


def explain_failed_start() -> str:
    """Why Qt found no platform to show a window on."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform and not platform.startswith(("xcb", "wayland")):
        return f"Qt cannot start on the platform '{platform}' that QT_QPA_PLATFORM names"
    if sys.platform != "linux":
        return "Qt cannot open a window here"
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not display:
        return "there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set"
    if missing := _missing_libraries("plugins/platforms/libqxcb.so"):
        return _name_libraries(missing)
    return f"cannot connect to the display '{display}'"


def _name_libraries(missing: list[str]) -> str:
    listed = (files("streets_qt.resources") / "debian-packages.txt").read_text(encoding="utf-8")
    packages = re.sub("#.*", "", listed).split()
    return (
        f"Qt needs system libraries that are missing: {', '.join(missing)}. "
        f"On Debian or Ubuntu: sudo apt install {' '.join(packages)}"
    )


def _missing_libraries(*qt_files: str) -> list[str]:
    """What the system's loader cannot find for these files of Qt."""
    spec = find_spec("PySide6")
    if spec is None or spec.origin is None:
        return []
    paths = [str(Path(spec.origin).parent / "Qt" / name) for name in qt_files]
    try:
        listing = subprocess.run(["ldd", *paths], capture_output=True, text=True, check=False)
    except OSError:
        return []
    return sorted(set(re.findall(r"(\S+) => not found", listing.stdout)))
