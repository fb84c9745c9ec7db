import pytest

from streets_qt.coach.time_limits import Budgets
from streets_qt.coach.verdicts import Verdicts
from streets_qt.engine import read_position, write_position
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW
from streets_qt.engine.record import Proof, Proofs
from streets_qt.engine.variants import AutoLift
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Settings
from streets_qt.model.verdict_store import VerdictStore
from streets_qt.solver import Budget, Verdict, solve
from tests.coach.games import DRAW_TRAP, LIFT_TRAP, game_of
from tests.tables import moves

GAME = game_of(DRAW_TRAP, "d d d d d d")
LINE = moves("w-f w-f")


def letters(verdicts):
    initials = {Verdict.WINNABLE: "W", Verdict.UNKNOWN: "?", Verdict.LOST: "L"}
    return "".join(initials[verdicts.at(n)] for n in range(len(verdicts.game.turns) + 1))


def test_a_win_proves_what_came_before_and_a_loss_what_came_after():
    assert letters(Verdicts.of(GAME).with_win(2, LINE).with_loss(5)) == "WWW??LL"


def test_an_earlier_position_wins_by_the_games_own_moves():
    assert Verdicts.of(GAME).with_win(4, LINE).line_from(2) == moves("d d w-f w-f")


def test_undo_forgets_nothing():
    verdicts = Verdicts.of(GAME).with_win(4, LINE).with_loss(5)
    assert letters(verdicts.for_game(GAME.at(1))) == "WWWWWLL"


def test_a_new_turn_after_undo_keeps_only_what_holds_up_to_the_fork():
    other = GAME.at(3).play(moves("w-f")[0], AutoLift.OFF)
    verdicts = Verdicts.of(GAME).with_win(4, LINE).with_loss(5).for_game(other)
    assert letters(verdicts) == "WWWW?"
    assert verdicts.line_from(3) == moves("d w-f w-f")


def test_a_loss_outlives_the_turns_played_after_it():
    other = GAME.at(5).play(DRAW, AutoLift.OFF)
    assert letters(Verdicts.of(GAME).with_loss(5).for_game(other)) == "?????LL"


def test_nothing_carries_over_to_another_deal():
    assert letters(Verdicts.of(GAME).with_win(0, LINE).for_game(Game(LIFT_TRAP))) == "?"


def test_verdicts_hold_for_the_same_game_read_back_from_its_text():
    loaded = game_of(read_position(write_position(DRAW_TRAP)), "d d d d d d")
    assert letters(Verdicts.of(GAME).with_win(2, LINE).with_loss(5).for_game(loaded)) == "WWW??LL"


def test_the_store_keeps_each_deal_apart_and_joins_what_it_learns(qapp, tmp_path):
    store = VerdictStore(GameModel(Settings(tmp_path)), Budgets())
    store.learn(Verdicts.of(GAME).with_win(2, LINE))
    store.learn(Verdicts.of(Game(LIFT_TRAP)).with_loss(0))
    store.learn(Verdicts.of(GAME).with_loss(5))
    assert (letters(store.of(GAME)), letters(store.of(Game(LIFT_TRAP)))) == ("WWW??LL", "L")
    assert store.current.at(0) is Verdict.UNKNOWN


def proven(game):
    """The fourth draw can be won, and the fifth is lost."""
    line = solve(game.position_at(4), Budget(nodes=10_000)).moves
    return Verdicts.of(game).with_win(4, line).with_loss(5)


def test_saved_proofs_give_back_the_verdicts():
    verdicts = proven(GAME)
    assert Verdicts.of(GAME).with_proofs(verdicts.proofs) == verdicts


@pytest.mark.parametrize("actions", ["d d", "d d d w-f d d"])
def test_saved_proofs_of_positions_that_the_game_has_left_are_dropped(actions):
    other = game_of(DRAW_TRAP, actions)
    assert set(letters(Verdicts.of(other).with_proofs(proven(GAME).proofs))) == {"?"}


@pytest.mark.parametrize("text", ["", "w-f", "9-9", "nonsense"])
def test_saved_line_that_does_not_win_is_dropped(text):
    assert not Verdicts.of(GAME).with_proofs(Proofs(win=Proof(4, text))).lines
