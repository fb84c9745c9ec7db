"""PyInstaller's recipe, for Linux, Windows and macOS. The game must be installed, not linked."""

import re
import runpy
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.datastruct import Tree
from PyInstaller.building.osx import BUNDLE
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from streets_qt.ui.art.icons import APP_ID

HERE = Path(SPECPATH)  # noqa: F821  (PyInstaller defines it.)
ICON = {"win32": str(HERE / "icon.ico"), "darwin": str(HERE / "icon.icns")}.get(sys.platform)
LICENCES = Path(workpath, "licences")  # noqa: F821
write_licences = runpy.run_path(str(HERE / "licences.py"))["write_licences"]

# The game paints without OpenGL, and never goes on the network: it has QtNetwork only for the local
# socket of a second launch. Of the plugins for pictures it needs JPEG's, for some decks.
UNUSED_QT = re.compile(
    r"plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations"
    r"|wayland-graphics-integration-client)/"
    r"|plugins/imageformats/(?!(lib)?qjpeg)"
    r"|q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|gtk3|tvirtualkeyboard|wayland-egl|direct2d)"
    r"|opengl32sw|Qt6OpenGL\.dll|libssl|libcrypto"
    r"|translations/(?!qtbase_(de|en)\.qm)qt"
)
# Windows 10 has these itself, and uses no other copy.
PART_OF_WINDOWS = re.compile(r"api-ms-win-|ucrtbase")


def is_used(name):
    is_builders_path = Path(name).name == "direct_url.json"
    is_unused = UNUSED_QT.search(Path(name).as_posix()) or PART_OF_WINDOWS.search(name)
    return not is_builders_path and not is_unused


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


analysis = Analysis(
    [str(HERE / "launch.py")],
    # The command line and the window import most modules only when they are wanted.
    # miniaudio's compiled module imports cffi's.
    hiddenimports=[*collect_submodules("streets_qt"), "_cffi_backend"],
    datas=[
        *collect_data_files("streets_qt.resources"),
        *copy_metadata("streets-qt", recursive=True),
        (str(HERE / "NOTICE.txt"), "."),
    ],
    excludes=[
        "Cython",
        "cffi",
        "cython",
        "pyximport",
        "setuptools",
        "readline",
        "ssl",
        "_hashlib",  # hashlib has the usual sums without OpenSSL.
    ],
)
drop_unused_qt(analysis)
write_licences(
    {name: Path(source) for name, source, kind in analysis.binaries if kind != "SYMLINK"}, LICENCES
)
contents = analysis.binaries + analysis.datas + Tree(str(LICENCES), prefix="licences")
code = PYZ(analysis.pure)

# On Linux one program serves for both the desktop and the terminal.
programs = [program("streets-qt", console=True)]
if sys.platform != "linux":
    # Last, since a collection counts as a console program if its last program is one.
    programs.append(program("streets-qt-gui", console=False))
folder = COLLECT(*programs, contents, name="streets-qt", strip=sys.platform == "linux")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Streets.app",
        icon=ICON,
        bundle_identifier=APP_ID.replace("_", "-"),
        version=version("streets-qt"),
        info_plist={
            "CFBundleExecutable": "streets-qt-gui",
            "CFBundleVersion": version("streets-qt"),
            "CFBundleLocalizations": ["en", "de"],
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "14.0",  # PySide6 needs it.
            "NSHighResolutionCapable": True,
            "NSPrincipalClass": "NSApplication",
        },
    )
