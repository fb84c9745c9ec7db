import pytest

from streets_qt.engine import (
    STREETS,
    Observation,
    PositionError,
    deal,
    read_position,
    write_position,
)
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW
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


def test_game_with_named_cards_is_written_once_all_are_named():
    homes = "foundations: KC KC KS KS KH KH KD TD / 1: KD"
    game = Game(Observation(table(homes)).position)
    game = game.play(DRAW, AutoLift.OFF, named=faces("QD"))
    assert write_game(game) is None
    game = game.play(DRAW, AutoLift.OFF, named=faces("JD"))
    assert pile_text(read_game(write_game(game)).opening, "stock") == "QD JD"
