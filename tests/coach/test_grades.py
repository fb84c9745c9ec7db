import json
from dataclasses import replace
from functools import cache
from math import inf
from statistics import fmean

import pytest

from streets_qt.coach import grading
from streets_qt.coach.grade_words import judgement_sentences
from streets_qt.coach.grades import (
    Decision,
    Grade,
    Judgement,
    Report,
    Score,
    decisions_of,
    grade_of,
    read_rows,
)
from streets_qt.coach.grading import grade_game, judge
from streets_qt.coach.mistakes import mistakes_of
from streets_qt.coach.summary import summary
from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS, Observation, deal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, HOME
from streets_qt.engine.observation import shows_a_card, unseen_cards
from streets_qt.engine.text.games import game_of
from streets_qt.engine.variants import AutoLift
from streets_qt.solver import Cancel
from streets_qt.solver.fair.chance import Estimator
from streets_qt.solver.fair.plans import FAIR_NODES, fair_game
from tests.benchmarks.players import drawing_game, fair_hints_game
from tests.coach.games import DRAW_TRAP, LIFT_TRAP
from tests.solver.examples import each_variant, positions_along, wins
from tests.solver.weak_player import weak_game
from tests.tables import case, moves, table, with_unseen_cards_shuffled

NODES = 10_000
ONLY_DRAWN = ("streets", "eighty-thieves", "klondike", "vegas-klondike")


def graded(game, stored="", nodes=NODES):
    *_, report = grade_game(game, read_rows(stored), nodes=nodes)
    return report


@cache
def weak_report():
    game = weak_game(STREETS, 1)
    return game, graded(game, nodes=2 * NODES)


@each_variant
def test_decisions_are_the_whole_game_cut_at_each_new_card(variant):
    opening, line = wins(variant)[0]
    decisions = list(decisions_of(game_of(opening, line)))
    assert len(decisions) == len(unseen_cards(opening)) + 1
    assert tuple(move for each in decisions for move in each.moves) == line
    for each in decisions[:-1]:
        start = opening.after_line(line[: each.at])
        assert each.observation == Observation(start)
        assert shows_a_card(start, start.after_line(each.moves))
        assert not shows_a_card(start, start.after_line(each.moves[:-1]))


@pytest.mark.parametrize(
    ("chance", "loss", "error", "grade"),
    [
        (0.6, 0.005, 0, Grade.BEST),
        (0.6, 0.03, 0, Grade.GOOD),
        (0.6, 0.05, 0.01, Grade.INACCURACY),
        (0.6, 0.1, 0.01, Grade.MISTAKE),
        (0.6, 0.2, 0.01, Grade.BLUNDER),
        (0.1, 0.08, 0.01, Grade.BLUNDER),
        (0.6, 0.2, 0.11, Grade.GOOD),
    ],
)
def test_grade_goes_by_the_loss_and_the_chance_and_noise_is_no_mistake(chance, loss, error, grade):
    assert grade_of(chance, loss, error) is grade


def test_fair_hints_own_game_has_no_mistake_and_a_weak_players_has_many():
    own = graded(fair_hints_game(STREETS, 1, NODES))
    weak = weak_report()[1]
    assert not any(each.grade.is_bad for each in own.judgements)
    assert sum(each.grade.is_bad for each in weak.judgements) >= 2
    assert own.accuracy > 95 > 85 > weak.accuracy


@pytest.mark.parametrize(
    "variant",
    [case(VARIANTS[name], is_slow=True) for name in ("klondike-by-threes", "casino-klondike")],
)
def test_hints_in_a_row_that_show_no_card_cost_nothing(variant):
    joined = 0
    for number in range(1, 13):
        plans = list(fair_game(opening := deal(variant, number), nodes=1500))
        report = graded(game_of(opening, [move for plan in plans for move in plan]), nodes=1500)
        blind = [pair for pair in report.graded if pair[0].observation.position.unknown]
        assert not any(judgement.cost for _, judgement in blind)
        joined += len(plans) > len(report.graded)
    assert joined


def test_each_bad_decision_has_a_legal_better_plan_that_parts_from_it_where_it_says():
    for decision, judgement in weak_report()[1].graded:
        assert 0 <= judgement.loss <= judgement.chance <= 1
        if judgement.grade.is_bad:
            decision.observation.position.after_line(judgement.better)
            shared = judgement.shared
            assert judgement.better[:shared] == decision.moves[:shared]
            assert judgement.better[shared:] != decision.moves[shared:] != ()
            assert " Better: " in judgement_sentences(decision, judgement)


def test_luck_averages_zero_over_the_cards_that_may_come_whatever_was_played():
    start = next(each for each in positions_along(*wins(FORTY_THIEVES)[0]) if len(each.stock) == 12)
    lucks = []
    for cut in range(len(start.stock)):
        game = game_of(replace(start, stock=start.stock[cut:] + start.stock[:cut]), moves("d"))
        lucks.append(graded(game).luck)
    assert abs(fmean(lucks)) < (max(lucks) - min(lucks)) / 8


def test_several_threads_give_the_reports_that_one_does():
    game = drawing_game(VARIANTS["vegas-klondike"], 1)
    alone, shared = (list(grade_game(game, nodes=NODES, threads=count)) for count in (1, 3))
    assert shared == alone
    assert alone[-1].is_complete


def test_nobody_is_measured_by_a_long_combination_that_a_short_look_does_not_find():
    seen = Observation(weak_game(STREETS, 7).position_at(98))
    deep, findable = (
        Estimator(FAIR_NODES, None, *most).plan(seen.position) for most in ([inf], [])
    )
    assert len(deep) > 50 > 25 > len(findable)
    assert judge(seen, moves("d")).grade is not Grade.BLUNDER


@pytest.mark.parametrize(
    "variant",
    [case(FORTY_THIEVES), *(case(VARIANTS[each], is_slow=True) for each in ONLY_DRAWN)],
)
def test_only_drawing_is_far_less_accurate_than_a_weak_try(variant):
    drawn, tried = (graded(player(variant, 11), nodes=3000) for player in (drawing_game, weak_game))
    assert drawn.accuracy < 15 < tried.accuracy < 90


def test_fair_hints_that_are_soon_stuck_are_not_taken_for_only_drawing():
    report = graded(fair_hints_game(VARIANTS["klondike-by-threes"], 900_005, NODES))
    assert (report.accuracy, report.judgements[-1].score.is_put_off) == (100, False)


def test_play_in_a_lost_game_counts_by_the_cards_that_it_keeps_from_home():
    hopeless = deal(FORTY_THIEVES, 11).after_line(moves("d") * 40)
    report = graded(game_of(hopeless, moves("d") * 23))
    assert max(each.chance for each in report.judgements) < 0.05
    assert sum(each.score.cards for each in report.judgements) > 1 and report.accuracy < 15
    assert summary(report, int).startswith("This was a hard game")


def test_accuracy_weighs_gains_against_costs_and_no_single_decision_settles_it():
    def accuracy(*scores):
        decision = Decision(0, Observation(DRAW_TRAP), moves("d"))
        judgements = (Judgement(0.5, score=Score(cost, 0, gain)) for cost, gain in scores)
        return Report((decision,) * len(scores), tuple(judgements)).accuracy

    assert (accuracy((0, 0.1)), accuracy((0.1, 0)), accuracy((0, 0))) == (100, 0, 100)
    assert accuracy((0.01, 0.02), (0, 0)) == pytest.approx(50)
    assert accuracy(*[(0, 0.01)] * 42, (0.49, 0)) == pytest.approx(75)


def test_moves_to_and_fro_take_their_share_off_the_accuracy():
    opening = table("1: 7S / 2: 7C 6H / 3: (KS) 5S", "klondike")
    direct, dithering = (
        graded(game_of(opening, moves(line)), nodes=1000) for line in ("3-2", "2-1 1-2 2-1 1-2 3-2")
    )
    assert (direct.share_repeated, dithering.share_repeated) == (0, 3 / 5)
    assert dithering.accuracy == pytest.approx(direct.accuracy * 2 / 5) != 0


def test_turning_up_cards_is_a_gain_although_it_could_have_waited():
    report = graded(weak_game(VARIANTS["klondike"], 1))
    turning = [
        judgement
        for decision, judgement in report.graded
        if decision.moves[-1] != DRAW and decision.moves[-1].target != HOME and not judgement.cost
    ]
    assert turning and all(each.score.gain > 0 for each in turning)


def test_grades_never_depend_on_cards_that_had_not_been_seen():
    game = weak_game(FORTY_THIEVES, 2)
    line = [move for turn in game.turns[:12] for move in turn.moves]
    end = with_unseen_cards_shuffled(game.opening.after_line(line), 1)
    other = replace(game.opening, stock=end.stock + game.opening.stock[len(end.stock) :])
    assert other != game.opening
    assert graded(game_of(other, line)) == graded(game_of(game.opening, line))


def test_harmless_moves_before_a_slip_are_not_blamed():
    spare = table(
        "foundations: KC KC KH KH KD JD / stock: KS KS / waste: QS QS AS AS / 1: 2S KD QD / "
        "2: 3S 2S / 3: 3S 4S / 4: 5S 4S / 5: 5S 6S / 6: 7S 6S / 7: 7S 8S / 8: 9S 8S / "
        "9: 9S TS / 10: JS JS TS",
        "forty-thieves",
    )
    judgement = judge(Observation(spare), moves("1-f 1-f d"), nodes=NODES)
    assert (judgement.grade.is_bad, judgement.shared) == (True, 2)


def test_with_every_card_seen_the_very_move_that_loses_is_the_blunder():
    judgement = judge(Observation(LIFT_TRAP), moves("1-f 1-f"), nodes=NODES)
    assert (judgement.chance, judgement.loss, judgement.grade) == (1, 1, Grade.BLUNDER)
    assert judgement.shared == 1
    assert LIFT_TRAP.after_line(judgement.better).is_won


def test_stored_grades_are_taken_as_they_are(monkeypatch):
    game, report = weak_report()
    monkeypatch.setattr(grading, "judge", None)
    recalled = graded(game, json.dumps(report.rows))
    assert recalled == report


MEASURES = [0.2, 1.0, 0.0, False, 0.5, 0.3]


@pytest.mark.parametrize(
    "row",
    [
        [0.5, 0.7, "blunder", "", 0, "", MEASURES],
        [0.5, 0.2, "awful", "", 0, "", MEASURES],
        [0.5, 0.2, "blunder", "1-1", 0, "", MEASURES],
        [0.5, 0.2, "blunder", "d", 5, "", MEASURES],
        [0.5, 0.2, "blunder", "", 0, "", [-0.2, *MEASURES[1:]]],
        [0.5, 0.2, "blunder", "", 0, ""],
        [0.5],
        None,
    ],
)
def test_stored_grade_that_is_unsound_is_made_again(row):
    game = game_of(DRAW_TRAP, moves("d"))
    report = graded(game)
    key, sound = report.decisions[0].key, [0.5, 0.2, "blunder", "", 0, "", MEASURES]
    assert graded(game, json.dumps({key: row})) == report != graded(game, json.dumps({key: sound}))


@pytest.mark.parametrize("text", ["", "[1]", "7", "{", "[" * 100_000], ids=len)
def test_stored_text_that_is_no_review_is_passed_over(text):
    assert graded(game_of(DRAW_TRAP, moves("d")), text).is_complete


def test_grades_come_one_by_one_and_a_cancel_leaves_none_half_made():
    cancel, counts = Cancel(), []
    for report in grade_game(weak_report()[0], nodes=NODES, cancel=cancel):
        counts.append(len(report.judgements))
        if len(counts) == 3:
            cancel.set()
    assert counts == [0, 1, 2]


def test_game_with_no_move_has_nothing_to_grade():
    report = Report(tuple(decisions_of(game_of(DRAW_TRAP, ()))), (Judgement(0.5),))
    assert (report.graded, report.accuracy, report.luck) == ([], 100, 0)
    assert summary(report, str).startswith("No move has been made")


def test_only_a_bad_decision_that_is_bad_again_from_its_fork_is_kept_as_a_mistake():
    def kept(played):
        seen = Observation(DRAW_TRAP.after_line(moves("d d d d")))
        blunder = Judgement(1.0, 0.9, Grade.BLUNDER, moves("w-f w-f 1-f d"))
        report = Report((Decision(4, seen, moves(played)),), (blunder,))
        return [(each.at, each.played) for each in mistakes_of(report, 20_000, Cancel())]

    assert (kept("d"), kept("w-f w-f d")) == ([(4, "d")], [])


@pytest.mark.parametrize("name", ["klondike", "klondike-by-threes"])
def test_going_through_a_stock_that_comes_back_costs_nothing_and_then_is_no_decision(name):
    opening = deal(VARIANTS[name], 2)
    draws = len(opening.stock) // opening.variant.draw
    *_, report = grade_game(game_of(opening, moves("d") * 5 * draws), nodes=1000)
    assert len(report.decisions) == draws + 1
    assert {(each.loss, each.grade) for each in report.judgements} == {(0, Grade.BEST)}


def test_draws_of_a_game_that_finishes_itself_are_no_decisions():
    opening = table("foundations: 9C 9S 9H 9D / 7: (KS) TC", "klondike")
    game = Game(opening).play(moves("7-f")[0], AutoLift.OFF)
    assert game.position.is_won
    first, last = decisions_of(game)
    assert (first.moves, last.moves, last.at) == (moves("7-f"), (), game.moves_before(1))
