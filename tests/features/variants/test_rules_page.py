from dataclasses import replace
from pathlib import Path

import pytest

from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS
from streets_qt.engine.options import OPTIONS
from streets_qt.engine.text.house_rules import house_rules, rules_line
from streets_qt.engine.variants import AutoLift
from streets_qt.features.variants.difficulty import DealCounts
from streets_qt.features.variants.tips import Tips
from streets_qt.features.variants.words import difference, sections, winnable_share
from tests.tables import TUNED


def page(variant):
    return " ".join(sections(variant).values())


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"decks": 3}, "156 cards home to the 12 foundations"),
        ({"columns": 11}, "leaves 60 card"),
        ({"depth": 5}, "gets 5 card"),
        ({"face_down": 2}, "2 row(s) face down"),
        ({"building": "other-colour"}, "in alternate colours"),
        ({"building": "other-suit"}, "in any other suit"),
        ({"runs": "all"}, "move whole"),
        ({"spaces": "kings"}, "Only a king may fill"),
        ({"passes": 3}, "You have 3 pass"),
        ({"base": "2"}, "from 2 to ace"),
        ({"bases_out": True}, "leaves 56 card"),
        ({"take_back": True}, "can come back"),
    ],
)
def test_page_follows_the_options(qapp, change, words):
    assert words not in page(FORTY_THIEVES)
    assert words in page(house_rules(change))


def test_each_value_of_each_option_has_words_of_its_own(qapp):
    for option in OPTIONS:
        values = OPTIONS[option].values
        start = {"columns": 4, "depth": 9 if option == "face_down" else 3}
        rules = [house_rules(start | {option: value}) for value in values]
        assert len(set(map(page, rules))) == len(values), option
        assert len({difference(each) for each in rules}) == len(values), option


def test_page_tells_which_cards_go_home_by_themselves(qapp):
    assert "Every playable card" not in page(FORTY_THIEVES)
    assert "Every playable card" in page(replace(FORTY_THIEVES, auto_lift=AutoLift.ALL))


def test_tuned_variants_have_advice_of_their_own_and_all_have_some(qapp):
    assert len({next(Tips().tips(variant)) for variant in TUNED}) == len(TUNED)
    assert all(list(Tips().tips(variant)) for variant in VARIANTS.values())


@pytest.mark.parametrize(
    ("counts", "bounds"), [((300, 150, 50), "55 to 74%"), ((490, 0, 10), "at least 96%")]
)
def test_bounds_count_open_deals_both_ways_and_allow_for_chance(monkeypatch, counts, bounds):
    counter = "streets_qt.features.variants.words.deal_counts"
    monkeypatch.setattr(counter, lambda _: DealCounts(*counts))
    assert bounds in winnable_share(STREETS)


def test_variant_that_was_not_counted_claims_nothing():
    assert winnable_share(house_rules({})) == ""


def test_f1_shows_the_rules_of_the_variant_on_the_table(player):
    player.deal(VARIANTS["indian"], 1)
    player.press("F1")
    text = player.dialog.page.toPlainText()
    assert "The deal lays 1 row" in text
    assert "six places to land" in text


def test_manual_has_each_variants_row():
    manual = (Path(__file__).parents[3] / "docs/variants.md").read_text(encoding="utf-8")
    for v in VARIANTS.values():
        others = ", ".join(v.also_called)
        assert f"| {v.title} | `{v.name}` | {rules_line(v)} | {others} |" in manual
