import random

import pytest

from streets_qt.engine import STREETS, Position
from streets_qt.engine.cards import Card, Suit
from streets_qt.engine.game import Game
from streets_qt.engine.lifts import finishing_lifts, playable_lifts
from streets_qt.engine.options import Spaces
from streets_qt.engine.variants import AutoLift
from tests.engine.mixes import each_share, small_mixes
from tests.engine.small_games import as_position, moves, small_tables
from tests.tables import play, table

ONLY_DIAMONDS_LEFT = "foundations: KC KC KS KS KH KH"


def laid_back(dealer, count, piles):
    """A won game run backwards: cards off the foundations, each onto any pile."""
    home = [[Card(suit, rank + 1, deck) for rank in range(13)] for suit in Suit for deck in (0, 1)]
    waste, *columns = played = [[] for _ in range(piles)]
    for _ in range(count):
        dealer.choice(played).append(dealer.choice([cards for cards in home if cards]).pop())
    columns, home = tuple(map(tuple, columns)), tuple(map(tuple, home))
    return Position(STREETS, columns, (0,) * len(columns), (), tuple(waste), home)


@pytest.mark.parametrize("setting", AutoLift)
def test_game_finishes_itself_in_the_turn_that_leaves_only_lifts(setting):
    game = play(Game(table(f"{ONLY_DIAMONDS_LEFT} KD TD / stock: QD / 1: KD JD")), "d", setting)
    assert (game.position.is_won, game.moves_made) == (True, 1)


def test_held_card_goes_when_the_game_finishes_itself():
    game = play(Game(table(f"{ONLY_DIAMONDS_LEFT} KD QD / stock: KD")), "KS-1 d", AutoLift.ALL)
    assert (game.position.is_won, game.held) == (True, frozenset())


def test_lifting_every_playable_card_does_not_take_the_wrong_twin_and_spoil_a_finish():
    position = table(f"{ONLY_DIAMONDS_LEFT} JD TD / 1: KD QD / 2: KD JD QD")
    assert Game.begin(position, AutoLift.ALL).position.is_won


@pytest.mark.parametrize("piles", ["stock: KD / 1: QD", "1: (KD) QD", "1: QD KD"])
def test_game_does_not_finish_with_a_card_unseen_or_a_move_still_needed(piles):
    position = table(f"{ONLY_DIAMONDS_LEFT} KD JD / {piles}", "emperor")
    assert Game.begin(position, AutoLift.OFF).position == position


def test_last_face_down_card_turned_by_a_lift_lets_the_game_finish():
    position = table(f"{ONLY_DIAMONDS_LEFT} KD TD / 1: (KD) JD / 2: QD", "emperor")
    assert Game.begin(position, AutoLift.SAFE).position.is_won


@pytest.mark.parametrize("count", [20, 60, 104])
def test_finish_is_found_however_the_twins_lie(count):
    dealer = random.Random(count)
    for _ in range(15):
        position = laid_back(dealer, count, piles=11)
        assert position.after_line(finishing_lifts(position)).is_won


def test_finish_is_found_exactly_when_trying_every_order_finds_one():
    def can_finish(position):
        lifts = playable_lifts(position)
        return position.is_won or any(can_finish(position.after(move)) for _, move in lifts)

    dealer, answers = random.Random(1), set()
    for _ in range(150):
        position = laid_back(dealer, 9, piles=3)
        first, second = map(list, position.columns)
        if first and second:
            first[0], second[-1] = second[-1], first[0]
        position = Position(
            STREETS, (tuple(first), tuple(second)), (0, 0), (), position.waste, position.foundations
        )
        assert bool(finishing_lifts(position)) == can_finish(position)
        answers.add(can_finish(position))
    assert answers == {True, False}


@each_share
def test_finish_is_a_legal_win_and_is_found_under_any_rules(share):
    def can_finish(mix, start):
        lifted = (after for card, after in moves(mix, start) if card)
        return not start.in_play or any(can_finish(mix, after) for after in lifted)

    finished = 0
    for mix in small_mixes()[share]:
        for start in small_tables(mix, 30, cards=6, to_kings=True):
            position = as_position(mix, start)
            if line := finishing_lifts(position):
                finished += 1
                assert position.after_line(line).is_won, (mix.name, start)
            elif not any(position.face_down) and not (
                start.waste and mix.spaces is Spaces.AUTOMATIC
            ):
                assert not can_finish(mix, start), (mix.name, start)
    assert finished > 10
