from dataclasses import replace

import pytest

from streets_qt.engine import STREETS, Move, lifts, read_position
from streets_qt.engine.game import Game
from streets_qt.engine.lifts import lifts_safely, playable_lifts
from streets_qt.engine.moves import WASTE
from streets_qt.engine.options import Spaces
from streets_qt.engine.stuck import is_stuck
from streets_qt.engine.variants import AutoLift
from tests.engine.mixes import add_a_rule, each_share, small_mixes
from tests.engine.small_games import as_position, gets_further, moves, reach, small_tables
from tests.shared_data import shared_rows
from tests.tables import play, table

# Every black four can go home, so by the one-deck rule nothing needs the 5♥. But the 4♠ must come
# back onto it, to take the 3♦ off the 2♦.
NEEDED_BY_A_TAKE_BACK = """
foundations: KC KC KS 4S KH 4H KD AD
waste: KS QS JS TS 9S 8S 7S 6S 5S QH JH TH 8H 7H 6H 5D 4D 2D 3D
1: KH 5H / 2: 6D / 3: 7D / 4: 8D / 5: 9D / 6: TD / 7: JD / 8: QD / 9: KD / 10: 9H
"""


def safe_lifts(position):
    return [str(card) for card, move in playable_lifts(position) if lifts_safely(position, move)]


@pytest.mark.parametrize(
    ("variant", "foundations", "is_safe"),
    [
        ("forty-thieves", "4H 4H", True),
        ("forty-thieves", "KC KC KS KS 4H 3H KD KD", False),
        ("streets", "3C 3C 3S 3S 4H 4H 2D 2D", True),
        ("streets", "3C 3C 3S 3S 4H 3H 2D 2D", False),
        ("streets", "KC 2C 3S 3S 4H 4H 2D 2D", False),
        ("streets", "3C 3C 3S 3S 4H 4H KD AD", False),
        ("indian", "3C 3C 3S 3S 4H 4H 3D 3D", True),
        ("indian", "3C 3C 3S 3S 4H 4H 3D 2D", False),
    ],
)
def test_lift_is_safe_when_its_twin_and_all_that_could_lie_on_it_have_spots(
    variant, foundations, is_safe
):
    assert safe_lifts(table(f"foundations: {foundations} / 1: 5H", variant)) == ["5H"] * is_safe


def test_card_that_a_take_back_needs_is_not_safe_and_lifting_it_loses():
    position = table(NEEDED_BY_A_TAKE_BACK)
    assert play(Game.begin(position, AutoLift.SAFE), "4S-1 w-1", AutoLift.SAFE).position.is_won
    assert is_stuck(Game.begin(position, AutoLift.ALL).position)


def test_trap_in_the_conformance_data_is_not_sprung():
    position = read_position(shared_rows("verdicts.jsonl")[-1]["position"])
    assert Move.parse("1-f") in position.legal_moves()
    assert safe_lifts(position) == []


def safe_lifts_tried(variant):
    """Each small table with a safe lift, and whether a plain search gets further without it."""
    for start in small_tables(variant, 200, cards=16):
        position = as_position(variant, start)
        for _, move in playable_lifts(position):
            if lifts_safely(position, move):
                lifted = _after_lift(variant, start, move)
                tables, is_all = reach(variant, lifted)
                if is_all:
                    progress = {each.progress for each in tables}
                    yield start, gets_further(reach(variant, start)[0], progress)


def _after_lift(variant, start, move):
    """Of the ways for twins to go home, the one that takes a card from that pile."""

    def is_from_the_pile(after):
        if move.source == WASTE:
            return after.waste != start.waste
        column = start.columns[move.source.slot]
        return after.columns.count(column) < start.columns.count(column)

    return next(after for face, after in moves(variant, start) if face and is_from_the_pile(after))


@each_share
def test_plain_search_gets_no_further_by_keeping_a_safe_card_down(share):
    tried = [(mix, *each) for mix in small_mixes()[share] for each in safe_lifts_tried(mix)]
    assert len(tried) > 30
    assert [(mix.name, start) for mix, start, is_unsafe in tried if is_unsafe] == []


@pytest.mark.parametrize(
    ("condition", "answer"), [("may_hold_a_space", False), ("is_safe_card", True)]
)
def test_plain_search_shows_that_a_safe_lift_needs_each_condition(condition, answer, monkeypatch):
    monkeypatch.setattr(lifts, condition, lambda *_: answer)
    automatic = (mix for mix in small_mixes() if mix.spaces is Spaces.AUTOMATIC)
    assert any(is_unsafe for mix in automatic for _, is_unsafe in safe_lifts_tried(mix))


def test_no_lift_is_safe_under_a_rule_that_the_argument_does_not_cover(monkeypatch):
    position = table("1: AH")
    assert safe_lifts(position) == ["AH"]
    add_a_rule(monkeypatch)
    assert safe_lifts(replace(position, variant=replace(STREETS, name="with-a-new-rule"))) == []
