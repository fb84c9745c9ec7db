"""Saying what is missing where Qt cannot start. Importing this loads no Qt."""

import os
import re
import sys
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import Final

_DISPLAYS: Final = {"xcb": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
"""The variable that names the display, for each of Qt's platforms on Linux."""


def explain_failed_import(error: ImportError) -> str:
    """Say why Qt's own modules would not load."""
    missing = _missing_libraries("lib/libQt6Widgets.so.6", "plugins/platforms/libqxcb.so")
    missing = missing or re.findall(r"(lib\S+): cannot open shared object", str(error))
    return _name_libraries(missing) if missing else f"Qt cannot be loaded: {error}"


def explain_failed_start() -> str:
    """Say why Qt found no platform to show a window on."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform and not platform.startswith(("xcb", "wayland")):
        return f"Qt cannot start on the platform '{platform}' that QT_QPA_PLATFORM names"
    if sys.platform != "linux":
        return "Qt cannot open a window here"
    wanted = [kind for kind in _DISPLAYS if kind in platform] or list(_DISPLAYS)
    displays = {kind: name for kind in wanted if (name := os.environ.get(_DISPLAYS[kind]))}
    if not displays:
        unset = " nor ".join(_DISPLAYS[kind] for kind in wanted)
        unset = f"neither {unset} is set" if wanted[1:] else f"{unset} is not set"
        return f"there is no display to open a window on: {unset}"
    if missing := _missing_libraries(*(f"plugins/platforms/libq{kind}*.so" for kind in displays)):
        return _name_libraries(missing)
    named = (f"'{name}' ({_DISPLAYS[kind]})" for kind, name in displays.items())
    return f"cannot connect to the display {' or '.join(named)}"


def _name_libraries(missing: list[str]) -> str:
    listed = (files("streets_qt.resources") / "debian-packages.txt").read_text(encoding="utf-8")
    packages = re.sub("#.*", "", listed).split()
    return (
        f"Qt needs system libraries that are missing: {', '.join(missing)}. "
        f"On Debian or Ubuntu: sudo apt install {' '.join(packages)}"
    )


def _missing_libraries(*qt_files: str) -> list[str]:
    """List the libraries that the system's loader cannot find for these files of Qt."""
    spec = find_spec("PySide6")
    if spec is None or spec.origin is None:
        return []
    pyside = Path(spec.origin).parent
    paths = [path for name in qt_files for path in pyside.glob(f"Qt/{name}")]
    import subprocess  # noqa: PLC0415 - A launch that goes well need not load it.

    try:
        listing = subprocess.run(["ldd", *paths], capture_output=True, text=True, check=False)
    except OSError:
        return []
    not_found = set(re.findall(r"(\S+) => not found", listing.stdout))
    # A bundle has libraries of its own beside PySide, where ldd does not look.
    return sorted(name for name in not_found if not (pyside.parent / name).exists())
