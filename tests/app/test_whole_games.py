from dataclasses import replace
from itertools import chain
from pathlib import Path

import pytest

from streets_qt.engine import VARIANTS, deal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import Zone
from tests.tables import moves

LINES = Path(__file__).with_name("winning_games.txt").read_text().splitlines()
GAMES = {name: rest for name, *rest in (line.split(maxsplit=2) for line in LINES if line[0] != "#")}
BY_DEFAULT = (
    *("streets", "forty-thieves", "fortunes-favor", "interchange", "napoleons-shoulder"),
    *("klondike-by-threes", "beleaguered-castle"),
)


def eased_deal(variant, number):
    """The deal in rough order: the high cards lie in the columns, and the low ones are drawn."""
    dealt = deal(variant, number)
    cards = iter(sorted(chain(*dealt.columns, dealt.stock), key=lambda card: -(card.rank // 4)))
    rows = [[next(cards) for _ in dealt.columns] for _ in range(variant.depth)]
    return replace(dealt, columns=tuple(zip(*rows, strict=True)), stock=tuple(cards))


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[] if name in BY_DEFAULT else pytest.mark.slow) for name in VARIANTS],
)
def test_game_won_by_mouse_is_in_the_statistics_after_a_restart(player, name):
    variant, (number, line) = VARIANTS[name], GAMES[name]
    if number.endswith("-eased"):
        opening = eased_deal(variant, int(number.removesuffix("-eased")))
        player.set_up(Game.begin(opening, variant.auto_lift).position)
    else:
        player.deal(variant, int(number))
    player.is_hasty = True
    for action in moves(line):
        player.play(action)
    player.is_hasty = False
    player.assert_table_shows_model()
    targets = {step.target.zone for turn in player.model.game.turns for step in turn.steps()}
    assert targets >= {Zone.COLUMN, Zone.FOUNDATION}
    assert (Zone.WASTE in targets) == bool(variant.stock_size)
    assert player.banner("won").startswith("A clean win!")
    assert f"Moves {len(moves(line))}." in player.banner("won")
    player.relaunch()
    assert player.record_of(name) == (1, 0)
