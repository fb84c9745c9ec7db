from dataclasses import replace
from pathlib import Path

import pytest

from streets_qt.engine import FORTY_THIEVES, VARIANTS
from streets_qt.engine.variants import AutoLift, Building
from streets_qt.ui.dialogs.rules import Rules, Tips


def page(variant):
    return " ".join(text for section in Rules(variant).sections().values() for text in section)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"columns": 11}, "11 columns of 4 cards, and 60 in the stock"),
        ({"depth": 5}, "10 columns of 5 cards, and 54 in the stock"),
        ({"building": Building.OTHER_COLOUR}, "on the other colour"),
        ({"building": Building.OTHER_SUIT}, "on any other suit"),
        ({"face_down": 2}, "starts with 2 card"),
        ({"runs_move_whole": True}, "moves whole"),
        ({"passes": 3}, "You have 3 pass"),
        ({"takes_back": True}, "can come back"),
        ({"auto_lift": AutoLift.ALL}, "Every playable card"),
    ],
)
def test_page_follows_the_variants_data(qapp, change, words):
    assert words not in page(FORTY_THIEVES)
    assert words in page(replace(FORTY_THIEVES, **change))


def test_each_variant_has_advice_of_its_own_and_a_new_one_has_some(qapp):
    assert len({Tips().tips(variant)[0] for variant in VARIANTS.values()}) == len(VARIANTS)
    assert Tips().tips(replace(FORTY_THIEVES, name="new"))


def test_f1_shows_the_rules_of_the_variant_on_the_table(player):
    player.deal(VARIANTS["indian"], 1)
    player.press("F1")
    text = player.dialog.page.toPlainText()
    assert "Each column starts with 1 card face down." in text
    assert "six places to land" in text


def test_manual_has_each_variants_row():
    manual = (Path(__file__).parents[3] / "docs/variants.md").read_text(encoding="utf-8")
    builds_on = {
        Building.SAME_SUIT: "the same suit",
        Building.OTHER_COLOUR: "the other colour",
        Building.OTHER_SUIT: "any other suit",
    }
    for v in VARIANTS.values():
        whole, back = ("yes" if rule else "no" for rule in (v.runs_move_whole, v.takes_back))
        shape = f"{v.columns} × {v.depth} | {v.face_down} | {builds_on[v.building]}"
        assert f"| {v.title} | `{v.name}` | {shape} | {whole} | {v.passes} | {back} |" in manual
