import pytest

from streets_qt.engine import VARIANTS
from streets_qt.engine.record import Kind
from streets_qt.model.open_games import OpenGames
from streets_qt.model.settings import Settings
from tests.records import dealt, lost, started, won


@pytest.fixture
def open_games(tmp_path):
    return lambda *saved, variant=None: OpenGames(Settings(tmp_path), saved, variant)


def test_the_game_shown_last_returns_unless_a_variant_is_named(open_games):
    maria, streets = started("maria"), won()
    assert open_games(maria, streets).current is streets
    assert open_games(maria, streets, variant=VARIANTS["maria"]).current is maria


def test_a_game_in_progress_goes_before_a_later_deal_win_or_loss_which_are_closed(open_games):
    going_on, *others = started(), dealt(), won(), lost()
    games = open_games(going_on, *others)
    assert games.current is going_on
    assert sorted(games.take_closed()) == sorted(record.id for record in others)
    assert games.take_closed() == []


def test_of_two_games_in_progress_the_earlier_waits_and_is_not_closed(open_games):
    earlier, later = started(), started()
    games = open_games(earlier, later)
    assert (games.current, games.take_closed()) == (later, [])


def test_a_side_game_closes_the_last_one_and_leaves_the_variant_behind_it(open_games):
    maria, typed = started("maria"), started(kind=Kind.TYPED)
    games = open_games(maria, typed)
    assert (games.current, games.variant) == (typed, maria.variant)
    games.show(dealt(kind=Kind.TYPED))
    assert games.take_closed() == [typed.id]
