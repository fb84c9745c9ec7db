import random

import pytest

from streets_qt.engine import (
    STREETS,
    VARIANTS,
    Observation,
    PositionError,
    deal,
    read_position,
    write_position,
)
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, STOCK
from streets_qt.engine.text.games import game_of, read_game, write_game
from streets_qt.engine.text.positions import MOST_MOVES
from streets_qt.engine.variants import AutoLift
from tests.solver.weak_player import weak_game
from tests.tables import each_kind_of_variant, faces, moves, pile_text, table

OPENING = write_position(deal(STREETS, 1))
LINE = "3-2 d w-5 d d"


def line_of(game):
    return tuple(move for turn in game.turns for move in turn.moves)


def complaint(text):
    with pytest.raises(PositionError) as caught:
        read_game(text)
    return str(caught.value)


@each_kind_of_variant
def test_written_game_reads_back_with_the_same_moves(variant):
    game = weak_game(variant, 1)
    text = write_game(game)
    assert line_of(read_game(text)) == line_of(game)
    assert write_position(read_position(text)) == write_position(game.position)
    assert max(map(len, text.partition("moves:")[2].splitlines())) < 80


def test_undone_turns_are_left_out():
    assert write_game(game_of(deal(STREETS, 1), moves(LINE)).at(2)) == f"{OPENING}moves: 3-2 d\n"


@pytest.mark.parametrize(
    "text",
    [
        OPENING + "Moves: 3-2, D, W-5, d, d.",
        OPENING + "moves:\n3-2 d\nw-5\n\nd # a comment\nd",
        OPENING + "moves: 3–2 d w→5 d d",
        OPENING + "moves = 3 - 2; d; w -> 5; d; d",
        OPENING + "moves: 3-2 d\nmoves: w-5 d d",
        f"moves: 3-2 d\nw-5 d d\n{OPENING}",
        OPENING + "moves:\n#1 3-2\n#2 d\n#3 w-5 # a comment\n#4 d #5 d",
        OPENING + "moves: #1 3-2 #2 d #3 w-5 #4 d #5 d",
        OPENING + "moves:\n1. 3-2\n2. d\n3) w-5 4. d 5. d",
        OPENING + "moves:\n3 - 2\n#1-f\n# 2 d\n#2 was hard\nd w-5 d d",
        f"Moves from Monday\n{OPENING}moves {LINE}",
        f"moves {LINE}\n{OPENING}",
        f"{OPENING}moves: {LINE}".replace("\n", "\r\n").encode("utf-16"),
    ],
)
def test_moves_are_read_as_people_type_them(text):
    assert line_of(read_game(text)) == moves(LINE)


@pytest.mark.parametrize("ending", ["", "moves:", "moves: none"])
def test_position_is_a_game_with_no_moves(ending):
    assert read_game(OPENING + ending).turns == ()


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("3-2 d\n1-f", "line 16: move 3, 1-f: no foundation is ready for the 7♦"),
        ("3-2 draw", "line 15: move 2, 'draw', is not a move such as 3-7, w-f or d"),
        ("d " * (MOST_MOVES + 1), "it has 10001 moves, and a game may have 10000"),
        ("\n#1 d\n#2 dd\n#3 d", "line 17: move 2, 'dd', is not a move such as 3-7, w-f or d"),
    ],
    ids=["illegal", "not a move", "too many", "numbered"],
)
def test_faulty_move_is_named_with_its_number(line, fault):
    assert complaint(f"{OPENING}moves: {line}") == fault


def test_move_may_not_turn_up_an_unknown_card():
    seen = write_position(Observation(deal(STREETS, 1)).position)
    assert line_of(read_game(f"{seen}moves: 3-2")) == moves("3-2")
    assert "move 2, d, turns up a card that the text leaves" in complaint(f"{seen}moves: 3-2 d")


def test_carried_run_is_one_turn_and_takes_the_safe_lifts_with_it():
    game = game_of(table("1: AS 9S 8H / 2: TD / 3: KC AC"), moves("3-f 1-4 1-2 4-2 1-f d"))
    assert [(str(turn.action), len(turn.moves)) for turn in game.turns] == [
        ("None", 1),
        ("1-2x2", 4),
        ("d", 1),
    ]


def test_game_with_named_cards_has_them_in_its_opening():
    homes = "foundations: KC KC KS KS KH KH KD TD / 1: KD"
    game = Game(Observation(table(homes)).position)
    game = game.play(DRAW, AutoLift.OFF, named=faces("QD"))
    assert "stock: QD ?\n" in write_game(game)
    game = game.play(DRAW, AutoLift.OFF, named=faces("JD"))
    assert pile_text(read_game(write_game(game)).opening, "stock") == "QD JD"


@pytest.mark.parametrize("name", ["klondike", "klondike-by-threes", "little-forty"])
def test_game_copied_from_a_real_table_is_written_and_read_back_after_each_turn(name):
    real, rng = Game(deal(VARIANTS[name], 6)), random.Random(1)
    copy = Game(Observation(real.position).position)
    for _ in range(30):
        action, named = rng.choice(real.position.legal_moves()), []
        real = real.play(action, AutoLift.OFF)
        for step in real.turns[-1].steps():
            if step.source == STOCK and step.after.pass_number == 1:
                named += [card.face for card in step.cards]
            elif step.after.face_down != copy.position.face_down and step.move == action:
                named.append(step.after.cards(step.source)[-1].face)
        copy = copy.play(action, AutoLift.OFF, named=named)
        read = read_game(write_game(copy))
        assert write_position(read.position) == write_position(copy.position)
        assert Observation(read.position) == Observation(real.position)


def test_a_finish_through_the_stock_is_read_back_as_part_of_its_turn():
    ending = "foundations: KC KS QH 9D / waste: TD QD JD / 2: (KH) KD"
    game = Game(table(ending, "klondike")).play(*moves("2-1"), AutoLift.OFF)
    assert game.position.is_won and DRAW in line_of(game)
    assert [(turn.own, turn.moves) for turn in read_game(write_game(game)).turns] == [
        (1, line_of(game))
    ]
