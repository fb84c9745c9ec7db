import random
from dataclasses import replace

import pytest

from streets_qt.engine import STREETS, Position
from streets_qt.engine.cards import Card, Suit
from streets_qt.engine.finish import finishing_line
from streets_qt.engine.game import Game
from streets_qt.engine.lifts import playable_lifts
from streets_qt.engine.moves import DRAW
from streets_qt.engine.options import Building, Spaces
from streets_qt.engine.text.house_rules import read_rules_line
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
        assert position.after_line(finishing_line(position)).is_won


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
        assert bool(finishing_line(position)) == can_finish(position)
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
            if line := finishing_line(position):
                finished += 1
                assert position.after_line(line).is_won, (mix.name, start)
            elif not any(position.face_down) and not (
                start.waste and mix.spaces is Spaces.AUTOMATIC
            ):
                assert not can_finish(mix, start), (mix.name, start)
    assert finished > 10


LAST_DIAMONDS = "foundations: KC KS KH 7D"


def finishes(text, variant):
    position = table(f"{LAST_DIAMONDS} / {text}", variant)
    return position.after_line(finishing_line(position)).is_won


def test_draws_of_a_finish_are_not_the_players_own_moves():
    opening = table(f"{LAST_DIAMONDS} / 2: (KD) 8D / stock: QD JD TD 9D", "klondike")
    game = play(Game(opening), "2-f", AutoLift.OFF)
    assert (game.position.is_won, game.moves_made, game.turns[-1].own) == (True, 1, 1)
    assert DRAW in game.turns[-1].moves


@pytest.mark.parametrize(
    ("variant", "piles", "expected"),
    [
        ("vegas-klondike", "stock: 8D 9D TD JD QD KD", False),
        ("casino-klondike", "stock: 8D 9D TD JD QD KD", False),
        ("casino-klondike", "pass: 2 / stock: 8D 9D TD JD QD KD", True),
        ("casino-klondike", "waste: 8D 9D TD JD QD KD", True),
        ("klondike-by-threes", "stock: TD 9D 8D KD QD JD", True),
        ("klondike-by-threes", "1: KD QD / waste: JD / stock: TD 9D 8D", False),
        ("klondike-by-threes", "pass: 2 / 1: KD QD / waste: JD / stock: TD 9D 8D", True),
    ],
)
def test_finish_reads_only_a_stock_that_was_seen_or_could_be_at_no_cost(variant, piles, expected):
    assert finishes(piles, variant) == expected


def test_finish_keeps_to_the_passes_that_are_left():
    piles = "1: KD QD JD / waste: 8D TD / stock: 9D"
    assert finishes(f"pass: 2 / {piles}", "casino-klondike")
    assert not finishes(f"pass: 3 / {piles}", "casino-klondike")


@pytest.mark.parametrize(
    "rules",
    ["decks=1 draw=3", "decks=1 draw=2", "decks=2", "draw=3 foundation_building=other-colour"],
)
@pytest.mark.parametrize("passes", ["3", "unlimited"])
def test_finish_through_the_stock_is_found_exactly_when_a_plain_search_finds_one(rules, passes):
    variant, dealer = read_rules_line(f"{rules} columns=2 passes={passes}"), random.Random(1)

    def can_finish(position, seen):
        if passes == "unlimited":
            position = replace(position, pass_number=2)
        if position in seen:
            return False
        seen.add(position)
        steps = [move for _, move in playable_lifts(position)] + [DRAW] * position.can_draw
        return position.is_won or any(can_finish(position.after(move), seen) for move in steps)

    answers = set()
    for _ in range(40):
        home = won_foundations(variant)
        cards = [dealer.choice(home[:3]).pop() for _ in range(10)]
        dealer.shuffle(cards)
        cut = dealer.randint(4, 10)
        columns, stock, waste = (cards[:2], cards[2:4]), cards[4:cut], cards[cut:]
        piles = tuple(map(tuple, columns)), (0, 0), tuple(stock), tuple(waste)
        position = Position(variant, *piles, tuple(map(tuple, home)), pass_number=2)
        expected = can_finish(position, set())
        assert position.after_line(finishing_line(position)).is_won == expected
        answers.add(expected)
    assert answers == {True, False}


def won_foundations(variant):
    """Each foundation from its ace to its king, in one suit or in alternate colours."""
    alternates = variant.foundation_building is Building.OTHER_COLOUR
    return [
        [Card(Suit((suit + 2 * rank * alternates) % 4), rank + 1, deck) for rank in range(13)]
        for suit in Suit
        for deck in range(variant.decks)
    ]
