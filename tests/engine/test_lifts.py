import random
from dataclasses import replace

import pytest

from streets_qt.engine import STREETS, Move, read_position
from streets_qt.engine.actions import is_stuck
from streets_qt.engine.game import Game
from streets_qt.engine.lifts import lifts_safely, playable_lifts
from streets_qt.engine.variants import AutoLift
from tests.engine.small_games import (
    MIXES,
    add_a_rule,
    as_card,
    as_position,
    can_be_won,
    each_of,
    hard_tables,
    moves,
)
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


@each_of(MIXES)
def test_lift_that_loses_a_small_game_is_never_called_safe(variant):
    def losing_lifts(table):
        """The cards that lose by each way that they can go home."""
        lifts = [(card, after) for card, after in moves(variant, table) if card]
        is_lost = [(card, can_be_won(variant, after, most=40) is False) for card, after in lifts]
        losing = [card for card, loses in is_lost if loses and (card, False) not in is_lost]
        return losing if losing and can_be_won(variant, table) else []

    for trap in hard_tables(variant, random.Random(variant.name), losing_lifts, how_many=15):
        losing = {str(as_card(variant, face)) for face in losing_lifts(trap)}
        assert losing.isdisjoint(safe_lifts(as_position(variant, trap))), trap


def test_no_lift_is_safe_under_a_rule_that_the_argument_does_not_cover(monkeypatch):
    position = table("1: AH")
    assert safe_lifts(position) == ["AH"]
    add_a_rule(monkeypatch)
    assert safe_lifts(replace(position, variant=replace(STREETS, name="with-a-new-rule"))) == []
