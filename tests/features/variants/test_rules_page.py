import re
from dataclasses import replace
from pathlib import Path

import pytest

from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS
from streets_qt.engine.options import OPTIONS
from streets_qt.engine.text.house_rules import house_rules, rules_line
from streets_qt.engine.variants import AutoLift, Scoring
from streets_qt.features.variants.difficulty import DealCounts
from streets_qt.features.variants.tips import Tips
from streets_qt.features.variants.words import difference, how_scored, sections, winnable_share
from streets_qt.model.settings import scoring_key
from tests.tables import TUNED


def page(variant):
    return " ".join(sections(variant).values())


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"decks": 3}, "156 cards home to the 12 foundations"),
        ({"columns": 11}, "leaves 60 card"),
        ({"depth": 5}, "gets 5 card"),
        ({"face_down": 2}, "2 rows face down"),
        ({"building": "other-colour"}, "in alternate colours"),
        ({"building": "other-suit"}, "in any other suit"),
        ({"runs": "all"}, "move whole"),
        ({"spaces": "kings"}, "Only a king may fill"),
        ({"passes": 3}, "You have 3 pass"),
        ({"base": "2"}, "from 2 to ace"),
        ({"bases_out": True}, "leaves 56 card"),
        ({"take_back": True}, "can come back"),
        ({"layout": "steps"}, "The first column gets 4 card"),
        ({"layout": "steps", "face_down": 6}, "up to 6 card"),
        ({"draw": 3}, "A draw turns 3 card"),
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
    ("counts", "bounds"),
    [((300, 150, 50), "55 to 74%"), ((490, 0, 10), "at least 96%"), ((1, 0, 29), "not known")],
)
def test_bounds_count_open_deals_both_ways_and_allow_for_chance(monkeypatch, counts, bounds):
    counter = "streets_qt.features.variants.words.deal_counts"
    monkeypatch.setattr(counter, lambda _: DealCounts(*counts))
    assert bounds in winnable_share(STREETS)


def test_every_variant_has_been_counted():
    assert all(map(winnable_share, VARIANTS.values()))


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


def everything_said(variant):
    scorings = (how_scored(variant, scoring) for scoring in Scoring)
    headings = sections(variant)
    return " ".join(
        [difference(variant), *headings, page(variant), *scorings, *Tips().tips(variant)]
    )


def test_a_game_with_no_stock_never_speaks_of_one(qapp):
    dealt_out = {"columns": 13, "depth": 8, "passes": 3, "draw": 3, "take_back": True}
    rules = [house_rules(dealt_out | {"spaces": each}) for each in OPTIONS["spaces"].values]
    for variant in (*rules, *(each for each in VARIANTS.values() if not each.stock_size)):
        assert not re.search(r"stock|waste|draw|\bpass", everything_said(variant)), variant.name


@pytest.mark.parametrize(
    ("options", "untrue"),
    [
        ({"layout": "steps", "face_down": 2}, "Each column gets|row.s. face down"),
        ({"spaces": "kings"}, "Fill it|takes any card"),
        ({"passes": "unlimited"}, "last pass"),
        ({"passes": "unlimited", "draw": 3}, "Every card of the waste comes round"),
        ({"depth": 1, "face_down": "all"}, "turns a card up|Turning up"),
        ({"decks": 1, "take_back": True}, "missing step"),
        ({"passes": 4, "draw": 3}, "further pass costs"),
    ],
)
def test_page_says_nothing_that_its_rules_make_untrue(qapp, options, untrue):
    assert not re.search(untrue, everything_said(house_rules(options)))


def test_page_explains_the_scoring_that_the_player_has_chosen(player):
    player.deal(VARIANTS["klondike-by-threes"], 1)
    player.press("F1")
    assert "each further pass costs 20." in player.dialog.page.toPlainText()
    player.press("Esc")
    player.settings.set(scoring_key(player.model.variant), Scoring.VEGAS)
    player.press("F1")
    assert "A game costs $52" in player.dialog.page.toPlainText()
