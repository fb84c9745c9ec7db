"""PySolFC's board text and Solvitaire's JSON."""

import json

import pytest

from streets_qt.engine import STREETS, VARIANTS, PositionError, deal, read_position, write_position
from streets_qt.engine.text.other_programs import as_position_text
from tests.tables import LATE_GAME


def names(cards):
    return [str(card).replace("T", "10") for card in cards]


def as_pysol(position):
    def column(cards, hidden):
        return " ".join(f"<{card}>" if n < hidden else str(card) for n, card in enumerate(cards))

    talon = " ".join(map(str, reversed(position.stock)))
    return "\n".join([f"Talon: {talon}", *map(column, position.columns, position.face_down), ""])


def as_solvitaire(position):
    def column(cards, hidden):
        return [name.lower() if n < hidden else name for n, name in enumerate(names(cards))]

    piles = {
        "tableau piles": list(map(column, position.columns, position.face_down)),
        "stock": names(position.stock),
        "waste": names(position.waste),
        "foundations": names(card for pile in position.foundations for card in pile),
    }
    return json.dumps(piles, indent=1)


each_program = pytest.mark.parametrize("write", [as_pysol, as_solvitaire])


@each_program
@pytest.mark.parametrize("name", ["streets", "limited", "emperor"])
def test_a_deal_is_read_under_a_line_that_names_its_variant(write, name):
    dealt = deal(VARIANTS[name], 5)
    text = f"variant: {name}\n{write(dealt)}".replace("\n", "\r\n")
    assert write_position(read_position(text)) == write_position(dealt)


def test_solvitaires_waste_and_whole_foundations_are_read():
    text = f"variant: streets\n{as_solvitaire(read_position(LATE_GAME))}"
    assert write_position(read_position(text)) == LATE_GAME


@each_program
def test_the_variant_is_never_guessed_unless_the_player_is_there_to_see_it(write):
    text = write(deal(VARIANTS["limited"], 5))
    with pytest.raises(PositionError, match="names no variant"):
        read_position(text)
    assert read_position(as_position_text(text, STREETS).text).variant.name == "limited"


def test_a_fault_in_pysols_text_is_named_with_its_own_line():
    lines = ["variant: streets", *as_pysol(deal(STREETS, 1)).splitlines()]
    lines[4] += " 1X"
    with pytest.raises(PositionError, match="line 5: '1X'"):
        read_position("\n".join(lines))


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ('{"tableau piles": [["AS"],', "line 2: the JSON breaks off"),
        ('{"tableau piles": [[1]]}', "must be a list of cards"),
        ('{"tableau piles": "AS"}', "must be a list of cards"),
        ('{"tableau piles": ' + "[" * 100_000, "must be a list of cards"),
    ],
    ids=range(4),
)
def test_faulty_json_is_refused_for_its_cause(board, cause):
    with pytest.raises(PositionError, match=cause):
        read_position(f"variant: streets\n{board}")


def test_an_empty_column_of_pysols_keeps_its_place_and_the_variant():
    lines = as_pysol(deal(STREETS, 1)).splitlines()
    lines[0], lines[3] = f"{lines[0]} {lines[3]}", ""
    text = as_position_text("\n".join(lines), STREETS).text
    assert text.startswith("variant: streets\n")
    assert [len(cards) for cards in read_position(text).columns] == [4, 4, 0, *[4] * 7]
