import pytest

from streets_qt.engine import STREETS, VARIANTS, deal
from streets_qt.engine.deals import read_deal_number
from streets_qt.engine.variants import AutoLift, find_variant
from tests.tables import holds_every_card_once, pile_text


@pytest.mark.parametrize(
    ("number", "first_column", "last_column", "next_cards"),
    [
        (1, "3D AS KD 7D", "JD 4H 8S 2S", "3S 9C 7D 4S"),
        (31999, "3D 5S 2H 8D", "AC JC TD 9S", "9H 2D 3H 5H"),
        (32000, "KH 3C 7C 7H", "6C 4C 2H JH", "5H JD 4S 8C"),
        (10**20, "2C QS 3H QH", "6S 8H 2C JD", "8S TS TC 2D"),
    ],
)
def test_a_number_gives_the_same_cards_for_ever(number, first_column, last_column, next_cards):
    position = deal(STREETS, number)
    assert (pile_text(position, 1), pile_text(position, 10)) == (first_column, last_column)
    assert pile_text(position, "stock").startswith(next_cards)


@pytest.mark.parametrize(
    ("name", "columns", "first_column", "stock"),
    [
        ("streets", 10, "3D AS KD 7D", 64),
        ("forty-thieves", 10, "3D AS KD 7D", 64),
        ("josephine", 10, "3D AS KD 7D", 64),
        ("limited", 12, "3D 6C AC", 68),
        ("maria", 9, "3D JD QC AD", 68),
        ("number-ten", 10, "(3D) (AS) KD 7D", 64),
        ("rank-and-file", 10, "(3D) (AS) (KD) 7D", 64),
        ("emperor", 10, "(3D) (AS) (KD) 7D", 64),
        ("indian", 10, "(3D) AS KD", 74),
        ("forty-and-eight", 8, "3D 8D 4C AC", 72),
    ],
)
def test_each_variant_is_laid_out_with_nothing_drawn_or_lifted(name, columns, first_column, stock):
    position = deal(VARIANTS[name], 1)
    assert (len(position.columns), len(position.stock)) == (columns, stock)
    assert pile_text(position, 1) == first_column
    assert (position.waste, position.cards_home) == ((), 0)
    assert holds_every_card_once(position)


def test_streets_starts_on_every_playable_card_and_the_others_on_safe():
    settings = {name: variant.auto_lift for name, variant in VARIANTS.items()}
    assert settings == dict.fromkeys(VARIANTS, AutoLift.SAFE) | {"streets": AutoLift.ALL}


@pytest.mark.parametrize("number", [0, -1, 10**20 + 1])
def test_number_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match=r"from 1 to 10\^20"):
        deal(STREETS, number)


def test_fraction_is_not_a_deal_number():
    with pytest.raises(TypeError):
        deal(STREETS, 40000.5)


@pytest.mark.parametrize("typed", ["1234567", " #1234567 ", "1,234,567", "1.234.567", "1 234 567"])
def test_typed_number_may_have_its_digits_grouped(typed):
    assert read_deal_number(typed) == 1234567


@pytest.mark.parametrize(
    "typed", ["", "0", "1.5", "1e3", "12,34", "²", str(10**20 + 1), "9" * 5000]
)
def test_typed_number_that_is_no_deal_is_refused(typed):
    with pytest.raises(ValueError, match=r"from 1 to 10\^20"):
        read_deal_number(typed)


def test_pysolfcs_ms_number_is_read_where_it_gives_our_cards_and_refused_by_name_elsewhere():
    assert [read_deal_number(typed) for typed in ("#ms123", "MS31999")] == [123, 31999]
    with pytest.raises(ValueError, match="'ms' deals from 32000 up"):
        read_deal_number("#ms32000")


def test_variant_is_found_by_its_name_or_its_title():
    for variant in VARIANTS.values():
        assert find_variant(variant.name.upper()) is find_variant(variant.title) is variant
    assert find_variant("Rank & File").name == "rank-and-file"
    assert find_variant("8x8").name == "8-x-8"
    assert find_variant("klondike draw 3").name == "klondike-by-threes"
    assert find_variant("spider") is None


@pytest.mark.parametrize(
    ("number", "first_column", "last_column", "next_cards"),
    [
        (1, "QH", "(JD) (7C) (5S) (3H) (9D) (JS) AS", "4H AC 4D 7S"),
        (617, "3C", "(7D) (2D) (AC) (KH) (3H) (6S) 8D", "8S 7H 4D JS"),
        (32000, "QS", "(7S) (3D) (5S) (2S) (8S) (TS) 9H", "AD QH TC 4C"),
    ],
)
def test_klondike_is_dealt_as_in_pysolfc(number, first_column, last_column, next_cards):
    position = deal(VARIANTS["klondike"], number)
    assert (pile_text(position, 1), pile_text(position, 7)) == (first_column, last_column)
    assert pile_text(position, "stock").startswith(next_cards)
    assert (position.face_down, len(position.stock), position.waste) == (tuple(range(7)), 24, ())
