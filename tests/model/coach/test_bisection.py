from dataclasses import dataclass, field

from hypothesis import given
from hypothesis import strategies as st

from streets_qt.engine import FORTY_THIEVES, deal
from streets_qt.model.coach.analysis import study_game
from streets_qt.model.coach.effort import GLANCE
from streets_qt.model.coach.proofs import Proofs
from streets_qt.model.coach.study import Story, Study
from streets_qt.solver import Cancel
from tests.model.coach.games import game_of

GAME = game_of(deal(FORTY_THIEVES, 1), "d " * 64)


@dataclass
class ScriptedJudge:
    """Finds wins up to `last_win`, though no `hard` one at a glance, and proves later losses."""

    last_win: int
    first_loss: int
    hard: frozenset = frozenset()
    cancel: Cancel = field(default_factory=Cancel)
    searches: int = 0

    def examine(self, proofs, cursor, look):
        self.searches += 1
        if cursor <= self.last_win and not (look == GLANCE and cursor in self.hard):
            return proofs.with_win(cursor, ())
        return proofs.with_loss(cursor) if cursor >= self.first_loss else proofs

    def rejoin(self, proofs, cursor):
        return proofs


def studies(judge):
    return list(study_game(judge, Study(Proofs.of(GAME))))


@given(st.integers(-1, 64), st.integers(1, 66))
def test_both_edges_are_found_in_a_few_searches(last_win, gap):
    judge = ScriptedJudge(last_win, min(last_win + gap, 65))
    proofs = studies(judge)[-1].proofs
    assert (proofs.last_win, proofs.first_loss) == (judge.last_win, judge.first_loss)
    assert judge.searches <= 24


@given(st.integers(0, 63), st.frozensets(st.integers(0, 64)))
def test_a_win_missed_at_a_glance_does_not_misplace_the_turning_point(last_win, hard):
    assert studies(ScriptedJudge(last_win, 65, hard))[-1].turning_point == last_win


def test_a_move_is_said_to_lose_only_with_a_proof_right_after_it():
    assert studies(ScriptedJudge(20, 21))[-1].story is Story.MOVE_LOST
    assert studies(ScriptedJudge(20, 22))[-1].story is Story.NO_WIN_AFTER_MOVE
    assert studies(ScriptedJudge(-1, 0))[-1].story is Story.DEAL_LOST
    assert studies(ScriptedJudge(-1, 1))[-1].story is Story.NO_WIN_FOUND


def test_progress_only_rises_and_ends_at_one():
    progress = [study.progress for study in studies(ScriptedJudge(20, 50))]
    assert progress == sorted(progress)
    assert progress[0] < 0.1 and progress[-1] == 1
