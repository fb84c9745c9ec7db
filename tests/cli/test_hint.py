from dataclasses import replace

from streets_qt.engine import FORTY_THIEVES, Move, Observation, deal, write_position
from streets_qt.engine.observation import unseen_cards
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
    assert cli("hint dealt --nodes 1").out == f"No win was found. {cli('hint dealt --fair').out}"


def test_game_that_is_over_has_no_move_and_says_why(cli):
    won, lost = cli("hint won lost --json").rows
    assert (won["move"], won["moves"], won["reason"]) == (None, [], "The game is won")
    assert (lost["move"], lost["moves"], lost["verdict"]) == (None, [], "lost")
    assert cli("hint won lost").out.split("\n\n") == [
        "won:\nThe game is won.",
        "lost:\nThis position is lost, and no move helps.",
        "",
    ]


def test_move_in_words_is_the_first_of_the_plan_that_is_printed(cli, tmp_path, monkeypatch):
    """A search may park a card that can as well go straight home."""
    save(tmp_path, ace=table("1: KC AS / 2: 2H"))
    monkeypatch.setattr("streets_qt.coach.hints.fair_plan", lambda *_, **__: moves("1-2 2-f d"))
    words, plan = cli("hint ace --fair").out.splitlines()
    assert "Move the A♠ from column 1 to a foundation." in words and plan == "Plan: 1-f d"
