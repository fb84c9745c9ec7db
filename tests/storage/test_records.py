import pytest

from streets_qt.engine.game import Game
from streets_qt.engine.record import Aid, GameRecord, Kind, Outcome, WinKind, clock_text
from streets_qt.engine.variants import AutoLift
from tests.records import dealt, nearly_won, play, started, won
from tests.tables import table


def test_lifts_at_the_deal_and_undoing_them_start_nothing():
    record = GameRecord.begin(Game.begin(table("1: 5S AS"), AutoLift.ALL)).moved_to(0).timed(9)
    assert (record.is_started, record.moves, record.undos, record.seconds) == (False, 0, 0, 0)
    assert record.given_up().outcome is Outcome.UNFINISHED


def test_a_move_with_its_lifts_is_one_move_and_starts_the_game():
    record = play(GameRecord.begin(Game(table("1: AS 9H / 2: TS"))), "1-2")
    assert (record.is_in_progress, record.moves, record.most_home) == (True, 1, 1)


def test_only_a_game_in_progress_is_lost_by_giving_up():
    assert started().would_count_as_loss
    assert started().given_up().outcome is Outcome.LOST
    assert not won().would_count_as_loss
    assert won().given_up().outcome is Outcome.WON


@pytest.mark.parametrize("kind", [Kind.REPLAYED, Kind.TYPED, Kind.CONTINUED])
def test_an_uncounted_game_puts_no_loss_at_stake(kind):
    assert not started(kind=kind).would_count_as_loss


def test_restart_keeps_the_clock_the_undos_the_aids_and_the_most_cards_home():
    record = nearly_won().timed(30).aided(Aid.HINT).moved_to(0)
    assert record.is_in_progress
    assert (record.seconds, record.undos, record.aids, record.most_home) == (30, 1, {Aid.HINT}, 103)


def test_redo_is_not_an_undo():
    assert started().moved_to(0).moved_to(1).undos == 1


def test_wins_are_clean_with_undo_or_aided():
    assert won().win_kind is WinKind.CLEAN
    assert play(nearly_won().moved_to(0), "d d").win_kind is WinKind.WITH_UNDO
    assert play(nearly_won().aided(Aid.FAIR_HINT), "d").win_kind is WinKind.AIDED


def test_undoing_the_solvers_play_leaves_the_game_aided_by_it():
    record = play(nearly_won().aided(Aid.SOLVER_PLAY).moved_to(0), "d d")
    assert (record.win_kind, record.aids) == (WinKind.AIDED, {Aid.SOLVER_PLAY})


def test_an_aid_before_the_first_move_counts():
    assert play(dealt().aided(Aid.HINT), "d").aids == {Aid.HINT}


def test_first_win_is_final_whatever_is_played_afterwards():
    first = won()
    later = play(first.moved_to(0).aided(Aid.HINT).timed(99), "KC-1").given_up()
    assert not later.game.position.is_won
    assert later.line is first.game
    assert (later.win_kind, later.moves, later.seconds) == (WinKind.CLEAN, 2, first.seconds)


def test_each_turn_of_the_line_has_its_time():
    record = play(play(started().timed(4), "d").timed(7), "d")
    assert record.turn_seconds == (0, 4, 7)
    assert play(record.moved_to(1).timed(12), "d").turn_seconds == (0, 12)


def test_the_clock_never_goes_back():
    assert started().timed(10).timed(3).seconds == 10


def test_clock_text_shows_hours_only_when_there_are_some():
    assert [clock_text(seconds) for seconds in (0, 247.9, 3847)] == ["0:00", "4:07", "1:04:07"]
