from dataclasses import dataclass, field

from hypothesis import given
from hypothesis import strategies as st

from streets_qt.coach.time_limits import QUICK
from streets_qt.coach.turning_point import CauseOfLoss, Conclusion, Hindsight, find_turning_point
from streets_qt.coach.verdicts import Verdicts
from streets_qt.engine import FORTY_THIEVES, deal
from streets_qt.solver import Cancel
from tests.coach.games import game_of

GAME = game_of(deal(FORTY_THIEVES, 1), "d " * 64)


@dataclass
class ScriptedSearcher:
    """Finds wins up to `last_win`, but no `hard` one quickly, and proves later losses."""

    last_win: int
    first_loss: int
    hard: frozenset = frozenset()
    cancel: Cancel = field(default_factory=Cancel)
    searches: int = 0

    def search(self, verdicts, cursor, look):
        self.searches += 1
        if cursor <= self.last_win and not (look == QUICK and cursor in self.hard):
            return verdicts.with_win(cursor, ())
        return verdicts.with_loss(cursor) if cursor >= self.first_loss else verdicts

    def rejoin(self, verdicts, cursor):
        return verdicts

    def find_stuck_card(self, position):
        return position.columns[0][-1]


def studies(searcher):
    return list(find_turning_point(searcher, Hindsight(Verdicts.of(GAME))))


@given(st.integers(-1, 64), st.integers(1, 66))
def test_both_edges_are_found_in_a_few_searches(last_win, gap):
    searcher = ScriptedSearcher(last_win, min(last_win + gap, 65))
    verdicts = studies(searcher)[-1].verdicts
    assert (verdicts.last_win, verdicts.first_loss) == (searcher.last_win, searcher.first_loss)
    assert searcher.searches <= 32


@given(st.integers(0, 63), st.frozensets(st.integers(0, 64)))
def test_a_win_missed_by_a_quick_search_does_not_misplace_the_turning_point(last_win, hard):
    assert studies(ScriptedSearcher(last_win, 65, hard))[-1].turning_point == last_win


def test_a_move_is_said_to_lose_only_with_a_proof_right_after_it():
    assert studies(ScriptedSearcher(20, 21))[-1].conclusion is Conclusion.MOVE_LOST
    assert studies(ScriptedSearcher(20, 22))[-1].conclusion is Conclusion.NO_WIN_AFTER_MOVE
    assert studies(ScriptedSearcher(-1, 0))[-1].conclusion is Conclusion.DEAL_LOST
    assert studies(ScriptedSearcher(-1, 1))[-1].conclusion is Conclusion.NO_WIN_FOUND


def test_cause_is_given_for_the_first_position_that_is_proven_lost():
    cause = studies(ScriptedSearcher(20, 21))[-1].cause
    assert (cause.cursor, cause.card) == (21, GAME.position_at(21).columns[0][-1])
    assert studies(ScriptedSearcher(20, 65))[-1].cause is None


def test_look_that_finds_no_cause_says_so_and_follows_a_loss_that_is_proven_earlier():
    searcher = ScriptedSearcher(20, 30)
    searcher.find_stuck_card = lambda position: None
    first = studies(searcher)[-1]
    assert first.cause == CauseOfLoss(30, None)
    searcher.first_loss = 25
    *_, longer = find_turning_point(searcher, first)
    assert longer.cause == CauseOfLoss(25, None)


def test_look_for_a_cause_that_is_cancelled_does_not_say_that_there_is_none():
    searcher = ScriptedSearcher(20, 30)
    searcher.find_stuck_card = lambda position: searcher.cancel.set()
    last = studies(searcher)[-1]
    assert last.cause is None and last.progress < 1


def test_progress_only_rises_and_ends_at_one():
    progress = [hindsight.progress for hindsight in studies(ScriptedSearcher(20, 50))]
    assert progress == sorted(progress)
    assert progress[0] < 0.1 and progress[-1] == 1
