from pathlib import Path

import pytest

from streets_qt.engine import VARIANTS
from tests.tables import TUNED, case, moves

LINES = Path(__file__).with_name("winning_games.txt").read_text().splitlines()
GAMES = [line.split(maxsplit=2) for line in LINES if not line.startswith("#")]


def test_every_variant_has_a_game():
    assert [name for name, _, _ in GAMES] == [variant.name for variant in TUNED]


@pytest.mark.parametrize(
    ("variant", "number", "line"),
    [case(VARIANTS[name], *game, is_slow=name in ("josephine", "indian")) for name, *game in GAMES],
)
def test_game_won_by_mouse_is_in_the_statistics_after_a_restart(player, variant, number, line):
    player.deal(variant, int(number))
    player.is_hasty = True
    for action in moves(line):
        player.play(action)
    player.is_hasty = False
    player.assert_table_shows_model()
    assert player.banner("won").startswith(f"You won in {len(moves(line))} moves")
    assert player.banner("won").endswith("A clean win!")
    player.relaunch()
    assert player.record_of(variant.name) == (1, 0)
