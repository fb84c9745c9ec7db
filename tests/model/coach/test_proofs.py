from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW
from streets_qt.engine.variants import AutoLift
from streets_qt.model.coach.proofs import Outlook, Proofs
from tests.model.coach.games import DRAW_TRAP, LIFT_TRAP, game_of
from tests.tables import moves

GAME = game_of(DRAW_TRAP, "d d d d d d")
LINE = moves("w-f w-f")


def outlooks(proofs):
    letters = {Outlook.WINNABLE: "W", Outlook.NOT_KNOWN: "?", Outlook.LOST: "L"}
    return "".join(letters[proofs.outlook(n)] for n in range(len(proofs.game.turns) + 1))


def test_a_win_proves_what_came_before_and_a_loss_what_came_after():
    assert outlooks(Proofs.of(GAME).with_win(2, LINE).with_loss(5)) == "WWW??LL"


def test_an_earlier_position_wins_by_the_games_own_moves():
    assert Proofs.of(GAME).with_win(4, LINE).line_from(2) == moves("d d w-f w-f")


def test_undo_forgets_nothing():
    proofs = Proofs.of(GAME).with_win(4, LINE).with_loss(5)
    assert outlooks(proofs.for_game(GAME.at(1))) == "WWWWWLL"


def test_a_new_turn_after_undo_keeps_only_what_holds_up_to_the_fork():
    other = GAME.at(3).play(moves("w-f")[0], AutoLift.OFF)
    proofs = Proofs.of(GAME).with_win(4, LINE).with_loss(5).for_game(other)
    assert outlooks(proofs) == "WWWW?"
    assert proofs.line_from(3) == moves("d w-f w-f")


def test_a_loss_outlives_the_turns_played_after_it():
    other = GAME.at(5).play(DRAW, AutoLift.OFF)
    assert outlooks(Proofs.of(GAME).with_loss(5).for_game(other)) == "?????LL"


def test_nothing_carries_over_to_another_deal():
    assert outlooks(Proofs.of(GAME).with_win(0, LINE).for_game(Game(LIFT_TRAP))) == "?"
