"""Install PySAT again from its locked source, with the one SAT solver that the game calls.

PySAT's wheel holds twenty. One is Lingeling, whose licence allows only evaluation and research, so
a bundle must not carry it. This needs a C++ compiler, `make` and `patch`.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

_LOCK: Final = Path(__file__).parents[1] / "requirements" / "bundle.txt"
_EDITS: Final = (
    ("setup.py", r"^to_install = \[.*?to_install\.remove\('ergo'\)", "to_install = ['gluecard30']"),
    ("solvers/prepare.py", "wsl patch", "patch"),
)


def pip(command: str, *arguments: str | Path) -> None:
    options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--no-build-isolation"]
    subprocess.run([sys.executable, "-m", "pip", command, *options, *arguments], check=True)


def fetch_source(folder: Path) -> Path:
    [locked] = re.findall(r"^python-sat==.*?[^\\]$", _LOCK.read_text("utf-8"), re.M | re.S)
    (requirement := folder / "requirement.txt").write_text(locked, "utf-8")
    pip("download", "--no-binary", ":all:", "--require-hashes", "-r", requirement, "-d", folder)
    [archive] = folder.glob("*.tar.gz")
    shutil.unpack_archive(archive, folder)
    return folder / archive.name.removesuffix(".tar.gz")


def main() -> None:
    with TemporaryDirectory() as folder:
        source = fetch_source(Path(folder))
        for name, old, new in _EDITS:
            text, count = re.subn(old, new, (source / name).read_text("utf-8"), flags=re.M | re.S)
            if not count:
                raise SystemExit(f"PySAT's {name} has changed, so this script must follow it.")
            (source / name).write_text(text, "utf-8")
        pip("install", "--force-reinstall", source)


if __name__ == "__main__":
    main()
