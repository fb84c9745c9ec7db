import json

import pytest

from streets_qt.engine.game import Game
from streets_qt.engine.variants import AutoLift
from streets_qt.storage.rows import dump_game, load_game
from tests.tables import pile_text, play, table

OPENING = table("foundations: 5S / stock: AH / 1: 6H / 2: 9C 8D AC / 3: TD")
GAME = play(Game.begin(OPENING, AutoLift.ALL), "5S-1 2-3x2 d", AutoLift.ALL).at(3)

# Databases hold this form, so it must be read for ever.
TURNS = [
    {"moves": "2-f"},
    {"action": "5S-1", "moves": "5S-1", "own": 1, "held": ["1.1"]},
    {"action": "2-3x2", "moves": "2-4 2-3 4-3", "own": 3, "held": ["1.1"]},
    {"action": "d", "moves": "d w-f", "own": 1, "held": ["1.1"]},
]


def altered(**fields):
    return json.dumps(json.loads(dump_game(GAME)) | fields)


def test_every_move_is_spelled_out_with_the_turns_undone_too():
    saved = json.loads(dump_game(GAME))
    assert (saved["cursor"], saved["turns"]) == (3, TURNS)
    loaded = load_game(altered(turns=TURNS))
    assert (loaded.moves_made, loaded.can_redo) == (2, True)
    assert pile_text(loaded.position, 3) == "TD 9C 8D"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 100_000,
        dump_game(GAME)[:-20],
        altered(opening="variant: streets"),
        altered(opening=7),
        altered(cursor=5),
        altered(cursor="1"),
        altered(turns=[7]),
        altered(cursor=0, turns=[{"moves": ""}]),
        altered(cursor=0, turns=[{"moves": "1-f"}]),
        altered(cursor=0, turns=[{"moves": "2-f", "held": ["9.9"]}]),
        altered(cursor=0, turns=[{"moves": "2-f", "named": ["XX"]}]),
        altered(turns=[*TURNS[:3], {"action": "d", "moves": "d", "own": 2}]),
        altered(turns=[*TURNS[:3], {"action": "d", "moves": "d"}]),
        altered(turns=[*TURNS[:3], {"action": "40-41", "moves": "d", "own": 1}]),
    ],
    ids=lambda text: text[-30:],
)
def test_damaged_game_is_refused_whole(text):
    with pytest.raises(ValueError, match="the saved game is damaged"):
        load_game(text)
