import pytest

from tests.benchmarks.kill import DataLostError, Trial
from tests.benchmarks.kill_player import Moment, Progress
from tests.records import figures_in, keep, play, started


def test_kills_during_creation_play_a_win_and_a_migration_lose_nothing(tmp_path):
    trial = Trial(tmp_path, seed=1)
    for moment in Moment.MIGRATION, Moment.WIN, Moment.MIGRATION, Moment.PLAY:
        trial.kill_at(moment)
    assert trial.promised


def test_a_win_is_there_once_after_a_kill(tmp_path):
    trial = Trial(tmp_path, seed=1)
    trial.kill_at(Moment.SAVED_WIN)
    assert figures_in(tmp_path).won == 1


def test_the_check_notices_a_lost_turn(tmp_path):
    trial, record = Trial(tmp_path, seed=1), started()
    keep(tmp_path, record)
    trial.promised[record.id] = Progress.of(play(record, "d"))
    with pytest.raises(DataLostError):
        trial.check()
