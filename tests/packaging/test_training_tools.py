"""Each tool that makes a file of resources runs on a tiny budget, in a scratch folder."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from streets_qt.engine import STREETS, VARIANTS, Move, deal, read_position
from streets_qt.solver import Budget, Verdict, solve
from streets_qt.solver.fair.networks import Layers
from streets_qt.solver.weights import Weights, load_weights

ROOT = Path(__file__).parents[2]
TABLES = Path("resources/solver")
PRACTICE = Path("resources/practice")

WITH_TOOLS = os.environ | {"PYTHONPATH": str(ROOT / "packaging/tools")}

pytestmark = pytest.mark.slow


@pytest.fixture
def run(tmp_path):
    """Runs a tool's command line with some of its constants cut down, and gives the one file that
    it has changed or made."""
    folders = [shutil.copytree(ROOT / each, tmp_path / each) for each in (TABLES, PRACTICE)]

    def contents():
        return {file: file.read_bytes() for folder in folders for file in folder.iterdir()}

    def run(command, **constants):
        tool, *arguments = command.split()
        program = f"import {tool} as tool; vars(tool).update({constants}); tool.main()"
        before = contents()
        subprocess.run(
            [sys.executable, "-c", program, *arguments],
            cwd=tmp_path,
            env=WITH_TOOLS,
            check=True,
        )
        [changed] = (file for file, data in contents().items() if data != before.get(file))
        return changed

    return run


def one_changed_row(file):
    old, new = (json.loads(each.read_bytes()) for each in (ROOT / TABLES / file.name, file))
    [(name, row)] = ((name, row) for name, row in new.items() if row != old.get(name))
    assert old.keys() <= new.keys()
    return name, row


def added_lines(file):
    old, new = (each.read_text("utf-8") for each in (ROOT.joinpath(*file.parts[-3:]), file))
    assert new.startswith(old)
    return new.removeprefix(old).splitlines()


def test_one_command_trains_the_coach_and_goes_on_from_its_checkpoints(tmp_path):
    pytest.importorskip("scipy")
    (folder := tmp_path / "resources/coach").mkdir(parents=True)

    def train(rounds):
        program = (
            "import train_coach as tool; tool.VARIANTS = {'maria': tool.VARIANTS['maria']}\n"
            "tool.main()"
        )
        arguments = f"--rounds {rounds} --games 1 --deals 1 --jobs 1".split()
        command = [sys.executable, "-c", program, *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=WITH_TOOLS, check=True, capture_output=True, text=True
        )
        return done.stderr, {file.name: file.read_bytes() for file in folder.iterdir()}

    (shown, first), (resumed, later) = train(1), train(2)
    shipped = {file.name: file.read_bytes() for file in (ROOT / "resources/coach").iterdir()}
    assert "0/1" in shown and "1/2" in resumed and "0/2" not in resumed
    assert first.keys() == shipped.keys()
    assert Layers(first["network.bin"]).tables != Layers(later["network.bin"]).tables
    assert json.loads(later["plan_weights.json"]) == json.loads(shipped["plan_weights.json"])
    assert len(json.loads(later["calibration.json"])) == len(
        json.loads(shipped["calibration.json"])
    )
    assert 0 < json.loads(later["ratings.json"])["maria"] < 100


@pytest.mark.parametrize("kind", ["fair", "open"])
def test_tuning_changes_one_set_of_weights(run, kind):
    name, row = one_changed_row(run(f"tune_weights streets {kind} --trials 2"))
    assert name == kind
    assert Weights(**row) != load_weights(STREETS, blind=kind == "fair")


def test_a_lesson_that_lacks_a_position_gets_one(run, tmp_path):
    table = tmp_path / PRACTICE / "lessons.jsonl"
    first, *others = table.read_text("utf-8").splitlines(keepends=True)
    table.write_text("".join(others), "utf-8")
    *kept, added = run("make_lessons").read_text("utf-8").splitlines(keepends=True)
    assert kept == others and json.loads(added)["principle"] == json.loads(first)["principle"]


def test_new_puzzle_is_won_by_its_line_and_lost_by_its_trap(run):
    [puzzle] = map(json.loads, added_lines(run("make_puzzles josephine", _PUZZLES=1)))
    position = read_position(puzzle["position"])
    won, trapped = (position.after_line(map(Move.parse, puzzle[k])) for k in ("moves", "trap"))
    assert puzzle["id"] == "josephine-1" and won.is_won
    assert solve(trapped, Budget(nodes=100_000)).verdict is Verdict.LOST


def test_new_daily_deals_can_be_won_and_old_rows_stay(run, tmp_path):
    table = tmp_path / TABLES / "daily.txt"
    old = "".join(table.read_text("utf-8").splitlines(keepends=True)[:2])
    table.write_text(old, "utf-8")
    run("make_daily_deals streets interchange lucas", _DAYS=3, _TRIES_A_WIN=2)
    name, *numbers = table.read_text("utf-8").removeprefix(old).split()
    assert name == "lucas:" and len(set(numbers)) == 3
    assert all(solve(deal(VARIANTS["lucas"], int(n)), Budget(nodes=10**6)).moves for n in numbers)


def test_count_of_winnable_deals_goes_on_from_its_journal(run, tmp_path):
    table = tmp_path / TABLES / "winnable.json"
    table.write_text(json.dumps(json.loads(table.read_bytes()) | {"indian": {}}), "utf-8")
    (tmp_path / "journal").write_text('["indian", 900001, 99, "lost", 0.5]\n', "utf-8")
    file = run("count_winnable_deals journal --variant indian --deals 3")
    assert one_changed_row(file) == ("indian", {"winnable": 2, "lost": 1, "unknown": 0})
