import re

import pytest

from streets_qt.cli import selfplay
from streets_qt.engine import VARIANTS, Move, deal
from tests.cli.commands import LOST, WINNABLE


@pytest.fixture
def short_games(monkeypatch):
    """Deal 2 cannot be won, and the others end within a few moves."""
    monkeypatch.setattr(selfplay, "deal", lambda _, number: LOST if number == 2 else WINNABLE)


def test_whole_game_replays_under_the_bare_rules_to_the_end_reported(cli):
    [row] = cli("selfplay --variant forty-thieves --deal 1 --json").rows
    assert row.keys() == {"deal", "won", "moves", "cards_home", "seconds"}
    end = deal(VARIANTS["forty-thieves"], 1).after_line(map(Move.parse, row["moves"]))
    assert (row["deal"], row["won"], row["cards_home"]) == ("1", end.is_won, end.cards_home)
    assert not end.stock


def test_games_come_in_order_with_several_jobs(cli, short_games):
    rows = cli("selfplay --variant streets --deal 1-3 --jobs 3 --json").rows
    assert [(row["deal"], row["won"]) for row in rows] == [("1", True), ("2", False), ("3", True)]


def test_people_get_a_line_a_game_and_the_share_won(cli, short_games):
    out = cli("selfplay --variant streets --deal 1-2").out
    assert re.sub(r" \(\d+ moves.*", "", out).splitlines() == [
        "deal 1: won",
        "deal 2: not won, with 0 cards home",
        "won 1 of 2 (50%)",
    ]
