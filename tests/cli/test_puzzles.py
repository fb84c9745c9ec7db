import json

from streets_qt.cli import main
from streets_qt.engine import Move, read_position


def test_json_gives_each_puzzle_of_a_variant_with_its_win_and_its_trap(capsys):
    assert main(["puzzles", "--variant", "Forty Thieves", "--json"]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(rows) >= 100 and {row["variant"] for row in rows} == {"forty-thieves"}
    kinds = {"id": str, "position": str, "rating": int, "theme": str, "moves": list, "trap": list}
    kinds |= {"solution": list, "principle": str}
    assert {key: type(rows[0][key]) for key in kinds} == kinds
    position = read_position(rows[0]["position"])
    assert position.after_line(map(Move.parse, rows[0]["moves"])).is_won
    assert rows[0]["moves"][: len(rows[0]["solution"])] == rows[0]["solution"]
    assert Move.parse(rows[0]["trap"][0]) in position.legal_moves()


def test_a_variant_without_puzzles_names_those_that_have_some(capsys):
    assert main(["puzzles", "--variant", "maria"]) == 0
    assert (
        capsys.readouterr().out
        == "Maria has no puzzles. These have: streets, forty-thieves, klondike.\n"
    )
