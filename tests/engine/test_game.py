"""Whole games of random actions, undos, redos, saves and loads."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from streets_qt.engine import Observation, deal, read_position, write_position
from streets_qt.engine.actions import actions_from
from streets_qt.engine.game import CardNeededError, Game
from streets_qt.engine.lifts import next_lift
from streets_qt.engine.moves import DRAW, WASTE
from streets_qt.engine.variants import AutoLift
from streets_qt.storage.rows import dump_game, load_game
from tests.tables import TUNED, each_kind_of_variant, holds_every_card_once, table

# Room to carry runs, cards to take back, and the end of the stock in sight.
LATE = """
foundations: 9C 7C 8S 8S 9H 6H 7D 7D
stock: TC 7H 8D / 1: KD QC JD / 2: QH JH TH / 3: TS 9D / 4: 9S 8H / 5: KS QS JS
"""
DEEDS = ["move"] * 8 + ["draw", "draw", "undo", "redo", "reload"]


def actions(position):
    grips = [(pile, 1) for pile in (WASTE, *position.foundation_piles)] + [
        (pile, count + 1)
        for pile in position.column_piles
        for count in range(position.run_length(pile.slot))
    ]
    return [action for grip in grips for action in actions_from(position, *grip)]


def act(game, action, player):
    setting, shift, named = player.choice(list(AutoLift)), player.random() < 0.3, []
    if action != DRAW and player.random() < 0.3:
        action = replace(action, foundation=player.randrange(8))
    while True:
        try:
            game = game.play(action, setting, hold_unsafe=shift, named=named)
        except CardNeededError as needed:
            named.append(player.choice(sorted(needed.choices)))
        else:
            assert next_lift(game.position, setting, game.held) is None
            return game


def as_seen(game):
    """All that a player can tell about a game, whichever twin is which."""
    return game.cursor, [
        (
            write_position(turn.after),
            list(map(len, turn.after.foundations)),
            (turn.action, turn.moves, turn.own, turn.named),
            sorted(str(turn.after.locate(card)) for card in turn.held),
        )
        for turn in game.turns
    ]


def do(deed, game, player):
    if deed == "reload":
        loaded = load_game(dump_game(game))
        assert as_seen(loaded) == as_seen(game)
        return loaded
    if deed == "undo":
        return game.at(game.cursor - game.can_undo)
    if deed == "redo":
        return game.at(game.cursor + game.can_redo)
    choices = (deed == "move" and actions(game.position)) or [DRAW] * game.position.can_draw
    return act(game, player.choice(choices), player) if choices else game


@each_kind_of_variant
@settings(max_examples=6)
@given(
    number=st.integers(1, 10**20),
    start=st.sampled_from(["late", "dealt", "copied"]),
    deeds=st.lists(st.sampled_from(DEEDS), min_size=30, max_size=50),
    player=st.randoms(use_true_random=True),
)
def test_all_cards_survive_any_mix_of_moves_undo_redo_save_and_load(
    variant, number, start, deeds, player
):
    is_late = start == "late" and variant in TUNED
    opening = table(LATE, variant.name, rest="waste") if is_late else deal(variant, number)
    game = Game(Observation(opening).position if start == "copied" else opening)
    for deed in [*deeds, "reload"]:
        game = do(deed, game, player)
        assert holds_every_card_once(game.position)
    text = write_position(game.position)
    assert write_position(read_position(text)) == text
    if start != "copied":
        line = [move for turn in game.turns[: game.cursor] for move in turn.moves]
        assert write_position(opening.after_line(line)) == text
