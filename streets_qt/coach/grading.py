"""Grading decisions by what the player could see. It is slow, so it is for the solver's thread."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Final

from streets_qt.coach.grades import (
    DIGITS,
    STANDARD_ERRORS,
    Decision,
    Grade,
    Judged,
    Judgement,
    Report,
    Rows,
    decisions_of,
    grade_of,
    least_loss,
    recall,
)
from streets_qt.engine.actions import action_ends, first_action
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW, Line
from streets_qt.engine.observation import Observation, shows_a_card, until_unseen
from streets_qt.engine.position import Position
from streets_qt.solver.analysis import Verdict
from streets_qt.solver.budget import Cancel
from streets_qt.solver.fair.chance import (
    Estimator,
    changes_nothing,
    endgame_chance,
    gives_nothing_away,
)
from streets_qt.solver.fair.plans import FAIR_NODES, search_endgame
from streets_qt.solver.lines import rejoin

_AS_GOOD: Final = 0.3
"""A plan may stand in for the best if it gives away only this share of what the player's does."""

_MOST_SHARED: Final = 7
"""The most actions that the better plan takes over from the player. Each halving costs a plan."""


def grade_game(
    game: Game, known: Rows | None = None, *, nodes: int = FAIR_NODES, cancel: Cancel | None = None
) -> Iterator[Report]:
    """Yields ever fuller reports. Judgements that are `known` are not made again."""
    report = Report(tuple(decisions_of(game)))
    for decision in report.decisions:
        judgement = recall(decision, known or {})
        if judgement is None:
            yield report
            judgement = judge(decision.observation, decision.moves, nodes=nodes, cancel=cancel)
        if cancel and cancel.is_set():
            return
        report = Report(report.decisions, (*report.judgements, judgement))
    yield report


def judge_moves(start: Position, moves: Line, at: int, nodes: int, cancel: Cancel) -> Judged:
    """Judges moves up to the first card that they show. `at` single moves came before them."""
    decision = Decision(at, Observation(start), until_unseen(start, moves))
    return Judged(decision, judge(decision.observation, decision.moves, nodes=nodes, cancel=cancel))


def judge(
    observation: Observation, moves: Line, *, nodes: int = FAIR_NODES, cancel: Cancel | None = None
) -> Judgement:
    """Grades moves by the position that they reach. Only the last may show an unseen card."""
    seen = observation.position
    if not seen.unknown:
        return _judge_endgame(seen, moves, nodes, cancel)
    estimator = Estimator(nodes, cancel)
    chance, (loss, error, sequel) = estimator.chance(seen), estimator.compare(seen, moves)
    grade, is_clear = grade_of(chance, loss, error), loss > STANDARD_ERRORS * error
    if not grade.is_bad:  # What is within the noise counts for no more than a good decision.
        loss = min(loss, least_loss(Grade.INACCURACY, chance))
    chance, loss = round(chance, DIGITS), round(loss, DIGITS)
    if grade is Grade.BEST or not estimator.plan(seen):
        return Judgement(chance, loss if grade is Grade.BEST else 0.0)
    better = _better_plan(estimator, seen, moves, sequel, _MOST_SHARED if is_clear else 0)
    alike = (end for end in action_ends(seen, moves[:-1]) if moves[:end] == better[:-1][:end])
    shared = max(alike, default=0)
    fork = seen.after_line(moves[:shared])
    if gives_nothing_away(fork, moves[shared:]):  # The better plan can still be played.
        return Judgement(chance)
    slip = _slip_chances(estimator, fork, moves[shared:]) if grade.is_bad else None
    return Judgement(chance, loss, grade, better, shared, sequel, slip)


def _better_plan(
    estimator: Estimator, seen: Position, moves: Line, sequel: Line, most_shared: int
) -> Line:
    """Bisects for the last of the player's actions after which a plan is about as good as any."""
    along = list(accumulate(moves[:-1], Position.after, initial=seen))
    lifts = next((n for n, at in enumerate(along) if not changes_nothing(at, moves[n])), 0)
    better = moves[:lifts] + estimator.plan(along[lifts])
    slack = _AS_GOOD * estimator.gap(seen, moves + sequel)[0]
    ends = [end for end in action_ends(seen, moves) if lifts < end < len(moves)]
    ends = [at for at in ends if not (moves[at] == DRAW and changes_nothing(along[at], DRAW))]
    ends = ends[:most_shared]
    while ends:
        end = ends[middle := len(ends) // 2]
        rest = estimator.plan(along[end])
        if rest and estimator.gap(seen, moves[:end] + rest)[0] <= slack:
            better, ends = moves[:end] + rest, ends[middle + 1 :]
        else:
            ends = ends[:middle]
    return better


def _slip_chances(estimator: Estimator, fork: Position, moves: Line) -> tuple[float, float]:
    """Gives the chances before and after the first action, as `assess` would."""
    slip, before = moves[: first_action(fork, moves)[1]], estimator.chance(fork)
    if shows_a_card(fork, end := fork.after_line(slip)):
        after = before - estimator.compare(fork, slip).loss
    else:
        after = estimator.chance(end)
    return round(before, DIGITS), round(after, DIGITS)


def _judge_endgame(seen: Position, moves: Line, nodes: int, cancel: Cancel | None) -> Judgement:
    """Looks for a win after the moves, and failing that bisects for the last action with one."""
    along = list(accumulate(moves, Position.after, initial=seen))
    if along[-1].is_won:
        return Judgement(1.0)
    start = search_endgame(seen, nodes, cancel)
    if not (start.moves and moves):
        return Judgement(endgame_chance(start.verdict))
    won, win = 0, start.moves

    def search(at: int) -> tuple[Verdict, Line]:
        if line := rejoin(along[at], along[won], win, cancel):
            return Verdict.WINNABLE, line
        found = search_endgame(along[at], nodes, cancel)
        return found.verdict, found.moves

    at_end = after_slip = search(len(moves))[0]
    if at_end is Verdict.WINNABLE:
        return Judgement(1.0)
    ends = list(action_ends(seen, moves))[:-1]
    while ends:
        verdict, line = search(ends[middle := len(ends) // 2])
        if line:
            won, win, ends = ends[middle], line, ends[middle + 1 :]
        else:
            after_slip, ends = verdict, ends[:middle]
    loss, slip = 1 - endgame_chance(at_end), (1.0, endgame_chance(after_slip))
    return Judgement(1.0, loss, Grade.BLUNDER, moves[:won] + win, won, slip=slip)
