"""Running the command line, in this process or in one of its own."""

import json
import sys
from typing import NamedTuple

import pytest

from streets_qt.engine import write_position
from tests.tables import table

COMMAND = [sys.executable, "-m", "streets_qt"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

ONLY_DIAMONDS_LEFT = "foundations: KC KC KS KS KH KH KD"
WINNABLE = table(f"{ONLY_DIAMONDS_LEFT} 8D / stock: JD / 1: 9D KD QD TD", "forty-thieves")
WON = table(f"{ONLY_DIAMONDS_LEFT} KD")
LOST = table(
    "1: KC / 2: KC / 3: KS / 4: KS / 5: KH / 6: KH / 7: KD / 8: KD / 9: 5C / 10: 5S / waste: 9H",
    rest="waste",
)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def rows(self):
        assert (self.status, self.err) == (0, "")
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def complaint(self):
        """The one line that bad input gets."""
        [line] = self.err.splitlines()
        assert (self.status, self.out) == (2, "")
        return line


def save(folder, **positions):
    for name, position in positions.items():
        (folder / name).write_text(write_position(position))
