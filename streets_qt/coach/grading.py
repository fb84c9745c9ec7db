"""Grading decisions by what the player could see. It is slow, so it is for the solver's thread."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from itertools import accumulate
from math import hypot
from typing import Final

from streets_qt.coach.grades import (
    DIGITS,
    Decision,
    Grade,
    Judgement,
    Luck,
    Report,
    Rows,
    Score,
    decisions_of,
    grade_of,
    least_cost,
    recall,
)
from streets_qt.engine.actions import action_ends, first_action
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, Line
from streets_qt.engine.observation import Observation, shows_a_card
from streets_qt.engine.options import UNLIMITED
from streets_qt.engine.position import Position
from streets_qt.solver.budget import Cancel
from streets_qt.solver.fair.chance import (
    Estimator,
    Loss,
    changes_nothing,
    gives_nothing_away,
)
from streets_qt.solver.fair.plans import FAIR_NODES
from streets_qt.solver.fair.rollouts import Outcome
from streets_qt.solver.lines import rejoin

_AS_GOOD: Final = 0.3
"""A plan may stand in for the best if it gives away only this share of what the player's does."""

_MOST_SHARED: Final = 7
"""The most actions that the better plan takes over from the player. Each halving costs a plan."""
_SHARE_FOR_A_HALVING: Final = 8

_STEPS_A_CARD: Final = 2
"""A card is turned up or played from the talon, and then it goes home."""


def grade_game(
    game: Game,
    known: Rows | None = None,
    *,
    nodes: int = FAIR_NODES,
    cancel: Cancel | None = None,
    threads: int = 1,
) -> Iterator[Report]:
    """Yields ever fuller reports. Judgements that are `known` are not made again.

    No judgement rests on another, so several `threads` give the same ones as one does.
    """
    report, pool = Report(tuple(decisions_of(game))), ThreadPoolExecutor(threads)
    try:
        judgements = [
            recall(each, known or {}) or pool.submit(judge_decision, each, nodes, cancel)
            for each in report.decisions
        ]
        for each in judgements:
            if isinstance(each, Future):
                yield report
            judgement = each.result() if isinstance(each, Future) else each
            if cancel and cancel.is_set():
                return
            report = Report(report.decisions, (*report.judgements, judgement))
        yield report
    finally:
        pool.shutdown(cancel_futures=True)


def judge_decision(decision: Decision, nodes: int, cancel: Cancel | None) -> Judgement:
    return judge(decision.observation, decision.moves, nodes=nodes, cancel=cancel)


def judge(
    observation: Observation, moves: Line, *, nodes: int = FAIR_NODES, cancel: Cancel | None = None
) -> Judgement:
    """Grades moves by the position that they reach. Only the last may show an unseen card."""
    seen, estimator = observation.position, Estimator(nodes, cancel)
    if (end := seen.after_line(moves)).is_won and not seen.unknown:
        judgement = Judgement(1.0, score=Score(gain=round(_gain(seen, end), 2 * DIGITS)))
    elif gives_nothing_away(seen, moves):
        left = seen if shows_a_card(seen, end) else Observation(end).position
        is_put_off = seen.variant.passes == UNLIMITED and estimator.planner(left).has_a_stop
        chance = round(estimator.chance(seen), DIGITS)
        judgement = Judgement(chance, score=Score(is_put_off=is_put_off))
    else:
        judgement = (_judge_plan if seen.unknown else _judge_endgame)(estimator, seen, moves)
    before = expected = estimator.static_chance(seen)
    if shows_a_card(seen, end):
        expected = estimator.next_static_chance(seen, moves)
    return replace(judgement, luck=Luck(round(before, DIGITS), round(expected, DIGITS)))


def _judge_plan(estimator: Estimator, seen: Position, moves: Line) -> Judgement:
    chance = round(estimator.chance(seen), DIGITS)
    loss, sequel = estimator.compare(seen, moves)
    gain = estimator.gain(seen, moves + sequel, loss.cost)
    if seen.variant.passes == UNLIMITED:
        gain = max(gain, _progress(seen, seen.after_line(moves), chance) - loss.cost)
    judgement, no_fault = (_graded(seen, chance, each, gain) for each in (loss, Loss()))
    if judgement.grade is Grade.BEST:
        return judgement
    if not estimator.plan(seen):
        return no_fault
    better = _better_plan(estimator, seen, moves, sequel, _MOST_SHARED * judgement.grade.is_bad)
    alike = (end for end in action_ends(seen, moves[:-1]) if moves[:end] == better[:-1][:end])
    shared = max(alike, default=0)
    fork = seen.after_line(moves[:shared])
    if moves[-1] == DRAW and gives_nothing_away(fork, moves[shared:]):
        return no_fault  # The better plan can still be played.
    slip = _slip_chances(estimator, fork, moves[shared:]) if judgement.grade.is_bad else None
    return replace(judgement, better=better, shared=shared, sequel=sequel, slip=slip)


def _progress(start: Position, end: Position, chance: float) -> float:
    """Gives the part of a game's value that moves secure, by the steps to a win that they take.

    A stock that goes round for ever lets any plan wait, so it hardly gains on a draw. Yet a game of
    draws alone gets nowhere.
    """
    share = (start.steps_left - end.steps_left) / (_STEPS_A_CARD * len(start.variant.cards))
    return Outcome(share * chance, share).value


def _graded(seen: Position, chance: float, loss: Loss, gain: float) -> Judgement:
    """What is within the noise counts for no more than a good decision."""
    loss = loss._replace(chance=min(loss.chance, chance))
    grade, most = grade_of(chance, loss.cost, loss.error), least_cost(Grade.INACCURACY, chance)
    share = 1 if grade.is_bad or loss.cost <= most else most / loss.cost
    cards = share * loss.home * len(seen.variant.cards)
    cost, gain = (round(each, 2 * DIGITS) for each in (share * loss.cost, gain))
    score = Score(cost, round(cards, 2), gain)
    return Judgement(chance, round(share * loss.chance, DIGITS), grade, score=score)


def _better_plan(
    estimator: Estimator, seen: Position, moves: Line, sequel: Line, most_shared: int
) -> Line:
    """Bisects for the last of the player's actions after which a plan is about as good as any."""
    along = list(accumulate(moves[:-1], Position.after, initial=seen))
    lifts = next((n for n, at in enumerate(along) if not changes_nothing(at, moves[n])), 0)
    better = moves[:lifts] + estimator.plan(along[lifts])
    slack = _AS_GOOD * estimator.loss(seen, moves + sequel).cost
    quick = Estimator(estimator.nodes // _SHARE_FOR_A_HALVING + 1, estimator.cancel)
    ends = [end for end in action_ends(seen, moves) if lifts < end < len(moves)]
    ends = [at for at in ends if not (moves[at] == DRAW and changes_nothing(along[at], DRAW))]
    ends = ends[:most_shared]
    while ends:
        end = ends[middle := len(ends) // 2]
        rest = quick.plan(along[end])
        if rest and estimator.loss(seen, moves[:end] + rest).cost <= slack:
            better, ends = moves[:end] + rest, ends[middle + 1 :]
        else:
            ends = ends[:middle]
    return better


def _slip_chances(estimator: Estimator, fork: Position, moves: Line) -> tuple[float, float]:
    """Gives the chances before and after the first action, as `assess` would."""
    slip, before = moves[: first_action(fork, moves)[1]], estimator.chance(fork)
    if shows_a_card(fork, end := fork.after_line(slip)):
        after = before - estimator.compare(fork, slip)[0].chance
    else:
        after = estimator.chance(end)
    return round(before, DIGITS), round(after, DIGITS)


def _judge_endgame(estimator: Estimator, seen: Position, moves: Line) -> Judgement:
    """With every card seen, moves cost what they take from a player who looks a short way ahead.

    So a win that only a long search finds is never missed. They cost nothing while a win is left.
    """
    along = list(accumulate(moves, Position.after, initial=seen))
    chance, gain = round(estimator.chance(seen), DIGITS), _gain(seen, along[-1])
    no_fault = _graded(seen, chance, Loss(), gain)
    if chance == 1 and _has_a_win_left(estimator, seen, along[-1]):
        return no_fault
    (start, error), (end, other_error) = map(estimator.short_look_ahead, (seen, along[-1]))
    fall = start.less(end)
    loss = Loss(max(fall.chance, 0), max(fall.home, 0), hypot(error, other_error))
    judgement = _graded(seen, chance, loss, gain)
    if not judgement.grade.is_bad:
        return judgement
    shared = _steepest_fall(estimator, along, [0, *action_ends(seen, moves)], start, end)
    fork, rest = along[shared], moves[shared:]
    better = estimator.hint(fork)
    if not better or first_action(fork, better)[0] == first_action(fork, rest)[0]:
        return no_fault
    slip = _slip_chances(estimator, fork, rest)
    return replace(judgement, better=moves[:shared] + better, shared=shared, slip=slip)


def _gain(start: Position, end: Position) -> float:
    """Gives the value of what has been won by the end: the game, or else the cards."""
    cards = max(end.cards_home - start.cards_home, 0)
    return Outcome(end.is_won and not start.is_won, cards / len(start.variant.cards)).value


def _has_a_win_left(estimator: Estimator, seen: Position, end: Position) -> bool:
    win = estimator.endgame(seen).moves
    return bool(rejoin(end, seen, win, estimator.cancel) or estimator.endgame(end).moves)


def _steepest_fall(
    estimator: Estimator, along: list[Position], stops: list[int], start: Outcome, end: Outcome
) -> int:
    """Bisects for the stop from which the short look ahead falls most by the next one."""
    while len(stops) > 2:
        between, _ = estimator.short_look_ahead(along[stops[middle := len(stops) // 2]])
        if start.less(between).value > between.less(end).value:
            stops, end = stops[: middle + 1], between
        else:
            stops, start = stops[middle:], between
    return stops[0]
