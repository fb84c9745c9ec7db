"""PySolFC's board text and Solvitaire's JSON.

In `boards`, each `.board` is what PySolFC 3.6.1 exports for that deal, each `.txt` is what its
library pysol-cards prints, and each `.json` is Solvitaire's `--random 1 --deal-only`, respaced.
"""

import json
from pathlib import Path

import pytest

from streets_qt.engine import (
    STREETS,
    VARIANTS,
    Move,
    PositionError,
    deal,
    read_position,
    write_position,
)
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.engine.text.other_programs import board_lines
from streets_qt.engine.text.reader import Reader
from tests.tables import LATE_GAME, pile_text

BOARDS = Path(__file__).parent / "boards"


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
    assert Reader(board_lines(text, STREETS)).position().variant.name == "limited"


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
        ('{"tableau piles": [], "foundations": [["AS"], 2]}', "must be a list of cards"),
        ('{"tableau piles": [], "cells": ["AS"]}', "'cells' is not a pile"),
    ],
    ids=range(6),
)
def test_faulty_json_is_refused_for_its_cause(board, cause):
    with pytest.raises(PositionError, match=cause):
        read_position(f"variant: streets\n{board}")


def test_an_empty_column_of_pysols_keeps_its_place_and_the_variant():
    lines = as_pysol(deal(STREETS, 1)).splitlines()
    lines[0], lines[3] = f"{lines[0]} {lines[3]}", ""
    position = Reader(board_lines("\n".join(lines), STREETS)).position()
    assert position.variant == STREETS
    assert [len(cards) for cards in position.columns] == [4, 4, 0, *[4] * 7]


def printed_by_solvitaire(position):
    """As with `--deal-only`: an empty pile is "", and each foundation is a pile."""

    def column(cards, hidden):
        return ["##"] * hidden + names(cards[hidden:]) or ""

    piles = {
        "tableau piles": list(map(column, position.columns, position.face_down)),
        "foundations": [names(pile) or "" for pile in position.foundations],
        "stock": names(position.stock) or "",
        "waste": names(position.waste) or "",
    }
    return json.dumps(piles, indent=4)


@pytest.mark.parametrize("name", ["forty-thieves", "fortunes-favor", "deuces"])
def test_deal_that_solvitaire_prints_is_read(name):
    dealt = deal(VARIANTS[name], 5)
    text = f"variant: {name}\n{printed_by_solvitaire(dealt)}"
    assert write_position(read_position(text)) == write_position(dealt)


def test_solvitaires_empty_piles_and_tall_foundations_are_read():
    late = LATE_GAME.replace("2: KH", "2:").replace("7: KH", "7: KH KH")
    text = f"variant: streets\n{printed_by_solvitaire(read_position(late))}"
    assert write_position(read_position(text)) == late


def test_solvitaires_hidden_cards_make_an_observation_whose_stock_is_known():
    dealt = deal(VARIANTS["emperor"], 1)
    position = read_position(f"variant: emperor\n{printed_by_solvitaire(dealt)}")
    assert (len(position.unknown), pile_text(position, 1)) == (30, "(?) (?) (?) 7D")
    assert names(position.stock) == names(dealt.stock)


def test_aces_that_solvitaire_puts_out_by_itself_need_not_be_listed():
    dealt = deal(VARIANTS["fortunes-favor"], 5)
    board = json.loads(as_solvitaire(dealt))
    del board["foundations"]
    text = f"variant: fortunes-favor\n{json.dumps(board)}"
    assert write_position(read_position(text)) == write_position(dealt)


@each_program
def test_house_rules_above_a_board_and_moves_below_it_are_read(write):
    dealt = deal(house_rules({"columns": 5, "passes": 2}), 5)
    text = f"variant: house\nrules: columns=5 passes=2\n{write(dealt)}\nmoves: d"
    assert write_position(read_position(text)) == write_position(dealt.after(Move.parse("d")))


def test_board_without_a_variant_gets_one_with_as_many_cards():
    text = printed_by_solvitaire(deal(VARIANTS["fortunes-favor"], 5))
    assert Reader(board_lines(text, STREETS)).draft.variant.name == "fortunes-favor"


@pytest.mark.parametrize("path", sorted(BOARDS.glob("*[0-9].*")), ids=lambda path: path.name)
def test_board_that_pysolfc_wrote_is_our_deal_of_that_number_and_shows_its_variant(path):
    name, _, number = path.stem.rpartition("-")
    dealt = write_position(deal(VARIANTS[name], int(number)))
    assert write_position(read_position(f"variant: {name}\n{path.read_text()}")) == dealt
    assert write_position(Reader(board_lines(path.read_text(), STREETS)).position()) == dealt


def test_board_with_no_heading_keeps_an_empty_column_and_names_a_fault_by_its_line():
    first, second, *rest = (BOARDS / "castles-in-spain-1.board").read_text().splitlines()
    cards = first.replace("<", "").replace(">", "")
    lines = ["My game", "variant: castles-in-spain", f"{second} {cards}", "", *rest]
    position = read_position("\n".join(lines))
    assert [len(cards) for cards in position.columns] == [8, 0, *[4] * 11]
    lines[2] += " 1X"
    with pytest.raises(PositionError, match=r"^line 3: '1X' is not a card$"):
        read_position("\n".join(lines))


def test_klondike_that_solvitaire_printed_has_its_longest_column_last():
    position = read_position(f"variant: klondike\n{(BOARDS / 'klondike.json').read_text()}")
    assert [pile_text(position, n) for n in (1, 2, 7)] == ["9D", "(?) AS", "(?) " * 6 + "JD"]
    assert pile_text(position.after(Move.parse("d")), "waste") == "TS"


def test_castle_that_solvitaire_printed_has_its_aces_home_and_no_stock():
    text = (BOARDS / "beleaguered-castle.json").read_text()
    position = Reader(board_lines(text, STREETS)).position()
    assert (position.variant.name, position.stock) == ("beleaguered-castle", ())
    assert pile_text(position, "foundations") == "AC AS AH AD"
    assert pile_text(position, 1) == "KS 5C 7D 9S TD 8D"


@pytest.mark.parametrize("way", [1, -1], ids=["shortest first", "longest first"])
@pytest.mark.parametrize("name", ["klondike-by-threes", "saratoga"])
def test_solvitaires_steps_are_read_from_either_end(name, way):
    position = deal(VARIANTS[name], 1).after_line(map(Move.parse, ["7-f", "d"]))
    board = json.loads(as_solvitaire(position))
    board["tableau piles"] = board["tableau piles"][::way]
    text = f"variant: {name}\n{json.dumps(board)}"
    assert write_position(read_position(text)) == write_position(position)
