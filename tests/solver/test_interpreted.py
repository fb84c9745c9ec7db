import subprocess
import sys
from pathlib import Path

import pytest

from streets_qt.engine import VARIANTS, deal, write_position
from streets_qt.solver.build import IS_COMPILED
from tests.solver.examples import positions_along, wins


def answers(positions, *arguments):
    command = [sys.executable, Path(__file__).with_name("answers.py"), *arguments]
    text = "\n".join(map(write_position, positions))
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    return done.stdout.splitlines()


@pytest.mark.skipif(not IS_COMPILED, reason="there is no compiled solver to compare with")
def test_compiled_and_interpreted_solvers_give_the_same_answers():
    positions = []
    for name in ("streets", "forty-thieves", "rank-and-file", "forty-and-eight"):
        along = positions_along(*wins(VARIANTS[name])[0])
        positions += [along[20], along[-70]]
    positions.append(along[-15])
    positions += (deal(VARIANTS[name], 4) for name in ("klondike", "klondike-by-threes"))
    compiled, interpreted = answers(positions), answers(positions, "interpreted")
    assert (compiled[0], interpreted[0]) == ("True", "False")
    assert compiled[1:] == interpreted[1:]
    assert any("WINNABLE" in answer for answer in compiled)
