import tracemalloc

import pytest

from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS, deal, read_position, write_position
from streets_qt.engine.options import OPTIONS
from streets_qt.engine.text.house_rules import (
    house_rules,
    open_rules_file,
    read_rules_file,
    variant_named,
    write_rules_file,
)
from streets_qt.engine.variants import RulesError, find_variant
from tests.tables import holds_every_card_once

THURSDAY = b'title = "Thursday Thieves"\nbased_on = "forty-thieves"\ncolumns = 11\npasses = 2\n'


def test_each_variant_has_rules_of_its_own_and_is_found_by_any_of_its_names():
    assert len({tuple(variant.options.values()) for variant in VARIANTS.values()}) == len(VARIANTS)
    for variant in VARIANTS.values():
        names = (variant.name, variant.title, *variant.also_called)
        assert set(map(find_variant, names)) == {variant}


def test_variant_uses_only_the_options_that_it_changes():
    assert FORTY_THIEVES.uses_only()
    assert STREETS.uses_only("building", "take_back") and not STREETS.uses_only("building")


def test_file_starts_from_a_variant_and_its_position_carries_the_rules():
    thursday = read_rules_file(THURSDAY)
    assert (thursday.title, thursday.differences) == (
        "Thursday Thieves",
        {"columns": 11, "passes": 2},
    )
    text = write_position(deal(thursday, 1))
    assert text.startswith("variant: house\nrules: columns=11 passes=2\npass: 1\n")
    assert (read_position(text).variant, write_position(read_position(text))) == (thursday, text)
    assert read_rules_file(b'based_on = "Streets"').options == STREETS.options


def test_each_value_of_each_option_outlasts_a_file_a_name_and_position_text():
    for option in OPTIONS:
        for value in OPTIONS[option].values:
            rules = house_rules(
                {"columns": 4, "depth": 9 if option == "face_down" else 3, option: value},
                'Ann’s "x" \\ 👨\u200d💻',
            )
            again = read_rules_file(write_rules_file(rules).encode())
            assert (again, again.title, again.options[option]) == (rules, rules.title, value)
            assert variant_named(rules.name) == rules
            position = deal(rules, 1)
            assert holds_every_card_once(position)
            assert write_position(read_position(write_position(position))) == write_position(
                position
            )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("colums = 9", "'colums' is not an option; they are title, based_on, decks, columns"),
        ("face_down = 1\nFace-Down = 2", "face_down is given twice"),
        pytest.param("a" + ".a" * 3000 + " = 1", "'a' is not an option", id="dotted key"),
        pytest.param("columns" + ".a" * 3000 + " = 1", "columns cannot be", id="dotted option"),
        pytest.param("[based_on" + ".a" * 3000 + "]", "based_on is", id="dotted table"),
        pytest.param("columns = 0x" + "f" * 9000, "columns cannot be", id="huge number"),
        ("columns = 17", "columns cannot be '17'; choose from 1–16"),
        ("columns = 9.0", "columns cannot be '9.0'"),
        ("columns = true", "columns cannot be 'true'"),
        ("wrap = 1", "wrap cannot be '1'"),
        ("passes = 0", "passes cannot be '0'; choose from 1–9, unlimited"),
        ("face_down = 4", "face_down, depth: the last card of each column must be face up"),
        ("columns = 15\ndepth = 7", "decks, columns, depth: there are too few cards"),
        ("columns = 13\ndepth = 8\nbases_out = true", "too few cards"),
        ('bases_out = true\nbase = "dealt"', "bases_out, base: the foundations cannot"),
        (
            'take_back = true\nfoundation_building = "other-colour"',
            "take_back, foundation_building: ",
        ),
        ('based_on = "spider"', "based_on is 'spider'"),
        ("title = 3", "title must be text"),
        (f'title = "{"x" * 61}"', "at most 60 characters"),
        (r'title = "a\u0007"', "title must be plain text"),
        ("runs = all", "it is not TOML"),
        ("# nothing", "it has no rules"),
        pytest.param("#" * 20_001, "over 20 kB", id="too large"),
    ],
)
def test_rules_that_make_no_game_are_refused_by_name(text, cause):
    with pytest.raises(RulesError) as refusal:
        read_rules_file(text.encode())
    assert cause in str(refusal.value)


def test_keys_and_values_may_be_typed_in_any_case_and_with_hyphens_or_spaces():
    typed = b'Title = "Mine"\nbased-on = "Maria"\n"Face Down" = 1\nRUNS = "Same Suit"'
    rules = read_rules_file(typed)
    changed = {"columns": 9, "face_down": 1, "building": "other-colour", "runs": "same-suit"}
    assert (rules.title, rules.differences) == ("Mine", changed)


def test_deal_may_take_every_card():
    assert holds_every_card_once(deal(house_rules({"columns": 13, "depth": 8}), 1))


def test_folder_or_missing_file_is_refused(tmp_path):
    with pytest.raises(RulesError, match="not an ordinary file"):
        open_rules_file(tmp_path)
    with pytest.raises(RulesError):
        open_rules_file(tmp_path / "gone.toml")


@pytest.mark.parametrize("part", [".a", ' . "\\""', ".''"])
def test_file_that_is_one_dotted_key_is_refused_in_little_memory(part):
    data = f"a{part * (19_900 // len(part))} = 1".encode()
    tracemalloc.start()
    try:
        with pytest.raises(RulesError, match="'a' is not an option"):
            read_rules_file(data)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()
