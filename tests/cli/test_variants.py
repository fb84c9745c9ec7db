from pathlib import Path

from streets_qt.engine import VARIANTS, Move, read_position
from streets_qt.engine.text.house_rules import house_rules
from tests.records import keep, lost


def test_variants_are_listed_with_their_options(cli):
    assert [row["name"] for row in cli("variants --json").rows] == list(VARIANTS)
    assert "columns=12 depth=3" in cli("variants").out


def test_file_of_house_rules_stands_for_a_variant(cli):
    Path("small.toml").write_text('based_on = "streets"\ndecks = 1\ndepth = 2\n')
    text = cli("deal --variant small.toml --deal 1").out
    assert text.startswith("variant: house\nrules: decks=1 depth=2 building=other-colour take_back")
    [row] = cli("solve --variant small.toml --deal 1 --nodes 50000 --json").rows
    assert read_position(text).after_line(map(Move.parse, row["moves"])).is_won
    [chance] = cli("chance - --json", text.encode()).rows
    assert chance["calibrated"] and 0 < chance["chance"] < 1


def test_bad_file_of_house_rules_is_named_with_its_fault(cli):
    Path("bad.toml").write_text("columns = 17")
    assert "bad.toml: columns cannot be '17'" in cli("deal --variant bad.toml --deal 1").complaint
    assert "gone.toml: " in cli("deal --variant gone.toml --deal 1").complaint


def test_house_rules_have_statistics_of_their_own_whatever_their_title(cli):
    Path("nine.toml").write_text("columns = 9")
    nine, eight = (house_rules({"columns": n}, "Ours") for n in (9, 8))
    keep(Path("data"), lost(nine), lost(house_rules({"columns": 9}, "Ours")), lost(eight))
    [figures] = cli("stats --data-dir data --json").rows
    played = {name: own["played"] for name, own in figures.items() if own["played"]}
    assert played == {"house columns=9": 2, "house columns=8": 1}
    assert list(cli("stats --data-dir data --variant nine.toml --json").rows[0]) == [nine.name]
    assert "Ours (columns=8)" in cli("stats --data-dir data").out
