import json

import pytest

from streets_qt.engine import FORTY_THIEVES, VARIANTS, Move, deal, read_position, write_position
from tests.shared_data import shared_rows, shared_text
from tests.tables import pile_text


def test_deals_match_pysolfc():
    for row in shared_rows("deals.jsonl", "family-deals.jsonl", "classic-deals.jsonl"):
        assert write_position(deal(VARIANTS[row["variant"]], int(row["deal"]))) == row["position"]


def test_legal_moves_match_pysolfc():
    for row in shared_rows(
        "legal-moves.jsonl", "family-legal-moves.jsonl", "classic-legal-moves.jsonl"
    ):
        position = deal(VARIANTS[row["variant"]], row["deal"])
        for step in row["steps"]:
            if "legal" in step:
                assert sorted(map(str, position.legal_moves())) == sorted(step["legal"].split())
            position = position.after(Move.parse(step["play"]))
        assert write_position(position) == row["end"]


def test_position_text_is_written_as_it_was_read():
    for row in shared_rows(
        "deals.jsonl", "family-deals.jsonl", "classic-deals.jsonl", "verdicts.jsonl"
    ):
        assert write_position(read_position(row["position"])) == row["position"]


def test_options_match_pysolfc():
    family, classic = (json.loads(shared_text(f"{f}-rules.json")) for f in ("family", "classic"))
    assert VARIANTS.keys() == family.keys() | classic.keys()
    for name, row in (family | classic).items():
        variant = VARIANTS[name]
        assert (variant.title, variant.options) == (
            row["title"],
            FORTY_THIEVES.options | row["options"],
        )
        assert list(variant.also_called) == row.get("also_called", [])


@pytest.mark.parametrize(
    ("name", "variant", "home", "next_card", "first_column"),
    [
        ("forty-thieves", "forty-thieves", "", "7D", "TS 4C 2S 9H"),
        ("fortunes-favor", "fortunes-favor", "AC AS AH AD", "8C", "KH"),
        (
            "klondike",
            "house\nrules: decks=1 columns=7 depth=7 face_down=6",
            "",
            "TS",
            "(?) (?) (?) (?) (?) (?) JD",
        ),
    ],
)
def test_boards_that_solvitaire_printed_are_read(name, variant, home, next_card, first_column):
    position = read_position(f"variant: {variant}\n{shared_text(f'solvitaire-boards/{name}.json')}")
    assert (pile_text(position, "foundations"), pile_text(position, 1)) == (home, first_column)
    assert pile_text(position.after(Move.parse("d")), "waste") == next_card
