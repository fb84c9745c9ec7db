"""Grading decisions by what the player could see. It is slow, so it is for the solver's thread."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from typing import Final

from streets_qt.coach.grades import (
    DIGITS,
    Decision,
    Grade,
    Judged,
    Judgement,
    Report,
    decisions_of,
    grade_of,
    least_loss,
    recall,
    stored_judgements,
)
from streets_qt.engine.actions import action_ends
from streets_qt.engine.game import Game
from streets_qt.engine.lifts import lifts_safely
from streets_qt.engine.moves import Line
from streets_qt.engine.observation import Observation, shows_a_card, until_unseen
from streets_qt.engine.position import Position
from streets_qt.solver.analysis import Analysis, Verdict
from streets_qt.solver.budget import Cancel
from streets_qt.solver.fair.chance import compare, endgame_chance
from streets_qt.solver.fair.plans import FAIR_NODES, search_endgame
from streets_qt.solver.lines import rejoin

_MOST_JUDGED_IN_FULL: Final = 6
"""A bad decision takes several times as long. After so many, the rest get half of the nodes."""


def grade_game(
    game: Game, stored: str = "", *, nodes: int = FAIR_NODES, cancel: Cancel | None = None
) -> Iterator[Report]:
    """Ever fuller reports. Judgements that were `stored` with the game are not made again."""
    report, known = Report(tuple(decisions_of(game))), stored_judgements(stored)
    for decision in report.decisions:
        judgement = recall(decision, known)
        if judgement is None:
            yield report
            bad = sum(each.grade.is_bad for each in report.judgements)
            share = nodes // 2 if bad >= _MOST_JUDGED_IN_FULL else nodes
            judgement = judge(decision.observation, decision.moves, nodes=share, cancel=cancel)
        if cancel and cancel.is_set():
            return
        report = report.with_judgement(judgement)
    yield report


def judge_moves(start: Position, moves: Line, at: int, nodes: int, cancel: Cancel) -> Judged:
    """As far as the first card that they show. `at` single moves of the game came before."""
    decision = Decision(at, Observation(start), until_unseen(start, moves))
    return Judged(decision, judge(decision.observation, decision.moves, nodes=nodes, cancel=cancel))


def judge(
    observation: Observation, moves: Line, *, nodes: int = FAIR_NODES, cancel: Cancel | None = None
) -> Judgement:
    """`moves` show no unseen card, unless with the last."""
    seen = observation.position
    if not seen.unknown:
        return _judge_endgame(seen, moves, nodes, cancel)
    lifts = moves[: _safe_lifts(seen, moves)]
    seen, moves = seen.after_line(lifts), moves[len(lifts) :]
    found = compare(Observation(seen), moves, nodes=nodes, cancel=cancel)
    grade = grade_of(found.best.chance, found.loss, found.error)
    # What is within the noise counts for no more than a good decision may lose.
    most = found.loss if grade.is_bad else least_loss(Grade.INACCURACY, found.best.chance)
    chance, loss = round(found.best.chance, DIGITS), round(min(found.loss, most), DIGITS)
    if grade is Grade.BEST or not found.best.moves:
        return Judgement(chance, loss if found.best.moves else 0.0)
    shared = len(lifts) + _shared_actions(seen, moves[:-1], found.best.moves[:-1])
    better = lifts + found.best.moves
    return Judgement(chance, loss, grade, better, shared, found.sequel)


def _judge_endgame(seen: Position, moves: Line, nodes: int, cancel: Cancel | None) -> Judgement:
    """Bisect for the last action before which a win is found."""
    if seen.after_line(moves).is_won:
        return Judgement(1.0)
    start = search_endgame(seen, nodes, cancel)
    if not start.moves:
        return Judgement(endgame_chance(start.verdict))
    ends, along = [0, *action_ends(seen, moves)], _positions(seen, moves)
    won, win, failed, after = 0, start.moves, len(ends), start
    while failed - won > 1:
        index = len(ends) - 1 if failed == len(ends) else (won + failed) // 2
        position = along[ends[index]]
        line = rejoin(position, along[ends[won]], win, cancel)
        found = _as_win(line) if line else search_endgame(position, nodes, cancel)
        if found.moves:
            won, win = index, found.moves
        else:
            failed, after = index, found
    if failed == len(ends):
        return Judgement(1.0)
    loss = 1 - endgame_chance(after.verdict)
    return Judgement(1.0, loss, Grade.BLUNDER, moves[: ends[won]] + win, ends[won])


def _as_win(line: Line) -> Analysis:
    return Analysis(Verdict.WINNABLE, line, 0, 0.0)


def _positions(position: Position, moves: Line) -> Sequence[Position]:
    return list(accumulate(moves, Position.after, initial=position))


def _safe_lifts(seen: Position, moves: Line) -> int:
    """How many of the first moves are lifts that cannot be wrong, and show no card."""
    along = _positions(seen, moves)

    def is_safe(index: int) -> bool:
        return lifts_safely(along[index], moves[index]) and not shows_a_card(seen, along[index + 1])

    return len(list(takewhile(is_safe, range(len(moves)))))


def _shared_actions(position: Position, moves: Line, others: Line) -> int:
    """The number of single moves in the actions that both lines start with."""
    shared = (end for end in action_ends(position, moves) if moves[:end] == others[:end])
    return max(shared, default=0)
