"""Install PySAT again from its locked source, with the one SAT solver that the game calls.

PySAT's wheel holds twenty. One is Lingeling, whose licence allows only evaluation and research, so
a bundle must not carry it. This needs a C++ compiler, `make` and `patch`.

Given the folder of a Python for Windows, it cross-compiles for that one, with MinGW.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from licences import GATHERED

_LOCK: Final = Path(__file__).parents[1] / "requirements" / "bundle.txt"
_SOLVER: Final = "gluecard30"
_EDITS: Final = (
    ("setup.py", r"^to_install = \[.*?to_install\.remove\('ergo'\)", f"to_install = [{_SOLVER!r}]"),
    ("solvers/pysolvers.cc", r"_MSC_VER(?=\n#define setlinebuf)", "_WIN32"),
)
_UNPACK: Final = f"from solvers import prepare; prepare.do([{_SOLVER!r}])"


def pip(command: str, *arguments: str | Path) -> None:
    options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--no-build-isolation"]
    options.append("--use-pep517")  # Otherwise an older pip leaves no list of the files.
    subprocess.run([sys.executable, "-m", "pip", command, *options, *arguments], check=True)


def fetch_source(folder: Path) -> Path:
    [locked] = re.findall(r"^python-sat==.*?[^\\]$", _LOCK.read_text("utf-8"), re.M | re.S)
    (requirement := folder / "requirement.txt").write_text(locked, "utf-8")
    pip("download", "--no-binary", ":all:", "--require-hashes", "-r", requirement, "-d", folder)
    [archive] = folder.glob("*.tar.gz")
    shutil.unpack_archive(archive, folder)
    return folder / archive.name.removesuffix(".tar.gz")


def keep_licence(solver: Path) -> None:
    """It stands only at the head of each source file."""
    notice, _, _ = (solver / "core" / "Solver.h").read_text("utf-8").partition("#ifndef")
    (GATHERED / "PySAT").mkdir(parents=True, exist_ok=True)
    (GATHERED / "PySAT" / "Gluecard.txt").write_text(notice, "utf-8")


def cross_compile(solver: Path, python: Path) -> None:
    """The module takes the place of the one from the wheel."""
    [module] = python.glob("Lib/site-packages/pysolvers*.pyd")
    [library] = python.glob("python3?*.dll")
    options = "-O3 -s -w -std=c++11 -fno-strict-aliasing -shared -static -DNDEBUG -DMS_WIN64"
    command = ["x86_64-w64-mingw32-g++", *options.split(), f"-DWITH_{_SOLVER.upper()}"]
    command += [f"-I{solver.parent}", f"-I{python / 'include'}", "-o", str(module)]
    sources = [solver.parent / "pysolvers.cc", *solver.glob("*/*.cc"), library]
    subprocess.run([*command, *sources], check=True)


def main() -> None:
    with TemporaryDirectory() as folder:
        source = fetch_source(Path(folder))
        for name, old, new in _EDITS:
            text, count = re.subn(old, new, (source / name).read_text("utf-8"), flags=re.M | re.S)
            if not count:
                raise SystemExit(f"PySAT's {name} has changed, so this script must follow it.")
            (source / name).write_text(text, "utf-8")
        if sys.argv[1:]:
            subprocess.run(
                [sys.executable, "-c", _UNPACK], cwd=source, capture_output=True, check=True
            )
            cross_compile(source / "solvers" / _SOLVER, Path(sys.argv[1]))
        else:
            pip("install", "--force-reinstall", source)
        keep_licence(source / "solvers" / _SOLVER)


if __name__ == "__main__":
    main()
