"""The number of lines of a fixed length: any change to the rules changes these."""

import pytest

from streets_qt.engine import VARIANTS, deal
from tests.tables import table

# Runs of each kind, an empty column, cards to lift and take back, and the stock nearly out.
LATE = """
foundations: KC 8C KS 6S KH 7H KD 9D
stock: QD
waste: KC KS QS KH JD 9S
1: KD QC JC TC
2: QH JS TH 9C
3: JH
4: TD 9H 8H
5: TS 8S
6: 7S
"""


def count_lines(position, length):
    moves = position.legal_moves()
    if length == 1:
        return len(moves)
    return sum(count_lines(position.after(move), length - 1) for move in moves)


@pytest.mark.parametrize(
    ("name", "from_deal_2", "from_late_position"),
    [
        ("streets", 861, 4238),
        ("forty-thieves", 40, 1097),
        ("josephine", 40, 1902),
        ("limited", 109, 2271),
        ("maria", 390, 727),
        ("number-ten", 1549, 2028),
        ("rank-and-file", 1359, 2028),
        ("emperor", 861, 4238),
        ("indian", 547, 1309),
        ("forty-and-eight", 5, 356),
    ],
)
def test_lines_of_a_fixed_length_are_as_many_as_ever(name, from_deal_2, from_late_position):
    assert count_lines(deal(VARIANTS[name], 2), 4) == from_deal_2
    assert count_lines(table(LATE, name), 2) == from_late_position


@pytest.mark.parametrize(
    ("name", "number", "lines"),
    [
        ("klondike", 1, 1750),
        ("klondike", 617, 23),
        ("klondike-by-threes", 1, 1867),
        ("klondike-by-threes", 617, 123),
    ],
)
def test_klondike_has_as_many_lines_of_six_moves_as_a_separate_program_counted(name, number, lines):
    assert count_lines(deal(VARIANTS[name], number), 6) == lines


@pytest.mark.slow
def test_lines_by_threes_are_counted_into_the_second_pass():
    assert count_lines(deal(VARIANTS["klondike-by-threes"], 31999), 11) == 17738
