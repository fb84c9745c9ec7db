from dataclasses import replace

from streets_qt.engine import FORTY_THIEVES, Move, Observation, deal
from tests.cli.commands import save

DEALT = deal(FORTY_THIEVES, 1)


def test_it_never_peeks_and_its_first_plan_is_the_fair_hint(cli, tmp_path):
    other, copied = replace(DEALT, stock=DEALT.stock[::-1]), Observation(DEALT).position
    save(tmp_path, dealt=DEALT, other=other, copied=copied)
    rows = cli("chance dealt other copied --jobs 2 --json").rows
    assert [row.pop("file") for row in rows] == ["dealt", "other", "copied"]
    assert rows[0] == rows[1] == rows[2]
    best, *others = rows[0]["plans"]
    assert 0 < rows[0]["chance"] == best["chance"] < 1
    assert best["moves"] == cli("hint --fair dealt --json").rows[0]["moves"]
    for plan in others:
        assert plan["chance"] <= best["chance"] and plan["reason"]
        DEALT.after_line(map(Move.parse, plan["moves"]))


def test_game_that_is_over_is_certain_and_has_no_plan(cli):
    won, lost = cli("chance won lost --json").rows
    assert [(row["chance"], row["plans"]) for row in (won, lost)] == [(1, []), (0, [])]
    assert cli("chance lost").out == "Chance that fair hints win: 0%\n"


def test_missing_file_is_named_before_any_is_answered(cli):
    assert "nowhere" in cli("chance won nowhere").complaint
