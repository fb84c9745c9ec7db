import pytest

from streets_qt.engine import VARIANTS, deal, write_position


@pytest.mark.parametrize(("name", "number"), [("streets", 1), ("forty-and-eight", 10**20)])
def test_position_is_printed_as_dealt_and_nothing_else(cli, name, number):
    text = write_position(deal(VARIANTS[name], number))
    assert cli(f"deal --variant {name} --deal {number}") == (0, text, "")


def test_variant_and_number_may_be_typed_as_people_write_them(cli):
    typed = cli("deal --deal 1,000,000 --variant 'Forty Thieves'")
    assert typed.out == write_position(deal(VARIANTS["forty-thieves"], 10**6))
