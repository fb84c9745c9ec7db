"""Each tool that makes a file of resources/solver runs on a tiny budget, in a scratch folder."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from streets_qt.engine import STREETS, VARIANTS, Move, deal, read_position
from streets_qt.solver import Budget, Verdict, solve
from streets_qt.solver.fair.calibration import UNFITTED
from streets_qt.solver.fair.networks import load_layers, read_layers
from streets_qt.solver.weights import Weights, load_weights

ROOT = Path(__file__).parents[2]
TABLES = Path("resources/solver")

pytestmark = pytest.mark.slow


@pytest.fixture
def run(tmp_path):
    """Runs a tool's command line with some of its constants cut down, and gives the one file that
    it has changed or made."""
    tables = shutil.copytree(ROOT / TABLES, tmp_path / TABLES)

    def contents():
        return {file: file.read_bytes() for file in tables.iterdir() if file.is_file()}

    def run(command, **constants):
        tool, *arguments = command.split()
        program = f"import {tool} as tool; vars(tool).update({constants}); tool.main()"
        before = contents()
        subprocess.run(
            [sys.executable, "-c", program, *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(ROOT / "packaging/tools")},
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
    old, new = ((ROOT / TABLES / file.name).read_text("utf-8"), file.read_text("utf-8"))
    assert new.startswith(old)
    return new.removeprefix(old).splitlines()


def test_training_nudges_the_network_that_it_starts_from(run):
    pytest.importorskip("scipy")
    file = run("train_network streets --games 6 --patience 20 --rate 1", _GAMES_A_ROUND=3)
    old, new = load_layers(STREETS).table, read_layers(file.read_bytes()).table
    assert file.name == "streets.network"
    assert 0 < max(abs(a - b) for a, b in zip(old, new, strict=True)) < 50


def test_calibration_fits_a_variant_and_leaves_it_unconfirmed(run):
    pytest.importorskip("scipy")
    name, row = one_changed_row(run("calibrate_chance single-rail --games 2"))
    assert (name, row["is_confirmed"]) == ("single-rail", False)
    assert len(row["weights"]) == len(UNFITTED) and row["weights"] != list(UNFITTED)


@pytest.mark.parametrize("kind", ["fair", "open"])
def test_tuning_changes_one_set_of_weights(run, kind):
    name, row = one_changed_row(run(f"tune_weights streets {kind} --trials 2"))
    assert name == kind
    assert Weights(**row) != load_weights(STREETS, blind=kind == "fair")


def test_new_puzzle_is_won_by_its_line_and_lost_by_its_trap(run):
    [puzzle] = map(json.loads, added_lines(run("make_puzzles josephine", _PUZZLES=1)))
    position = read_position(puzzle["position"])
    won, trapped = (position.after_line(map(Move.parse, puzzle[k])) for k in ("moves", "trap"))
    assert puzzle["id"] == "josephine-1" and won.is_won
    assert solve(trapped, Budget(nodes=100_000)).verdict is Verdict.LOST


def test_new_daily_deals_can_be_won_and_old_rows_stay(run):
    [row] = added_lines(run("make_daily_deals streets lucas", _DAYS=3))
    name, *numbers = row.split()
    assert name == "lucas:" and len(set(numbers)) == 3
    assert all(solve(deal(VARIANTS["lucas"], int(n)), Budget(nodes=10**6)).moves for n in numbers)


def test_rating_is_a_share_of_the_games_and_keeps_the_rest_of_the_row(run):
    name, row = one_changed_row(run("rate_variants maria --games 10"))
    assert name == "maria" and row["quick"] in range(10, 60, 10) and "fair" in row


def test_count_of_winnable_deals_goes_on_from_its_journal(run, tmp_path):
    table = tmp_path / TABLES / "winnable.json"
    table.write_text(json.dumps(json.loads(table.read_bytes()) | {"indian": {}}), "utf-8")
    (tmp_path / "journal").write_text('["indian", 900001, 99, "lost", 0.5]\n', "utf-8")
    file = run("count_winnable_deals journal --variant indian --deals 3")
    assert one_changed_row(file) == ("indian", {"winnable": 2, "lost": 1, "unknown": 0})
