import csv
import json
import subprocess
import sys
from contextlib import closing

import pytest

from streets_qt.engine import VARIANTS
from streets_qt.engine.record import Kind
from streets_qt.storage.database import database_path
from streets_qt.storage.store import Store
from tests.mishaps import alter, contents, make_newer
from tests.records import keep, lost, started, won


def stats(data_dir, *options, python=()):
    command = [sys.executable, *python, "-m", "streets_qt", "stats", "--data-dir", data_dir]
    return subprocess.run([*command, *options], capture_output=True, text=True)


def counts(result):
    return {
        name: [figures[key] for key in ("played", "won", "lost", "in_progress")]
        for name, figures in json.loads(result.stdout).items()
    }


def test_no_database_gives_zeros_creates_nothing_and_loads_no_qt(tmp_path):
    result = stats(tmp_path / "none", "--json", python=["-X", "importtime"])
    assert counts(result) == {name: [0, 0, 0, 0] for name in VARIANTS}
    assert "sqlite3" in result.stderr and "PySide6" not in result.stderr
    assert "No finished games yet" in stats(tmp_path / "none").stdout
    assert list(tmp_path.iterdir()) == []


def test_text_says_which_games_each_figure_covers_and_changes_no_file(tmp_path):
    keep(tmp_path, lost(seconds=5), won(seconds=247), started("maria"))
    before = contents(tmp_path)
    assert stats(tmp_path).stdout.splitlines() == [
        "Games    Played  Won  Lost  Win rate  95% interval  Streak  Best streak",
        "Streets       2    1     1     50.0%        9%-91%       1            1",
        "",
        "Kinds of win  Clean  With undo  Aided  Losses known winnable",
        "Streets           1          0      0                 0 of 1",
        "",
        "Wins only  Best time  Median time  Fewest moves  Median moves",
        "Streets         4:07         4:07             2             2",
        "",
        "In progress: Maria",
    ]
    assert contents(tmp_path) == before


def test_it_reads_beside_a_writer(tmp_path):
    with closing(Store(tmp_path, None)) as store:
        store.save([won("maria"), won(), started("maria")])
        assert counts(stats(tmp_path, "--json", "--variant", "maria")) == {"maria": [1, 1, 0, 1]}


def test_csv_has_a_row_for_each_game_counted_or_not(tmp_path):
    keep(tmp_path, lost(), won(kind=Kind.TYPED), started())
    rows = csv.DictReader(stats(tmp_path, "--csv").stdout.splitlines())
    assert [(row["outcome"], row["counted"]) for row in rows] == [
        ("lost", "yes"),
        ("won", "no"),
        ("unfinished", "no"),
    ]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (make_newer, "newer release"),
        (lambda path: alter(path, "UPDATE games SET moves = 7"), "damaged"),
        (lambda path: path.write_bytes(b"S"), "damaged"),
        (lambda path: path.write_bytes(b"junk" * 99), "damaged"),
    ],
)
def test_unusable_data_is_named_in_one_line_and_left_alone(tmp_path, spoil, words):
    spoil(keep(tmp_path, won()))
    before = contents(tmp_path)
    result = stats(tmp_path)
    [line] = result.stderr.splitlines()
    assert (result.returncode, result.stdout, contents(tmp_path)) == (2, "", before)
    assert words in line and str(database_path(tmp_path)) in line
