import random

import pytest

from streets_qt.engine import VARIANTS, deal
from streets_qt.engine.game import Game, Turn
from streets_qt.engine.record import GameRecord
from streets_qt.engine.scoring import dollars, points, points_after
from streets_qt.engine.variants import AutoLift, Scoring
from tests.tables import moves, play, table

TABLE = """
foundations: 4H
waste: 9C 8D AS
1: 5S
2: (KD) 9H
3: (QC) (JD) AC
4: TS
5: 9S
"""


def scores_along(position, line, setting=AutoLift.OFF):
    game = play(Game(position), line, setting)
    return [points(game.at(cursor)) for cursor in range(1, game.cursor + 1)]


@pytest.mark.parametrize(
    ("line", "scores"),
    [
        ("w-f w-5", [10, 15]),
        ("3-f", [15]),
        ("d", [0]),
        ("3-f w-f 4H-1 1-f", [15, 25, 10, 20]),
        ("2-4 4H-1 w-f", [5, 0, 10]),
    ],
)
def test_points_are_those_of_windows_and_never_below_zero(line, scores):
    assert scores_along(table(TABLE, "klondike"), line) == scores


def test_cards_that_go_home_by_themselves_score_like_any_others():
    assert scores_along(table(TABLE, "klondike"), "2-4", AutoLift.SAFE) == [5 + 15 + 10]


def test_only_a_hidden_card_of_alternate_rows_scores_as_it_turns_up():
    position = table("1: 2C (KD) 3C (QD) AS / 2: 4H", "alternation")
    assert scores_along(position, "1-f") == [15]


@pytest.mark.parametrize(
    ("name", "costs"),
    [("klondike", [100] * 5), ("klondike-by-threes", [0, 0, 0, 20, 20])],
)
def test_a_pass_costs_after_the_first_by_ones_and_after_the_fourth_by_threes(name, costs):
    position = table("waste: 9C / 2: (KD) 5S", name, rest="1")
    game = play(Game(position), "d d " * 5, AutoLift.OFF)
    assert [500 - points_after(500, turn) for turn in game.turns[::2]] == costs
    assert {points_after(500, turn) for turn in game.turns[1::2]} == {500}


def test_the_waste_is_turned_over_free_of_charge_while_a_game_finishes_itself():
    position = table("foundations: KC KS KH TD / waste: QD KD / 1: JD", "klondike")
    line = moves("1-f d d w-f d w-f")
    assert points_after(200, Turn(position, position.after_line(line), line[0], line, 1)) == 230


@pytest.mark.parametrize(
    ("name", "stake"), [("vegas-klondike", -52), ("streets", -104), ("carnation", -208)]
)
def test_a_deal_costs_52_dollars_a_deck(name, stake):
    assert dollars(deal(VARIANTS[name], 1)) == stake


def test_a_card_pays_5_dollars_for_as_long_as_it_is_home():
    game = play(Game(table(TABLE, "vegas-klondike")), "w-f 4H-1", AutoLift.OFF)
    assert [dollars(game.position_at(cursor)) for cursor in range(3)] == [-32, -27, -32]


def test_four_variants_start_with_a_score():
    assert {n: v.scoring.value for n, v in VARIANTS.items() if v.scoring is not Scoring.NONE} == {
        "klondike": "standard",
        "klondike-by-threes": "standard",
        "vegas-klondike": "vegas",
        "casino-klondike": "vegas",
    }


def test_a_records_points_follow_undo_and_redo():
    rng = random.Random(1)
    record = GameRecord.begin(Game.begin(deal(VARIANTS["klondike"], 1), AutoLift.SAFE))
    record, seen = record.moved_to(0), set()
    for _ in range(150):
        assert record.points == points(record.game)
        seen.add(record.points)
        if rng.random() < 0.1:
            record = record.moved_to(rng.randint(0, len(record.game.turns)))
        else:
            action = rng.choice(record.game.position.legal_moves())
            record = record.played(record.game.play(action, AutoLift.SAFE))
    assert len(seen) > 5


def test_a_win_keeps_its_score_when_it_is_undone():
    record = GameRecord.begin(Game(table("foundations: KC KS KH QD / 1: KD", "klondike")))
    undone = record.played(play(record.game, "1-f", AutoLift.OFF)).moved_to(0)
    assert (undone.points, undone.dollars, points(undone.game)) == (10, 208, 0)
