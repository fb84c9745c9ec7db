import pytest

from streets_qt.engine import FORTY_THIEVES, STREETS, Move, Observation, deal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW
from streets_qt.engine.record import Aid, GameRecord, Kind, Outcome
from streets_qt.engine.refusals import Refused
from streets_qt.model.game_model import ChangeKind, GameModel
from streets_qt.model.settings import Settings
from streets_qt.storage.saved_games import Resumed
from tests.tables import ONE_FROM_HOME, faces, pile_text, table


@pytest.fixture
def model(qapp, tmp_path):
    model = GameModel(Settings(tmp_path))
    model.deal(STREETS, 1)
    return model


def heard(signal):
    values = []
    signal.connect(lambda *arguments: values.append(arguments[0] if arguments else None))
    return values


def lay(model, position):
    record = GameRecord.begin(Game(position), "5")
    model.adopt(Resumed((record,)))


def test_each_command_makes_one_change(model):
    changes = heard(model.changed)
    for command in (lambda: model.play(DRAW), model.undo, model.redo, model.redo):
        command()
    model.play(DRAW)
    model.restart()
    model.switch_variant(FORTY_THIEVES)
    hows = [
        ChangeKind.TURN,
        ChangeKind.UNDO,
        ChangeKind.REDO,
        ChangeKind.TURN,
        ChangeKind.JUMP,
        ChangeKind.DEAL,
    ]
    assert [change.how for change in changes] == hows


def test_illegal_move_is_refused_with_its_reason_and_changes_nothing(model):
    refusals, changes = heard(model.refused), heard(model.changed)
    assert not model.play(Move.parse("1-2"))
    assert ([refusal.code for refusal in refusals], changes) == ([Refused.DOES_NOT_BUILD], [])


def test_another_deal_is_saved_together_with_the_loss(model):
    model.play(DRAW)
    saves = heard(model.recorded)
    model.deal(STREETS, 2)
    assert [(r.deal, r.outcome) for r in saves[-1]] == [
        ("1", Outcome.LOST),
        ("2", Outcome.UNFINISHED),
    ]


def test_game_without_a_move_is_no_loss(model):
    saves = heard(model.recorded)
    model.deal(STREETS, 2)
    assert [record.deal for batch in saves for record in batch] == ["2"]


def test_restart_is_the_same_game_with_its_undos_and_aids(model):
    model.play(DRAW)
    model.play(DRAW)
    model.note_aid(Aid.HINT)
    before = model.record
    model.restart()
    assert (model.record.id, model.record.undos, model.record.aids) == (before.id, 1, {Aid.HINT})
    assert model.game.moves_made == 0
    assert model.game.can_redo


def test_first_win_is_told_once_and_is_final(model):
    lay(model, table(ONE_FROM_HOME))
    wins = heard(model.won)
    model.play(DRAW)
    model.undo()
    model.play(DRAW)
    model.undo()
    saves = heard(model.recorded)
    model.deal(STREETS, 2)
    assert [win.outcome for win in wins] == [Outcome.WON]
    assert all(record.outcome is not Outcome.LOST for batch in saves for record in batch)


def test_side_game_and_review_leave_the_game_in_progress_as_it_is(model):
    model.play(DRAW)
    mine = model.record
    model.open_side_game(Game(deal(FORTY_THIEVES, 9)), Kind.TYPED)
    model.play(DRAW)
    model.view(mine.game)
    model.go_to(0)
    assert not model.play(DRAW)
    model.stop_viewing()
    assert model.variant is FORTY_THIEVES
    model.close_side_game()
    assert model.record == mine
    model.resume_side_game()
    assert (model.is_side_game, model.game.moves_made) == (True, 1)


def test_clock_runs_only_in_a_started_game_that_is_attended_and_in_sight(model):
    model.set_attended(True)
    assert not model.clock.is_running
    model.play(DRAW)
    for stop, go in (
        (lambda: model.set_attended(False), lambda: model.set_attended(True)),
        (lambda: model.set_paused(True), lambda: model.set_paused(False)),
        (lambda: model.view(model.game), model.stop_viewing),
        (lambda: model.switch_variant(FORTY_THIEVES), lambda: model.switch_variant(STREETS)),
    ):
        assert model.clock.is_running
        stop()
        assert not model.clock.is_running
        go()


def test_each_variant_keeps_its_own_time(model):
    model.set_attended(True)
    model.play(DRAW)
    model.clock.reset(100)
    model.clock.set_running(True)
    model.switch_variant(FORTY_THIEVES)
    assert model.seconds == 0
    model.switch_variant(STREETS)
    assert model.seconds >= 100


def test_unknown_card_is_asked_for_before_anything_is_played(model):
    model.open_side_game(Game(Observation(deal(STREETS, 1)).position), Kind.TYPED)
    retries = []
    model.card_needed.connect(lambda _, retry: retries.append(retry))
    assert not model.play(DRAW)
    retries[0](*faces("QH"))
    retries[0](*faces("QS"))
    assert pile_text(model.position, "waste") == "QH"


def test_expected_move_keeps_its_cards_down(model):
    lay(model, table("1: AS 9H / 2: TC"))
    move = Move.parse("1-2")
    model.expect([move], frozenset(model.position.columns[0][:1]))
    model.play(move)
    assert pile_text(model.position, 1) == "AS"
    model.undo()
    model.play(move)
    assert pile_text(model.position, 1) == ""
