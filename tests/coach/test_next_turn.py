import pytest

from streets_qt.coach.next_turn import next_hint
from streets_qt.engine import VARIANTS, Move
from streets_qt.engine.game import Game
from streets_qt.engine.variants import AutoLift
from tests.coach.games import second_pass
from tests.solver.examples import VARIANTS_AND_SETTINGS, follow_hint, wins
from tests.tables import faces, moves, table


@pytest.mark.parametrize(("variant", "setting"), VARIANTS_AND_SETTINGS)
def test_following_the_hints_of_a_line_wins(variant, setting):
    opening, line = wins(variant)[1]
    game = Game(opening)
    while not game.position.is_won:
        game, line = follow_hint(game, line, setting)
    assert line == ()


def hint_for(text, line, setting, variant="streets"):
    """The hint's action, the cards that it holds, and the rest of its line, as text."""
    hint = next_hint(table(text, variant), frozenset(), moves(line), setting)
    return str(hint.action), " ".join(sorted(map(str, hint.hold))), " ".join(map(str, hint.rest))


@pytest.mark.parametrize("setting", [AutoLift.ALL, AutoLift.SAFE])
def test_ace_that_is_bared_in_the_middle_of_a_line_is_not_held(setting):
    text = "1: AH 9S / 2: TD / 3: KC 8H"
    assert hint_for(text, "1-2 3-2 1-f d", setting) == ("1-2", "", "3-2 d")


def test_card_goes_home_instead_of_onto_a_safe_card_that_was_not_held():
    text = "foundations: AH AH / 1: KC 2H 9S / 2: TD / 3: KS AC 5D / 4: 6S"
    assert hint_for(text, "1-2 3-4 3-1 d", AutoLift.SAFE) == ("1-2", "", "3-4 3-f d")


def test_unsafe_card_is_not_held_if_the_line_only_lifts_it_later():
    text = "foundations: 4H / 1: KC 5H 9S / 2: TD / 3: KS 8D"
    assert hint_for(text, "1-2 3-2 1-f d", AutoLift.ALL) == ("1-2", "", "3-2 d")


def test_unsafe_card_is_held_if_the_plan_leaves_it_down():
    text = "foundations: 4H / 1: KC 5H 9S / 2: TD"
    assert hint_for(text, "1-2 d", AutoLift.ALL) == ("1-2", "5H", "d")


def test_unsafe_card_is_held_if_the_line_gives_its_spot_to_its_twin():
    text = "foundations: 4H / 1: KC 5H 9S / 2: TD / 3: KS 5H 8D"
    assert hint_for(text, "1-2 3-2 3-f d", AutoLift.ALL) == ("1-2", "5H", "3-2 3-f d")


@pytest.mark.parametrize("setting", AutoLift)
def test_card_is_not_parked_only_to_go_home(setting):
    text = "foundations: 3D / 1: KC 9S 4D / 2: TD"
    assert hint_for(text, "1-3 1-2 3-f d", setting) == ("1-f", "", "1-2 d")


def test_card_is_not_sent_home_only_to_be_taken_back():
    text = "foundations: 4H / 1: KC 5H / 2: 6S / waste: 4C"
    assert hint_for(text, "1-f 5H-2 w-2 d", AutoLift.OFF) == ("1-2", "", "w-2 d")


def test_card_goes_home_and_back_when_it_has_nowhere_else_to_wait():
    text = "foundations: 4H / 1: 6S 9D 5H / 2: TS / waste: 4C"
    assert hint_for(text, "1-f 1-2 5H-1 w-1 d", AutoLift.OFF) == ("1-f", "", "1-2 5H-1 w-1 d")


def test_plan_holds_no_card_that_only_its_last_move_makes_playable():
    text = "foundations: 4H / 1: (KC) 5H / 2: 6H"
    assert hint_for(text, "1-f", AutoLift.ALL, "emperor") == ("1-f", "", "")


@pytest.mark.parametrize("hidden", ["KC", "2H", "AS", "9C"])
def test_hint_of_a_plan_is_the_same_whatever_a_lift_turns_up(hidden):
    text = f"1: ({hidden}) AH 9S / 2: TD / 3: KS 8H"
    assert hint_for(text, "1-2 3-2 1-f", AutoLift.ALL, "emperor") == ("1-2", "", "")


def test_carried_run_is_one_hint():
    position = table("1: KC 9S 8H / 2: TD")
    hint = next_hint(position, frozenset(), moves("1-3 1-2 3-2 d"), AutoLift.OFF)
    assert (hint.action, hint.rest) == (Move.parse("1-2x2"), moves("d"))


def test_hint_holds_back_a_card_that_the_line_builds_on():
    position = table("foundations: 4H / 1: 5H 9S / 2: TD / waste: 4C")
    hint = next_hint(position, frozenset(), moves("1-2 w-1"), AutoLift.ALL)
    assert tuple(card.face for card in hint.hold) == faces("5H")


def test_ace_is_held_in_the_waste_if_its_lift_would_put_the_next_card_out_of_reach():
    position = second_pass("2C 3C AS 4C 5C 7H")
    for line, held in (("d d w-2 7-2", "AS"), ("d w-f d w-2 7-2", "")):
        hint = next_hint(position, frozenset(), moves(line), AutoLift.ALL)
        assert " ".join(map(str, hint.hold)) == held


@pytest.mark.parametrize("name", ["klondike", "klondike-by-threes", "chinaman", "box-fan"])
def test_following_the_hints_wins_though_every_card_goes_home_by_itself(name):
    for opening, line in wins(VARIANTS[name], 3):
        game = Game(opening)
        while not game.position.is_won:
            game, line = follow_hint(game, line, AutoLift.ALL)
