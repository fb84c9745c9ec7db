import re

import pytest

from streets_qt.engine import FORTY_THIEVES, STREETS, Observation, deal, write_position
from tests.cli.commands import WINNABLE, save
from tests.solver.weak_player import weak_position
from tests.tables import moves, table


def test_each_verdict_is_an_answer_and_only_a_win_has_moves(cli, tmp_path):
    save(tmp_path, dealt=deal(STREETS, 1))
    winnable, lost, won = cli("solve winnable lost --json won --nodes 20000").rows
    [unknown] = cli("solve dealt --nodes 1 --json").rows
    assert winnable.keys() == {"file", "verdict", "moves", "nodes", "seconds"}
    assert (winnable["file"], winnable["verdict"]) == ("winnable", "winnable")
    assert WINNABLE.after_line(moves(" ".join(winnable["moves"]))).is_won
    others = [(row["verdict"], row["moves"]) for row in (lost, won, unknown)]
    assert others == [("lost", []), ("winnable", []), ("unknown", [])]


def test_jobs_change_neither_the_order_nor_the_answers(cli):
    def answers(jobs):
        rows = cli(f"solve --variant streets --deal 1-4 --nodes 300 --jobs {jobs} --json").rows
        return [(row["deal"], row["verdict"], row["moves"], row["nodes"]) for row in rows]

    alone = answers(1)
    assert [answer[0] for answer in alone] == ["1", "2", "3", "4"]
    assert answers(3) == alone


def test_large_deal_number_is_text_in_json(cli):
    [row] = cli(f"solve --variant maria --deal {10**20} --seconds 0.001 --json").rows
    assert row["deal"] == str(10**20)


def test_dash_reads_standard_input_once_however_often_it_is_named(cli):
    rows = cli("solve - lost - --json", stdin=write_position(WINNABLE).encode("utf-16")).rows
    assert [(row["file"], row["verdict"]) for row in rows] == [
        ("-", "winnable"),
        ("lost", "lost"),
        ("-", "winnable"),
    ]


def test_file_named_like_a_flag_can_follow_two_dashes(cli, tmp_path):
    save(tmp_path, **{"-x": WINNABLE})
    assert cli("solve --json -- -x").rows[0]["file"] == "-x"


def test_one_position_gets_its_line_and_several_get_a_count(cli):
    head, *line = cli("solve winnable").out.splitlines()
    line = moves(" ".join(line))
    assert head.startswith(f"winnable: winnable in {len(line)} moves (")
    assert WINNABLE.after_line(line).is_won
    assert re.sub(r"( in \d+ moves)? \(.*\)", "", cli("solve winnable lost").out).splitlines() == [
        "winnable: winnable",
        "lost: lost",
        "1 winnable, 1 lost, 0 unknown",
    ]


@pytest.mark.parametrize(
    "position", [deal(STREETS, 1), table("1: (3D) 7D", "emperor", rest="waste")], ids=["?", "(?)"]
)
def test_observation_is_refused_by_name_before_any_answer(cli, tmp_path, position):
    save(tmp_path, copied=Observation(position).position)
    assert "copied: this is an observation" in cli("solve winnable copied").complaint


def test_method_chooses_between_the_search_and_the_prover(cli, tmp_path):
    save(tmp_path, blocked=weak_position(FORTY_THIEVES, 500_020, stock=32))

    def verdicts(options):
        rows = cli(f"solve blocked winnable --nodes 900000 --json {options}").rows
        return [row["verdict"] for row in rows]

    assert verdicts("") == ["lost", "winnable"]
    assert verdicts("--method search") == ["unknown", "winnable"]
    assert verdicts("--method proof") == ["lost", "unknown"]


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("--variant streets --deal 1 --nodes 1", "More --nodes may tell."),
        ("--variant streets --deal 1 --nodes 1 --method search", "More --nodes may tell."),
        ("--variant streets --deal 1 --nodes 1 --method proof", "More --nodes may tell."),
        ("--variant streets --deal 1 --seconds 1e-9", "More --seconds may tell."),
        ("winnable --seconds 600 --method proof", "Without --method, a search may tell."),
        ("--variant zebra --deal 1 --seconds 1e-9 --method proof", "a search may tell."),
    ],
)
def test_more_budget_is_advised_only_where_it_could_help(cli, words, advice):
    assert cli(f"solve {words}").out.endswith(f"{advice}\n")


def test_rules_file_that_cannot_be_reached_is_not_called_an_unknown_variant(cli):
    complaint = cli("solve --variant won/rules --deal 1").complaint
    assert "won/rules: " in complaint and "not a variant" not in complaint
