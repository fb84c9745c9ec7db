"""Finds the licence of each program and library in a bundle. One that has none stops the build."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.metadata import distribution, distributions
from pathlib import Path
from typing import Final, NamedTuple

GATHERED: Final = Path(__file__).parents[2] / "build" / "licences"
"""What gather_licences.sh has found, in a folder for each owner."""

_PARTS: Final = {"pyside6_essentials": "Qt", "shiboken6": "Qt"}
_WITHOUT_LIBRARIES: Final = ("platformdirs", "tqdm", "pyinstaller") + (
    ("colorama",) if sys.platform == "win32" else ()
)
_LICENCE_FILE: Final = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING)(?!.*Commercial)")
_MICROSOFT_RUNTIME: Final = re.compile("msvcp|vcruntime", re.IGNORECASE)


class Owner(NamedTuple):
    name: str
    texts: tuple[Path, ...]


def write_licences(libraries: Mapping[str, Path], folder: Path) -> None:
    """`libraries` has where each came from, by its name in the bundle."""
    owners = {name: owner_of(source) for name, source in sorted(libraries.items())}
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(GATHERED / "common-licenses", folder / "common-licenses")
    for owner in {*owners.values(), _python(), *map(_distribution, _WITHOUT_LIBRARIES)}:
        if not owner.texts:
            raise SystemExit(f"No licence text was found for {owner.name}.")
        (folder / owner.name).mkdir(exist_ok=True)
        for text in owner.texts:
            shutil.copyfile(text, folder / owner.name / text.name)
    rows = (f"{Path(name).as_posix()}: {owner.name}\n" for name, owner in owners.items())
    (folder / "CONTENTS.txt").write_text("".join(rows), "utf-8")


def owner_of(source: Path) -> Owner:
    if _MICROSOFT_RUNTIME.match(source.name):  # Several wheels carry copies.
        source = Path(sys.base_prefix, "vcruntime140.dll")
    if name := _installed_files().get(source.resolve()):
        return _distribution(name)
    if owner := _conda_package(source) or _debian_package(source):
        return owner
    if source.resolve().is_relative_to(Path(sys.base_prefix).resolve()):
        return _python()
    raise SystemExit(f"The licence of {source} is not known, so it cannot be bundled.")


@cache
def _installed_files() -> dict[Path, str]:
    return {
        Path(str(file.locate())).resolve(): each.name.lower()
        for each in distributions()
        for file in each.files or ()
        if re.search(r"\.(so|pyd|dll|dylib)\b|\.framework/", file.as_posix())
    }


@cache
def _distribution(name: str) -> Owner:
    files = distribution(name).files or ()
    own = [Path(str(file.locate())) for file in files if _LICENCE_FILE.search(file.as_posix())]
    if name not in _PARTS:
        return Owner(name, tuple(own))
    gathered = _files_in(GATHERED / _PARTS[name])
    return Owner(_PARTS[name], gathered and (*own, *gathered))


def _python() -> Owner:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    own = [text for place in places for text in place.glob("LICENSE*.txt")]
    return Owner("Python", (*own, *_files_in(GATHERED / "Python")) if own else ())


def _conda_package(source: Path) -> Owner | None:
    if not source.resolve().is_relative_to(Path(sys.base_prefix).resolve()):
        return None
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        if source.name.lower() in (Path(file).name.lower() for file in package["files"]):
            texts = _files_in(Path(package["extracted_package_dir"], "info", "licenses"))
            # SQLite is in the public domain. Its notice is among those gathered for Python.
            is_pythons = package["name"] in ("python", "libsqlite")
            return _python() if is_pythons else Owner(package["name"], texts)
    return None


def _debian_package(source: Path) -> Owner | None:
    """dpkg knows a file under only one of /lib and /usr/lib, so a pattern asks for both."""
    if not shutil.which("dpkg-query"):
        return None
    search = ["dpkg-query", "--search", "*" + str(source.resolve()).removeprefix("/usr")]
    name = subprocess.run(search, capture_output=True, text=True, check=False).stdout.split(":")[0]
    return Owner(name, _existing([Path("/usr/share/doc", name, "copyright")])) if name else None


def _files_in(folder: Path) -> tuple[Path, ...]:
    return _existing(sorted(folder.rglob("*")))


def _existing(paths: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(path for path in paths if path.is_file())
