"""The long run is `STREETS_RANDOM_ACTIONS=100000 pytest tests/app/test_random_user.py`.

STREETS_RANDOM_SEED picks other actions. Timers and the solver's thread keep their own time, so a
seed repeats a run closely rather than exactly. Leave out `-s`: with it, Qt's warnings fail no test.
"""

import os
import random
from itertools import cycle

from streets_qt.features.hints.autoplay import Autoplay
from streets_qt.storage.rows import dump_game
from streets_qt.ui.table_settings import SPEED, Speed
from tests.app.random_user import RandomUser

ACTIONS = int(os.environ.get("STREETS_RANDOM_ACTIONS", "400"))
SEED = int(os.environ.get("STREETS_RANDOM_SEED", "1"))
TOUR = ("klondike", "klondike-by-threes", "beleaguered-castle", "streets")
STAY = 100
"""After so many actions the user goes on to the next game of the tour, so each table is met."""


def test_random_actions_leave_the_scene_equal_to_the_model(player, monkeypatch, capsys):
    monkeypatch.setattr("streets_qt.model.open_games.random", random.Random(SEED))
    player.settings.set(SPEED, Speed.NORMAL)
    player.window.resize(800, 600)
    user, tour = RandomUser(player, SEED), cycle(TOUR)
    for count in range(1, ACTIONS + 1):
        if count % STAY == 0:
            user.visit(next(tour))
        user.act()
        assert player.table.position == player.model.position, count
        # Looking at each of the 104 items ends the animations, so it is not done every time.
        if count % 20 == 0:
            user.let_go()
            player.assert_table_shows_model()
        if count % 5000 == 0:
            with capsys.disabled():
                print(count, "actions:", dict(user.done), flush=True)
    assert user.done["during an animation"]
    assert user.done["during a search"]
    player.app.feature(Autoplay).stop()
    last = player.model.record
    player.relaunch()
    assert last.game.position.is_won or dump_game(player.model.game) == dump_game(last.game)
