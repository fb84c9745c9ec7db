"""One position has one chance, and a grade goes by the position that is reached."""

from functools import cache
from itertools import islice

import pytest

from streets_qt.coach.annotations import Annotations
from streets_qt.coach.grade_words import chance_label, judgement_sentences, percent
from streets_qt.coach.grades import Decision
from streets_qt.coach.grading import grade_game, judge
from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS, Observation, deal, write_position
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, HOME
from streets_qt.engine.observation import shows_a_card
from streets_qt.engine.variants import AutoLift
from streets_qt.solver.fair.chance import assess
from streets_qt.solver.fair.plans import FAIR_NODES
from tests.solver.weak_player import weak_game
from tests.tables import case, moves

NODES = 10_000
NAMES = ("streets", "forty-thieves", "rank-and-file", "forty-and-eight", "fortunes-favor", "zebra")
each_variant = pytest.mark.parametrize(
    "variant", [case(VARIANTS[name], is_slow=name != "streets") for name in NAMES]
)


@cache
def chance_at(position, nodes=NODES):
    """What the status bar shows."""
    return assess(Observation(position), plans=0, nodes=nodes).chance


def transpositions(position):
    """Yields the same two moves in both orders, if they reach one position and show no card."""
    legal = [move for move in position.legal_moves() if move != DRAW]
    for one in sorted(legal, key=lambda move: move.target != HOME):
        for other in set(legal) & set(position.after(one).legal_moves()) - {one}:
            if not position.after(other).refusal(one):
                end, other_end = (position.after_line(x) for x in ((one, other), (other, one)))
                is_same = write_position(end) == write_position(other_end)
                if is_same and end.stock and not (shows_a_card(position, end) or end.refusal(DRAW)):
                    yield (one, other, DRAW), (other, one, DRAW)


def test_lift_before_a_move_or_after_it_gets_one_grade():
    seen = Observation(deal(STREETS, 19).after_line(moves("d " * 11)))
    one, other = (judge(seen, moves(line)) for line in ("1-10 4-f d", "4-f 1-10 d"))
    assert (one.chance, one.loss, one.grade) == (other.chance, other.loss, other.grade)


@each_variant
def test_moves_in_either_order_get_one_grade(variant):
    turns = (turn for number in range(1, 60) for turn in weak_game(variant, number).turns[::5])
    pairs = ((t.before, min(transpositions(t.before), key=str, default=None)) for t in turns)
    pairs = list(islice(((position, lines) for position, lines in pairs if lines), 10))
    for position, lines in pairs:
        one, other = (judge(Observation(position), line, nodes=NODES) for line in lines)
        assert (one.chance, one.loss, one.grade) == (other.chance, other.loss, other.grade)
    assert len(pairs) == 10


def test_tutor_gives_the_chances_that_the_status_bar_showed():
    game = Game.begin(deal(FORTY_THIEVES, 633597991), AutoLift.SAFE)
    for action in moves("9-f 9-7 d w-9"):
        game = game.play(action, AutoLift.SAFE)
    start = game.position_at(game.cursor - 1)
    decision = Decision.of(start, moves("w-9 d"), 0)
    text = judgement_sentences(decision, judge(decision.observation, decision.moves))
    before, after = (percent(chance_at(each, FAIR_NODES)) for each in (start, game.position))
    assert f"with the Q♥ takes the chance from {before} to {after}." in text


@each_variant
def test_review_gives_each_position_the_chance_that_the_status_bar_does(variant):
    game = weak_game(variant, 3).at(40).without_redo()
    *_, report = grade_game(game, nodes=NODES)
    annotations, own = Annotations(game, report), 0
    for cursor, chance in enumerate(annotations.chances):
        if annotations.chance_label(cursor) == chance_label(chance):
            assert chance == pytest.approx(chance_at(game.position_at(cursor)), abs=1e-4)
            own += 1
        else:
            assert annotations.chance_label(cursor).endswith("(earlier)")
    assert own > 10


@each_variant
def test_other_plans_have_the_chances_that_their_grades_give(variant):
    compared = 0
    for turn in weak_game(variant, 1).turns[:40:5]:
        seen = Observation(turn.before)
        chance, plans = assess(seen, nodes=NODES)
        assert chance == chance_at(turn.before)
        for plan in plans:
            judgement = judge(seen, plan.moves, nodes=NODES)
            assert judgement.chance == pytest.approx(chance, abs=1e-4)
            if judgement.grade.is_bad or not judgement.better:
                assert chance - judgement.loss == pytest.approx(plan.chance, abs=1e-4)
                compared += 1
    assert compared >= 8
