from dataclasses import replace

import pytest

from streets_qt.cli.advice import _REASONS, Advice
from streets_qt.engine import FORTY_THIEVES, Move, Observation, deal, write_position
from streets_qt.engine.observation import unseen_cards
from streets_qt.solver.hints import Why
from tests.cli.commands import WINNABLE, save
from tests.tables import moves, table

DEALT = deal(FORTY_THIEVES, 1)


def test_following_the_plans_wins(cli):
    position = WINNABLE
    for _ in range(2):
        [row] = cli("hint - --json", stdin=write_position(position).encode()).rows
        assert row.keys() == {"file", "move", "moves", "reason", "verdict"}
        assert (row["file"], row["move"], row["verdict"]) == ("-", row["moves"][0], "winnable")
        position = position.after_line(map(Move.parse, row["moves"]))
    assert position.is_won


def test_fair_hint_is_the_same_whatever_the_stock_and_ends_at_the_next_unseen_card(cli, tmp_path):
    other, copied = replace(DEALT, stock=DEALT.stock[::-1]), Observation(DEALT).position
    save(tmp_path, dealt=DEALT, other=other, copied=copied)
    rows = cli("hint --fair dealt other --json").rows + cli("hint copied --json").rows
    assert [row.pop("file") for row in rows] == ["dealt", "other", "copied"]
    assert rows[0] == rows[1] == rows[2]
    *plan, last = map(Move.parse, rows[0]["moves"])
    assert (len(unseen_cards(DEALT.after_line(plan))), str(last)) == (64, "d")
    assert rows[0]["verdict"] is None


def test_hint_that_finds_no_win_says_so_and_is_the_fair_hint(cli, tmp_path):
    save(tmp_path, dealt=DEALT)
    *hint, basis = cli("hint dealt --nodes 1").out.splitlines()
    assert hint == cli("hint dealt --fair").out.splitlines()[:-1]
    assert basis == "No win was found in time. This is the fair hint."


def test_game_that_is_over_has_no_move_and_says_why(cli):
    won, lost = cli("hint won lost --json").rows
    assert (won["move"], won["moves"], won["reason"]) == (None, [], "The game is won")
    assert (lost["move"], lost["moves"], lost["verdict"]) == (None, [], "lost")
    assert cli("hint won lost").out.split("\n\n") == [
        "won:\nThe game is won.",
        "lost:\nNo move that helps was found. This position cannot be won.",
        "",
    ]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("1: 9S", "d", "Draw. Turns up the next card."),
        ("waste: AS", "w-f", "Move the A♠ from the waste to a foundation. Sends a card home."),
        ("1: TH / 2: JS", "1-2", "Move the 10♥ from column 1 to column 2. Empties column 1."),
        ("foundations: 5S / 1: 6H", "5S-1", "Move the 5♠ from a foundation to column 1."),
        ("1: KC 9S 8H / 2: TH", "1-3 1-2 3-2", "Move the run of 2 headed by the 9♠ from column 1"),
    ],
)
def test_move_is_put_into_words(text, line, words):
    assert str(Advice(table(text), moves(line), None)).startswith(words)


def test_every_reason_has_words():
    assert _REASONS.keys() == set(Why)
