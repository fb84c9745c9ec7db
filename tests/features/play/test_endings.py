import pytest

from streets_qt.engine.moves import STOCK, WASTE, column
from tests.features.coach_steps import busy_archive
from tests.records import keep, lost, won
from tests.tables import KINGS, ONE_FROM_HOME, pile_text, table

LAST_DRAW = f"1: 5C / 2: 5S / {KINGS} / stock: 9H"


def test_with_no_move_left_a_banner_offers_undo_restart_and_new_game(player):
    player.set_up(table(LAST_DRAW, rest="waste"))
    assert player.banner("stuck") is None
    player.click(STOCK)
    assert player.banner("stuck") == (
        "No move is left. You got 0 of 104 cards home. A new game will count this one as lost."
    )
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
    player.app.archive.wait()
    assert player.banner("won") == (
        "A clean win! It is your first in Streets. Time 0:00. Moves 1. Streak 1."
    )
    assert not player.model.clock.is_running
    player.relaunch()
    assert player.banner("won") is None
    assert not player.model.position.is_won
    assert player.record_of("streets") == (1, 0)


def test_win_after_an_undo_says_so_and_new_game_follows_unwarned(player):
    player.set_up(table("foundations: KC KC KS KS KH KH KD JD / stock: KD QD"))
    for keys in ("D", "Ctrl+Z", "D", "D"):
        player.press(keys)
    assert player.banner("won").startswith("You won, with undo.")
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


def klondike(piles, stock, variant="klondike"):
    """Nothing plays on these columns but a red queen. The cards left out lie beneath the 9♥."""
    piles = f"3: (AH) KC / 4: (AD) KS / 5: QC / 6: QS / {piles} / 7: {{}} 9H"
    buried = pile_text(table(f"{piles.format('')} / waste: {stock}", variant), "stock")
    return table(f"{piles.format(buried)} / stock: {stock}", variant)


def test_stock_that_goes_round_in_vain_is_told_until_a_card_is_played(player):
    player.set_up(klondike("1: 8H / 2: (AS) 7C", "2C 3C"))
    player.click(STOCK)
    assert player.banner("in-vain") is None
    for _ in range(3):
        player.click(STOCK)
        assert player.banner("in-vain").startswith("The stock has gone round with nothing to play.")
    assert player.banner("stuck") is None and player.model.clock.is_running
    player.click(column(1))
    assert player.banner("in-vain") is None


def test_word_on_the_stock_stays_away_once_it_is_dismissed(player):
    player.set_up(klondike("1: 8H / 2: (AS) 7C", "2C"))
    player.click(STOCK)
    player.push("Dismiss")
    player.click(STOCK)
    assert player.banner("in-vain") is None


@pytest.mark.parametrize(
    ("piles", "ending"),
    [("1: 8H / 2: 8D", "no other move is left."), ("1: 8H 7C / 2: 8D", "moves go in circles.")],
)
def test_klondike_with_only_vain_draws_left_says_just_that(player, piles, ending):
    player.set_up(klondike(piles, "2C"))
    player.click(STOCK)
    player.click(STOCK)
    assert player.banner("stuck").startswith("The stock brings up nothing to play, and ")
    assert ending in player.banner("stuck")
    assert player.banner("in-vain") is None


def test_win_of_a_scored_game_tells_the_score(player):
    player.set_up(table("foundations: KC KS KH QD / stock: KD", "vegas-klondike"))
    player.click(STOCK)
    assert "Score $208." in player.banner("won")


def after_other_games(player, *records):
    player.quit()
    keep(player.data_dir, *records)
    player.launch()


def test_win_shows_the_streak_and_marks_the_records_that_it_set(player):
    after_other_games(player, lost(), won(seconds=60.0))
    player.set_up(table(ONE_FROM_HOME))
    player.click(STOCK)
    player.app.archive.wait()
    figures = "Time 0:00 (Record). Moves 1 (Record). Streak 2 (Record)."
    assert player.banner("won") == f"A clean win! {figures}"
    assert {"New Game", "Review"} <= set(player.buttons())


def test_a_dead_end_sets_the_cards_home_beside_the_players_other_losses(player):
    after_other_games(player, lost(most_home=30), lost(most_home=10), won(), lost("maria"))
    player.set_up(table(f"1: 5C / 2: 5S / {KINGS} / stock: 9H 9D", rest="waste"))
    player.click(STOCK)
    player.app.archive.wait()
    player.click(STOCK)
    assert "0 of 104 cards home. In losses your best is 30, and your mean 20." in player.banner(
        "stuck"
    )
    assert {"New Game", "Give Up and Review"} <= set(player.buttons())
    player.push("New Game")
    assert player.banner("lost") is None


def test_a_game_that_is_given_up_has_its_result_told_until_the_next_move(player):
    after_other_games(player, lost(most_home=2))
    player.set_up(table("foundations: 3C", rest="stock"))
    player.click(STOCK)
    player.app.archive.wait()
    home = player.model.record.most_home
    player.press("Ctrl+N")
    player.push("Give Up")
    player.wait_until(lambda: player.banner("lost"))
    assert f"{home} of 104 cards home. That beats your best loss, 2." in player.banner("lost")
    assert "Review" in player.buttons()
    player.click(STOCK)
    assert player.banner("lost") is None


def test_give_up_and_review_tells_the_result_until_the_first_step(player):
    player.click(STOCK)
    player.press("Ctrl+Shift+E")
    player.wait_until(lambda: player.banner("lost"))
    assert player.model.is_viewing and player.banner("lost").endswith("of 104 cards home.")
    player.press("Left")
    assert player.banner("lost") is None


def test_a_dead_end_has_its_whole_result_after_a_relaunch(player):
    after_other_games(player, lost(most_home=30))
    player.set_up(table(LAST_DRAW, rest="waste"))
    player.click(STOCK)
    player.relaunch()
    player.wait_until(lambda: "your best is 30" in player.banner("stuck"))


def test_a_result_that_comes_late_stays_behind_the_question_that_was_asked_meanwhile(player):
    after_other_games(player, lost(most_home=30))
    player.set_up(table(LAST_DRAW, rest="waste"))
    with busy_archive(player):
        player.click(STOCK)
        player.press("Ctrl+E")
        assert "your best" not in player.banner("stuck")
    player.app.archive.wait()
    assert "your best is 30" in player.banner("stuck")
    assert "Review It Anyway" in player.buttons()


def test_while_saving_fails_a_win_claims_no_streak(player, monkeypatch):
    after_other_games(player, won(), won())
    player.app.archive.wait()  # A save that is still under way would end the trouble.
    monkeypatch.setattr(player.app.archive, "trouble", "The disk is full.")
    monkeypatch.setattr(player.app.archive, "save", lambda *_, **__: None)
    player.set_up(table(ONE_FROM_HOME))
    player.click(STOCK)
    player.app.archive.wait()
    assert player.banner("won") == "A clean win! Time 0:00. Moves 1."
