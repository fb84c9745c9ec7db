"""What a turn lifts under each setting, and what stays down."""

from dataclasses import replace

import pytest

from streets_qt.engine import Move, write_position
from streets_qt.engine.game import Game
from streets_qt.engine.moves import FOUNDATIONS, WASTE, column
from streets_qt.engine.variants import AutoLift
from streets_qt.storage.rows import dump_game, load_game
from tests.tables import moves, pile_text, play, table

ALL, SAFE, OFF = AutoLift.ALL, AutoLift.SAFE, AutoLift.OFF

# Moving the 9♠ bares an ace, which is safe to lift, and a two, which is not: its twin has no spot.
ACE_AND_TWO = table("stock: KC KC QC / 1: 2H AH 9S / 2: TH / 3: AD AD", "streets")
TAKE_BACK = table("foundations: 5S / stock: KC KC QC / 1: 6H / 2: 9C 4D / 3: 6D / 4: 5C")


def home(game):
    return pile_text(game.position, "foundations")


@pytest.mark.parametrize(("setting", "lifted"), [(ALL, "2H AD AD"), (SAFE, "AH AD AD"), (OFF, "")])
def test_each_setting_lifts_what_it_names(setting, lifted):
    assert home(play(Game(ACE_AND_TWO), "1-2", setting)) == lifted


def test_drawn_card_is_lifted_and_so_is_the_one_that_it_frees():
    game = play(Game(table("stock: AC / waste: 3C / 1: 2C")), "d", ALL)
    assert game.turns[-1].moves == moves("d w-f 1-f w-f")


def test_lifts_at_the_deal_are_a_turn_that_can_be_undone_and_no_move():
    game = Game.begin(ACE_AND_TWO, ALL)
    assert (home(game), game.moves_made, game.can_undo) == ("AD AD", 0, True)
    assert game.at(0).position == ACE_AND_TWO
    assert not Game.begin(ACE_AND_TWO, OFF).can_undo


def test_move_and_its_lifts_go_back_together_and_stay_back():
    game = play(Game.begin(ACE_AND_TWO, ALL), "1-2", ALL)
    undone = game.at(game.cursor - 1)
    assert pile_text(undone.position, 1) == "2H AH 9S"
    assert home(play(undone, "d", ALL)) == "AD AD"
    assert undone.at(game.cursor) == game


def test_new_move_replaces_the_turns_undone():
    game = play(play(Game(ACE_AND_TWO), "d d d", OFF).at(1), "1-2", OFF)
    assert [str(turn.action) for turn in game.turns] == ["d", "1-2"]
    assert not game.can_redo
    with pytest.raises(ValueError, match="no turn 3"):
        game.at(3)


def test_shift_holds_back_only_unsafe_lifts_and_they_stay_down_until_moved():
    game = play(Game(ACE_AND_TWO), "1-2", ALL, hold_unsafe=True)
    assert home(game) == home(play(game, "d d", ALL)) == "AH AD AD"
    assert home(play(game, "1-5", ALL)) == "2H AD AD"


def test_hint_can_hold_even_a_safe_lift():
    ace = ACE_AND_TWO.columns[0][1]
    game = play(Game(ACE_AND_TWO), "1-2", ALL, hold=frozenset({ace}))
    assert (home(play(game, "d", ALL)), game.held) == ("AD AD", {ace})


def test_held_waste_card_is_lifted_once_another_has_been_on_it_and_left():
    game = play(Game(table("foundations: AH / stock: 2H KC")), "d", ALL, hold_unsafe=True)
    assert home(play(game, "d", ALL)) == "AH"
    assert home(play(game, "d w-1", ALL)) == "2H"


def test_card_taken_back_stays_through_later_turns_and_a_reload():
    game = play(Game(TAKE_BACK), "5S-1 d", ALL)
    reloaded = play(load_game(dump_game(game)), "d d", ALL)
    assert pile_text(game.position, 1) == pile_text(reloaded.position, 1) == "6H 5S"


@pytest.mark.parametrize("line", ["1-3", "1-f", "2-1 1-4"])
def test_card_taken_back_is_free_once_moved_or_covered_and_bared(line):
    assert home(play(Game(TAKE_BACK), f"5S-1 {line}", ALL)) == "5S"


def test_undo_brings_a_hold_back():
    game = play(Game(TAKE_BACK), "5S-1 1-3", ALL).at(1)
    assert home(play(game, "d", ALL)) == "4S"


def test_steps_follow_each_card_from_pile_to_pile():
    turn = play(Game(table("stock: AS / 1: 2S")), "d", ALL).turns[-1]
    steps = list(turn.steps())
    assert [(str(step.cards[0]), step.target) for step in steps] == [
        ("AS", WASTE),
        ("AS", FOUNDATIONS[2]),
        ("2S", FOUNDATIONS[2]),
    ]
    assert (steps[-1].source, steps[-1].after) == (column(0), turn.after)


@pytest.mark.parametrize(("chosen", "used", "mark"), [(3, 3, "'"), (2, 2, ""), (7, 2, "")])
def test_foundation_chosen_by_a_drop_is_used_if_it_fits_and_saved_if_it_matters(chosen, used, mark):
    game = Game(table("1: AS")).play(replace(Move.parse("1-f"), foundation=chosen), OFF)
    assert f'"moves":"1-f{mark}"' in dump_game(game)
    for position in (game.position, load_game(dump_game(game)).position):
        assert [slot for slot, cards in enumerate(position.foundations) if cards] == [used]
        assert write_position(position) == write_position(game.position)
