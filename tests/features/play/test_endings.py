from streets_qt.engine.moves import STOCK, WASTE, column
from tests.tables import table

KINGS = "3: KC / 4: KC / 5: KS / 6: KS / 7: KH / 8: KH / 9: KD / 10: KD"
LAST_DRAW = f"1: 5C / 2: 5S / {KINGS} / stock: 9H"
ONE_FROM_HOME = "foundations: KC KC KS KS KH KH KD QD / stock: KD"


def test_with_no_move_left_a_banner_offers_undo_restart_and_new_game(player):
    player.set_up(table(LAST_DRAW, rest="waste"))
    assert player.banner("stuck") is None
    player.click(STOCK)
    assert player.banner("stuck") == "No move is left. A new game will count this one as lost."
    assert {"Undo", "Restart", "New Game"} <= set(player.buttons())
    player.push("Undo")
    assert (player.banner("stuck"), len(player.model.position.stock)) == (None, 1)
    assert player.table.hasFocus()


def test_going_in_circles_is_called_stuck(player):
    player.set_up(table(f"1: 5C 4H / 2: 5S / {KINGS} / waste: 9H", rest="waste"))
    assert player.banner("stuck") == "The only moves left go in circles."


def test_splitting_a_run_into_an_empty_column_is_not_stuck(player):
    player.set_up(table(f"1: 5C 4H / {KINGS} / waste: 9H", rest="waste"))
    assert player.banner("stuck") is None
    player.drag(column(0), column(1))
    assert player.fact("moves") == "1 move"


def test_win_is_told_with_its_kind_and_the_next_launch_deals_anew(player):
    player.set_up(table(ONE_FROM_HOME))
    player.click(STOCK)
    assert player.banner("won") == "You won in 1 move and 0:00. A clean win!"
    assert not player.model.clock.is_running
    player.relaunch()
    assert player.banner("won") is None
    assert not player.model.position.is_won
    assert player.record_of("streets") == (1, 0)


def test_win_after_an_undo_says_so_and_new_game_follows_unwarned(player):
    player.set_up(table("foundations: KC KC KS KS KH KH KD JD / stock: KD QD"))
    for keys in ("D", "Ctrl+Z", "D", "D"):
        player.press(keys)
    assert player.banner("won").endswith("with undo.")
    player.push("New Game")
    assert (player.dialog, player.banner("won")) == (None, None)
    assert not player.model.position.cards(WASTE)


def test_a_game_with_no_move_left_stops_its_clock_and_is_given_up_without_a_question(player):
    player.set_up(table(LAST_DRAW, rest="waste"))
    player.click(STOCK)
    assert not player.model.clock.is_running
    player.press("Ctrl+Z")
    assert player.model.clock.is_running
    player.press("Ctrl+Y")
    player.push("New Game")
    assert (player.dialog, player.record_of("streets")) == (None, (0, 1))
