"""No position that can be won is ever called lost."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from streets_qt.engine import STREETS, VARIANTS, Position, read_position
from streets_qt.engine.cards import KING, Card, Suit
from streets_qt.solver import Budget, Verdict, packing, solve
from tests.engine.small_games import explore, is_won_within, shuffled_rest, winnable
from tests.shared_data import shared_rows
from tests.solver.examples import each_variant, positions_along, wins
from tests.tables import moves, table

RULES = ["streets", "forty-thieves", "josephine", "maria", "number-ten", "indian"]
each_set_of_rules = pytest.mark.parametrize("name", RULES)


def small_table(dice, top_rank, columns):
    """Most cards are in the waste or the stock, which is where dead ends come from."""
    heights = [sorted(top_rank - dice.choice((0, 0, 1, 2, 3, 4)) for _ in "ab") for _ in Suit]
    cards = shuffled_rest(dice, heights, top_rank)
    piles = [[] for _ in range(columns + 2)]
    for card in cards:
        dice.choices(piles, [2, 4, *[1] * columns])[0].append(card)
    stock, waste, *laid = map(tuple, piles)
    return tuple(sorted(laid)), stock, waste, tuple(map(tuple, heights))


def small_games(name, top_rank, how_many):
    """Each game's first table, all its tables, and those that a plain search can win."""
    dice = random.Random(name)
    for _ in range(how_many):
        variant = replace(VARIANTS[name], columns=dice.randint(1, 3))
        start = small_table(dice, top_rank, variant.columns)
        if graph := explore(variant, start, most=300):
            yield variant, start, graph, winnable(graph)


def as_position(variant, columns, stock, waste, heights):
    copies = Counter()

    def cards(faces):
        for face in faces:
            copies[face] += 1
            yield Card(Suit(face[0]), face[1], copies[face] - 1)

    foundations = tuple(
        tuple(cards((suit, rank) for rank in range(1, height + 1)))
        for suit, pair in enumerate(heights)
        for height in pair
    )
    stock, waste, *columns = (tuple(cards(pile)) for pile in (stock, waste, *columns))
    return Position(variant, tuple(columns), (0,) * len(columns), stock, waste, foundations)


def is_dead_end(position):
    return packing.new_dead_end(packing.new_board(position), position.variant).is_dead()


@each_set_of_rules
def test_dead_end_is_never_found_where_a_plain_search_wins(name):
    dice, outcomes = random.Random(1), Counter()
    for variant, _, graph, won in small_games(name, top_rank=4, how_many=100):
        for each in dice.sample(list(graph), min(len(graph), 12)):
            outcomes[each in won, is_dead_end(as_position(variant, *each))] += 1
    assert outcomes[True, True] == 0
    assert outcomes[True, False] > 20 and outcomes[False, True] > 20


def wins_by_the_solvers_moves(position):
    board = packing.new_board(position)
    move_list, met = packing.new_move_list(board, position.variant), set()

    def visit():
        board.lift_safe_cards()
        board.update_key()
        if not any(board.height) or board.key_a in met:
            return not any(board.height)
        met.add(board.key_a)
        played = board.played
        for move in move_list.moves():
            board.play(move)
            if visit():
                return True
            board.rewind(played)
        return False

    return visit()


def cramped_table(dice):
    """Three full columns, with the red suits ahead, so that a black card's host is often home."""
    heights = [
        sorted(dice.choice(((1, 2, 2), (3, 4, 4))[suit // 2]) for _ in "ab") for suit in Suit
    ]
    cards = [
        (suit, height + step + 1)
        for suit, pair in enumerate(heights)
        for height in pair
        for step in range(dice.choice(((0, 2, 3), (0, 0, 1))[suit // 2]))
    ]
    dice.shuffle(cards)
    waste, *columns = (tuple(cards[first::4]) for first in range(4))
    return tuple(sorted(columns)), (), waste, tuple(map(tuple, heights))


def test_take_backs_that_are_left_out_lose_no_win():
    dice, needing_one = random.Random(1), 0
    variant = replace(STREETS, columns=3)
    for _ in range(2000):
        start = cramped_table(dice)
        without = explore(replace(variant, takes_back=False), start, most=30)
        if without and not winnable(without) and is_won_within(variant, start, most=300):
            assert wins_by_the_solvers_moves(as_position(variant, *start))
            needing_one += 1
    assert needing_one > 2


@each_set_of_rules
def test_verdict_is_that_of_a_plain_search(name):
    verdicts = Counter()
    for variant, start, _, won in small_games(name, top_rank=KING, how_many=80):
        verdict = solve(as_position(variant, *start), Budget(nodes=100_000)).verdict
        assert verdict is (Verdict.WINNABLE if start in won else Verdict.LOST)
        verdicts[verdict] += 1
    assert verdicts[Verdict.LOST] > 5
    assert verdicts[Verdict.WINNABLE] or VARIANTS[name].takes_back


@each_variant
def test_no_position_on_a_winning_line_is_called_lost(variant):
    positions = [each for win in wins(variant) for each in positions_along(*win)]
    assert len(positions) > 600
    assert not any(map(is_dead_end, positions))
    assert all(
        solve(each, Budget(nodes=500)).verdict is not Verdict.LOST for each in positions[::9]
    )


def test_loss_is_proven_without_a_search_when_the_waste_needs_too_many_columns():
    position = table("waste: AC AC AS AS AH AH AD AD 7C 7C 7S 7S 7H 7H 7D 7D", "forty-thieves")
    all_drawn = position.after_line(moves("d") * len(position.stock))
    assert solve(position, Budget(nodes=1)).verdict is Verdict.UNKNOWN
    assert solve(all_drawn, Budget(nodes=1)).verdict is Verdict.LOST


def test_each_position_from_solvitaire_gets_its_verdict():
    for row in shared_rows("verdicts.jsonl"):
        analysis = solve(read_position(row["position"]), Budget(nodes=500_000))
        assert analysis.verdict.value == row["verdict"], row["position"]
