from dataclasses import replace

from streets_qt.coach.annotations import Annotations
from streets_qt.coach.grades import Grade, Judgement, Luck, Report, Score, decisions_of
from streets_qt.coach.moments import MOST_MOMENTS, Cause, key_moments
from streets_qt.coach.summary import summary
from streets_qt.coach.turning_point import Hindsight
from streets_qt.coach.verdicts import Verdicts
from streets_qt.engine import STREETS, deal
from tests.coach.games import game_of

GAME = game_of(deal(STREETS, 1), "d " * 12)
DECISIONS = tuple(decisions_of(GAME))


def report_of(chances, blunders=(), unlucky=()):
    """A game of draws, with a chance before each. After one that is unlucky, luck alone fell."""

    def judgement(at):
        later = chances[min(at + 1, len(chances) - 1)]
        loss = chances[at] - later if at in blunders else 0
        luck = Luck(chances[at], chances[at] if at in unlucky else later)
        grade = Grade.BLUNDER if loss else Grade.BEST
        return Judgement(chances[at], loss, grade, score=Score(loss, 0, 0.01), luck=luck)

    return Report(DECISIONS, tuple(map(judgement, range(len(DECISIONS)))))


def moments_of(report, loses_at=None):
    verdicts = Verdicts.of(GAME)
    if loses_at is not None:
        verdicts = replace(verdicts, lines={loses_at: ()}, loss=loses_at + 1)
    found = key_moments(Annotations(GAME, report), Hindsight(verdicts, 1, is_located=True))
    return [(moment.cursor, moment.cause) for moment in found]


def told(report):
    return summary(report, lambda at: at + 1)


def test_a_game_that_was_thrown_away_names_the_move():
    report = report_of([0.8] * 5 + [0.1] * 8, blunders=[4])
    assert told(report) == "The odds were with you until move 5. That is where you went wrong most."
    assert moments_of(report) == [(4, Cause.WENT_WRONG)]


def test_a_game_that_a_card_took_away_blames_nobody():
    report = report_of([0.8] * 5 + [0.1] * 8, unlucky=[4])
    assert told(report) == (
        "The odds were with you until move 5. You made no real mistake."
        " The cards fell badly, which was no fault of yours."
    )
    assert moments_of(report) == [(4, Cause.BAD_CARD)]


def test_a_sound_move_that_is_proven_to_lose_is_put_down_to_the_hidden_cards():
    assert moments_of(report_of([0.3] * 13), loses_at=7) == [(7, Cause.HIDDEN_CARDS)]


def test_a_game_that_never_had_good_odds_and_one_that_still_has_them_say_so():
    assert told(report_of([0.3] * 13)).startswith(
        "This was a hard game: the chance was never above"
    )
    assert told(report_of([0.7] * 13)).startswith("The odds were still with you")


def test_only_the_costliest_moments_are_kept_and_in_the_order_of_the_game():
    chances = [0.99, 0.98, 0.8, 0.79, 0.6, 0.45, 0.44, 0.3, 0.1, 0.09, 0.08, 0.07, 0.06]
    cursors = [cursor for cursor, _ in moments_of(report_of(chances, blunders=range(12)))]
    assert cursors == [1, 3, 4, 6, 7] and len(cursors) == MOST_MOMENTS
