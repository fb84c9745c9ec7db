"""Check that a bundle solves, proves, hints and opens its window.

Run `smoke_test.py PROGRAM [WINDOWED]`. It needs a screen, and nothing but Python's own library.
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

_PATIENCE: Final = 180
_VARIANTS: Final = ("streets", "forty-thieves", "klondike")


def answer(program: str, words: str) -> str:
    return subprocess.check_output([program, *words.split()], text=True, timeout=2 * _PATIENCE)


def verdict(program: str, variant: str, deal: int) -> str:
    words = f"solve --json --seconds {_PATIENCE} --variant {variant} --deal {deal}"
    return str(json.loads(answer(program, words))["verdict"])


def fair_hints_play(program: str, variant: str) -> bool:
    words = f"selfplay --json --variant {variant} --deal 1"
    return bool(json.loads(answer(program, words).splitlines()[0])["moves"])


def opens_window(program: str) -> bool:
    """A first launch answers a second only from its event loop, once its window is open."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as data_dir:
        command, deadline = [program, "--data-dir", data_dir], time.monotonic() + _PATIENCE
        with subprocess.Popen(command) as first:
            try:
                while not Path(data_dir, "games.sqlite3").exists():
                    if first.poll() is not None or time.monotonic() > deadline:
                        return False
                    time.sleep(0.2)
                second = subprocess.run(command, timeout=_PATIENCE, check=False)
                return second.returncode == 0 and first.poll() is None
            finally:
                first.kill()


def main(program: str, windowed: str | None = None) -> int:
    checks = {
        "the solver is compiled": "(compiled" in answer(program, "--version"),
        "it finds a win": verdict(program, "streets", 1) == "winnable",
        "it proves a loss": verdict(program, "forty-thieves", 5) == "lost",
        "fair hints play": all(fair_hints_play(program, each) for each in _VARIANTS),
        "it has puzzles": "klondike" in answer(program, "puzzles --json"),
        "its window opens": opens_window(windowed or program),
    }
    for what, holds in checks.items():
        print("Checked:" if holds else "Not so:", what)
    return int(not all(checks.values()))


if __name__ == "__main__":
    sys.exit(main(*(str(Path(name).absolute()) for name in sys.argv[1:])))
