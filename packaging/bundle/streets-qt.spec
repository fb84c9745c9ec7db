"""PyInstaller's recipe, for Linux, Windows and macOS. The game must be installed, not linked."""

import re
import sys
from importlib.metadata import version
from pathlib import Path

import pysolvers
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from streets_qt.ui.art.icons import APP_ID

HERE = Path(SPECPATH)  # noqa: F821  (PyInstaller defines it.)
ICON = {"win32": str(HERE / "icon.ico"), "darwin": str(HERE / "icon.icns")}.get(sys.platform)

# Qt's wheel does not hold the text of its licence, but Debian and Ubuntu do.
QT_LICENCES = [Path("/usr/share/common-licenses", name) for name in ("LGPL-3", "GPL-3")]

# The game paints without OpenGL, loads no pictures but its own, and never goes on the network.
UNUSED_QT = re.compile(
    r"plugins/(egldeviceintegrations|generic|imageformats|networkinformation|tls|xcbglintegrations"
    r"|wayland-graphics-integration-client)/"
    r"|q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|gtk3|tvirtualkeyboard|wayland-egl)|opengl32sw"
    r"|translations/(?!qtbase_(de|en)\.qm)qt"
)


def is_used(name):
    is_builders_path = Path(name).name == "direct_url.json"
    return not is_builders_path and not UNUSED_QT.search(Path(name).as_posix())


def orphaned_libraries(binaries):
    """The Linux libraries that only unused plugins link to."""
    libraries = {Path(name).name for name, _, kind in binaries if kind == "BINARY"}
    for name, source, kind in binaries:
        loaded_by_name = kind == "EXTENSION" or "/plugins/" in name or name.startswith("libpython")
        if loaded_by_name and is_used(name):
            libraries -= {Path(name).name, *(linked for linked, _ in get_imports(source))}
    return libraries


def drop_unused_qt(analysis):
    orphans = orphaned_libraries(analysis.binaries) if sys.platform == "linux" else set()
    for entries in (analysis.binaries, analysis.datas):
        entries[:] = [e for e in entries if is_used(e[0]) and Path(e[0]).name not in orphans]


def program(name, console):
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=ICON)


if hasattr(pysolvers, "lingeling_new"):
    sys.exit("This PySAT holds Lingeling, which may not be passed on. Run build_pysat.py first.")

analysis = Analysis(
    [str(HERE / "launch.py")],
    # The command line and the window import most modules only when they are wanted.
    hiddenimports=collect_submodules("streets_qt"),
    datas=[
        *collect_data_files("streets_qt.resources"),
        *copy_metadata("streets-qt", recursive=True),
        *((str(path), ".") for path in (HERE / "NOTICE.txt", *QT_LICENCES) if path.exists()),
    ],
    excludes=[
        "Cython",
        "cython",
        "pyximport",
        "setuptools",
        "readline",
        "ssl",
        "PySide6.QtNetwork",
    ],
)
drop_unused_qt(analysis)
code = PYZ(analysis.pure)

# On Linux one program serves for both the desktop and the terminal.
programs = [program("streets-qt", console=True)]
if sys.platform != "linux":
    programs.insert(0, program("streets-qt-gui", console=False))
folder = COLLECT(
    *programs, analysis.binaries, analysis.datas, name="streets-qt", strip=sys.platform == "linux"
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Streets.app",
        icon=ICON,
        bundle_identifier=APP_ID.replace("_", "-"),
        version=version("streets-qt"),
        # Without this, a bundle that also holds a console program gets no window or Dock icon.
        info_plist={"LSBackgroundOnly": False},
    )
