"""The table inside the real window, with its menu, toolbar and status bar."""

import random

import pytest

from streets_qt.engine import STREETS, VARIANTS
from streets_qt.engine.moves import DRAW
from streets_qt.engine.variants import AutoLift
from streets_qt.model.settings import auto_lift_key
from tests.tables import TUNED, UNUSUAL, moves, table
from tests.ui.table.probe import card_width, keys_for

WIN_OF_DEAL_3 = """
6-f 2-7 d d d w-8 10-8 10-f d w-10 d d d d w-f 8-f 2-f 10-f 2-8 w-10 d w-f d w-6 9-6 d d w-2 3-2
3-6 3-f w-3 d w-f d w-5 d d w-f d d w-2 4-2 d d w-f 9-f d w-f 1-f 1-f 8-f 8-f d w-f d d w-f d w-10
d d d d d w-9 4-9 d w-1 d w-f d d w-2 d d w-2 8-2 4-f 4-f d w-7 8-7 d d w-3 d w-f w-4 w-f d d w-9
6D-4 8-4 8-2 6-8 6-9 8-9 6-8 6-7 8-7 6-8 6-f d d w-6 1-6 5-6 5-1 5-8 5-f 4-f d 5-8 4-f 7-f d d w-f
d d w-f d w-1 d w-7 d 4C-9 w-9 d d w-f 9-f 10-f 9-f 9-f 10-f 9-f 4-f 10-f 9-f 9-f w-f d w-f 3-f d
d d w-f d w-f d w-1 7-4 7-9 4-9 w-4 d d w-f d w-f 7-5 7-6 5-6 7-5 7-4 5-4 w-5 w-f w-f 7-f 7-f 7-3
w-1 w-f w-f 2-f 2-f 2-f d w-f 8-2 8-7 8-10 7-10 w-7 w-8 5-7 w-5 w-6 w-f 10-f 6-f 10-f 1-f w-f w-f
2-f 2-f 9-f 2-f 6-f 6-f 3-f 9-f 2-f 1-f 2-f 10-f w-f 1-f 1-f 5-f w-5 w-f 4-f w-f 9-f 9-f 2-f 2-f
4-f 4-f 9-f 3-f 1-f 1-f 3-f 6-f 7-f 8-f w-f 5-f w-f 6-f 7-f w-f 6-f
"""


@pytest.mark.parametrize(("width", "height", "least"), [(1280, 800, 96), (1920, 1080, 133)])
def test_cards_are_as_large_as_kpats(player, width, height, least):
    """With the coach's panel beside the table, that holds up to ten columns."""
    player.window.resize(width, height)
    for variant in sorted(TUNED, key=lambda each: each.columns):
        if variant.columns > 10 and player.window.coach_panel.isVisible():
            player.choose("coach")
        player.deal(variant, 1)
        assert card_width(player.table) >= least, variant.name


def test_refusal_is_shown_and_heard_once(player, heard):
    player.set_up(table("1: 8H / 2: 9D / stock: QC"))
    player.press("2")
    heard.clear()
    player.press("F")
    assert player.status == "No foundation is ready for the 9♦."
    assert heard == ["No foundation is ready for the 9 of diamonds."]


def test_keyboard_alone_wins_a_game_and_every_move_is_announced(player, heard):
    player.settings.set(auto_lift_key(STREETS), AutoLift.OFF)
    player.deal(STREETS, 3)
    for move in moves(WIN_OF_DEAL_3):
        if player.model.position.is_won:
            break
        heard.clear()
        for key in ("D" if move == DRAW else keys_for(player.model.position, move)).split():
            player.press(key)
        assert player.model.game.turns[-1].action == move
        assert any(text.startswith(("Drawn", "Moved", "To the foundations")) for text in heard)
    assert any(text.endswith("Every card is home.") for text in heard)
    assert not player.table.table_scene.pointing_layer.strokes, "the cursor has stayed"
    player.assert_table_shows_model()


@pytest.mark.parametrize(
    "variant",
    [*UNUSUAL, VARIANTS["klondike-by-threes"], VARIANTS["spanish-patience-ii"]],
    ids=lambda variant: variant.name,
)
def test_each_option_is_played_by_keyboard_and_by_mouse_and_announced(player, heard, variant):
    dice = random.Random(1)
    player.deal(variant, 1)
    player.is_hasty = True
    for turn in range(16):
        position = player.model.position
        others = (move for move in position.legal_moves() if move != DRAW)
        move = dice.choice(sorted(others, key=str) or [DRAW])
        heard.clear()
        if turn % 2:
            player.play(move)
        for key in () if turn % 2 else keys_for(position, move).split():
            player.press(key)
        assert player.model.game.turns[-1].action == move and heard
        assert not player.model.position.forced_move
    player.is_hasty = False
    player.assert_table_shows_model()
