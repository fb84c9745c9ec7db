from streets_qt.engine.moves import STOCK


def test_pause_hides_the_table_stops_the_clock_and_takes_no_move(player):
    player.click(STOCK)
    assert player.model.clock.is_running
    player.press("P")
    assert player.table.table_scene.is_hidden
    assert not player.model.clock.is_running
    for keys in ("D", "Ctrl+Z", "Ctrl+R", "H"):
        player.press(keys)
    assert (player.fact("moves"), player.model.record.aids) == ("1 move", frozenset())
    player.press("P")
    assert player.model.clock.is_running
    assert not player.table.table_scene.is_hidden


def test_click_that_ends_a_pause_moves_no_card(player):
    player.choose("pause")
    player.click(STOCK)
    assert (player.model.is_paused, player.action("pause").isChecked()) == (False, False)
    assert player.fact("moves") == "0 moves"


def test_new_game_ends_a_pause(player):
    player.press("P")
    player.press("Ctrl+N")
    assert not player.table.table_scene.is_hidden
    player.assert_table_shows_model()


def test_clock_stops_while_another_window_is_active(player):
    player.click(STOCK)
    player.press("F1")
    assert not player.model.clock.is_running
    player.press("Esc")
    assert player.model.clock.is_running


def test_time_is_shown_as_it_passes_and_is_there_after_a_relaunch(player):
    player.click(STOCK)
    player.model.clock.reset(3724.98)
    player.model.clock.set_running(True)
    player.wait_until(lambda: player.fact("time").startswith("1:02:"))
    player.relaunch()
    assert player.model.seconds >= 3725
