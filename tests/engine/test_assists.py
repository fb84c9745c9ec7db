import pytest

from streets_qt.engine import VARIANTS, deal
from streets_qt.engine.actions import action_between, actions_from, best_action
from streets_qt.engine.cards import KING, Suit
from streets_qt.engine.game import Game
from streets_qt.engine.moves import FOUNDATIONS, WASTE, column
from streets_qt.engine.options import Building
from streets_qt.engine.stuck import is_stuck
from streets_qt.engine.variants import AutoLift
from tests.engine.mixes import each_share, small_mixes
from tests.engine.small_games import Table, as_position, gets_further, reach, small_tables
from tests.tables import KINGS, pile_text, play, table


def click(position, pile, count=1):
    return str(best_action(position, pile, count))


def full_table(text, variant="streets"):
    """Kings fill columns 3 to 10, and the cards left out lie under a 9♥ in the waste."""
    return table(f"{KINGS} / waste: 9H / {text}", variant, rest="waste")


def test_click_prefers_a_foundation_then_a_card_then_an_empty_column():
    position = table("foundations: 4H / 1: KC 5H / 4: 6S")
    assert list(map(str, actions_from(position, column(0), 1)))[:3] == ["1-f", "1-4", "1-2"]
    assert click(position, column(0)) == "1-f"
    assert click(table("1: KC 5H / 4: 6S"), column(0)) == "1-4"
    assert click(table("1: KC 5H"), column(0)) == "1-2"


def test_click_prefers_the_longest_run_and_then_the_next_column_to_the_right():
    assert click(table("waste: 5H / 2: 6S / 6: 7D 6C"), WASTE) == "w-6"
    assert click(table("2: 6S / 4: KC 5H / 6: 6C"), column(3)) == "4-6"
    assert click(table("2: 6S / 4: 6C / 6: KC 5H"), column(5)) == "6-2"


def test_click_never_moves_a_whole_column_to_an_empty_one():
    assert best_action(table("1: 6S 5H"), column(0), 2) is None


def test_twin_that_was_clicked_is_the_one_that_moves():
    position = table("1: KC AH / 2: KS AH")
    after = position.after(best_action(position, column(1), 1))
    assert (pile_text(after, 1), pile_text(after, 2)) == ("KC AH", "KS")
    assert after.cards(FOUNDATIONS[4]) == position.columns[1][-1:]


def test_card_is_taken_back_from_the_foundation_that_it_was_dragged_off():
    position = table("foundations: 5S 5S / 1: 6H")
    after = position.after(action_between(position, FOUNDATIONS[3], 1, column(0)))
    assert [len(after.cards(pile)) for pile in FOUNDATIONS[2:4]] == [5, 4]


@pytest.mark.parametrize(
    "text",
    [
        "1: 5C / 2: 5S",
        "1: 5C 4H / 2: 5S",
        "1: 5C / 2: 5S / foundations: 4H",
    ],
    ids=["no move", "to and fro", "back and up again"],
)
def test_game_is_stuck_when_only_circles_remain(text):
    assert is_stuck(full_table(text))


@pytest.mark.parametrize(
    "text",
    [
        "1: 5C / 2: TS",
        "1: 5C / 2: 4H",
        "1: 5C / 2: 7D 4H",
        "1: 5C 4H / 2: 5S / foundations: 4C",
        "1: 5C / 2: JH / foundations: TC",
    ],
    ids=["waste plays", "column empties", "card is bared", "lift after a shift", "take-back helps"],
)
def test_game_is_not_stuck_while_some_line_gains(text):
    assert not is_stuck(full_table(text))


def test_game_is_not_stuck_while_the_waste_can_be_turned_over():
    piles = "1: KC / 2: KC / 3: KS / 4: KS / 5: KH / 6: KH / 7: KD / 8: KD / waste: 9H"
    assert not is_stuck(table(f"pass: 1 / {piles}", "forty-and-eight", rest="waste"))
    assert is_stuck(table(f"pass: 2 / {piles}", "forty-and-eight", rest="waste"))


def test_game_whose_only_move_splits_a_run_into_an_empty_column_is_not_stuck():
    position = table("foundations: KC KC KS KS KH KH KD 6D / 1: 7D 8D KD QD JD TD 9D", "limited")
    assert {move.source for move in position.legal_moves()} == {column(0)}
    assert not is_stuck(position)


@pytest.mark.parametrize("name", VARIANTS)
def test_won_game_is_not_stuck(name):
    variant = VARIANTS[name]
    kinds = 2 if variant.foundation_building is Building.OTHER_COLOUR else 1
    heights = [(KING,) * variant.decks * kinds if suit % kinds == 0 else () for suit in Suit]
    won = as_position(variant, Table(((0, ()),) * variant.columns, (), (), tuple(heights)))
    assert won.is_won and not is_stuck(won)


@each_share
def test_plain_search_gets_nowhere_in_a_game_that_is_stuck(share):
    stuck = [
        (mix, each)
        for mix in small_mixes()[share]
        for each in small_tables(mix, 80, cards=14, waste=(4, 20))
        if is_stuck(as_position(mix, each))
    ]
    assert len(stuck) > 10
    for mix, start in stuck:
        reached = reach(mix, start)[0]
        assert not gets_further(reached, {start.progress}), (mix.name, start)


def test_undo_works_when_no_move_is_left():
    opening = table(f"1: 5C / 2: 5S / {KINGS} / stock: 9H", rest="waste")
    game = play(Game(opening), "d", AutoLift.ALL)
    assert game.position.legal_moves() == ()
    assert game.can_undo and game.at(0).position == opening


BLOCKED = "1: 9S 8H 7C / 2: (AS) 8D / 3: (AH) KC / 4: (AD) KS / 5: QC / 6: QS / 7: 9H"
"""The 7♣ can go to and fro. No low club has a place, but a red queen has."""


def klondike(stock, variant="klondike"):
    """The cards left out lie beneath the 9♥."""
    buried = pile_text(table(f"{BLOCKED} / waste: {stock}", variant), "stock")
    return Game(table(f"{BLOCKED.replace('7:', f'7: {buried}')} / stock: {stock}", variant))


def test_stock_goes_round_in_vain_only_once_a_whole_pass_has_been_seen():
    game = play(klondike("2C 3C 4C"), "d d d d d", AutoLift.OFF)
    in_vain = [game.at(cursor).stock_goes_round_in_vain for cursor in range(6)]
    assert in_vain == [False, False, False, True, True, True]


def test_shifting_part_of_a_run_does_not_put_off_the_word():
    game = play(klondike("2C 3C 4C"), "d 1-2 d 2-1 d", AutoLift.OFF)
    assert game.stock_goes_round_in_vain
    assert is_stuck(play(game, "d", AutoLift.OFF).position)


def test_pass_in_which_a_card_was_played_was_not_in_vain():
    game = play(klondike("2C QH 4C"), "d d w-3 d", AutoLift.OFF)
    assert not game.stock_goes_round_in_vain


def test_stock_does_not_go_round_in_vain_while_a_card_was_overlooked():
    assert not play(klondike("2C QH 4C"), "d d d", AutoLift.OFF).stock_goes_round_in_vain


@pytest.mark.parametrize(("stock", "expected"), [("2C QH 4C 5C", True), ("2C 4C QH 5C", False)])
def test_by_threes_only_the_cards_that_come_to_the_top_count(stock, expected):
    game = play(klondike(stock, "klondike-by-threes"), "d d d", AutoLift.OFF)
    assert game.stock_goes_round_in_vain == is_stuck(game.position) == expected


def test_game_with_no_stock_never_goes_round_in_vain():
    assert not Game(deal(VARIANTS["beleaguered-castle"], 1)).stock_goes_round_in_vain


MANY_CIRCLES = """
foundations: 5C 7S 6H AD / 1: KS QH JC / 2: 8H / 4: (7H) (JH) 9C 8D 7C 6D
5: QC JD TC 9D 8S 7D 6C 5D / 6: (2D) (4D) QS / 7: (KC) (TH) (JS) (QD) TS"""


@pytest.mark.parametrize(("top", "expected"), [("8C", True), ("9H", False), ("KH", False)])
def test_many_ways_to_shift_runs_and_take_cards_back_do_not_hide_a_dead_end(top, expected):
    position = table(f"{MANY_CIRCLES} / waste: {top}", "vegas-klondike", rest="waste")
    assert is_stuck(position) == expected
