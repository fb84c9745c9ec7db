"""Checking a player's moves at a puzzle or a lesson, and showing why wrong ones are wrong."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import chain
from typing import Final, NamedTuple

from streets_qt.coach.claims import Plan, Play
from streets_qt.coach.contrast import contrast
from streets_qt.coach.grade_words import percent
from streets_qt.coach.grading import judge
from streets_qt.coach.plan_words import plan_sentence
from streets_qt.coach.principles import scores
from streets_qt.coach.puzzles import Problem
from streets_qt.coach.reasons import not_so_obviously
from streets_qt.engine.actions import actions_from, spell_out
from streets_qt.engine.moves import DRAW, HOME, Line
from streets_qt.engine.observation import Observation, same_cards, shows_a_card, until_unseen
from streets_qt.engine.position import Cards, Position
from streets_qt.solver import Verdict
from streets_qt.solver.budget import Cancel
from streets_qt.solver.fair.plans import fair_game, search_endgame
from streets_qt.translation import translate

_SHARE_FOR_A_LINE: Final = 30
"""Each plan of the line that shows a loss has one part in so many of the nodes."""


class Result(Enum):
    ON_THE_WAY = auto()
    HARMLESS = auto()
    SOLVED = auto()
    BESIDE_THE_POINT = auto()
    WRONG = auto()

    @property
    def is_final(self) -> bool:
        return self not in (Result.ON_THE_WAY, Result.HARMLESS)


class Check(NamedTuple):
    """`line` is the rest of the solution, or after wrong moves the best that is left.

    `text` says why it is solved or wrong, and `cards` tells which twins that names.
    """

    result: Result
    line: Line = ()
    text: str = ""
    cards: Cards = ()


def check_at_a_glance(problem: Problem, played: Line) -> Check | None:
    """Checks moves that are the solution's, in any order and by any empty column."""
    start = problem.position
    solution = Plan(start, problem.solution)
    left = list(solution.plays)
    for play in Plan(start, played).plays:
        if alike := next(filter(play.does_as, left), None):
            left.remove(alike)
    position = start.after_line(played)
    rest = made_again(position, left)
    if rest is None:
        return None
    rest += (DRAW,) * (problem.solution[-1] == DRAW and not shows_a_card(start, position))
    if _layout(position.after_line(rest)) != _layout(start.after_line(problem.solution)):
        return None
    return Check(Result.ON_THE_WAY, rest) if rest else _solved(problem)


def check_closely(problem: Problem, played: Line, nodes: int, cancel: Cancel) -> Check:
    """Has the coach grade other moves. It is slow, so it is for the solver's thread.

    Moves that are as good as the best solve it, once they have made every play of the solution, or
    show a card and have done as much for its principle. The trap is always wrong.
    """
    start = problem.position
    seen, played = Observation(start), until_unseen(start, played)
    if not seen.position.unknown:
        return _check_in_the_endgame(problem, played, nodes, cancel)
    end, judgement = start.after_line(played), judge(seen, played, nodes=nodes, cancel=cancel)
    if not (judgement.grade.is_bad or played == problem.trap):
        made, wanted = Plan(start, played), Plan(start, problem.solution)
        has_all = problem.solution[-1] != DRAW and all(map(made.makes, wanted.plays))
        if not (has_all or shows_a_card(start, end)):
            return Check(Result.HARMLESS)
        ends = (Plan(seen.position, each).end for each in (played, problem.solution))
        is_to_the_point = has_all or _does_as_much(problem, *ends)
        return _solved(problem) if is_to_the_point else Check(Result.BESIDE_THE_POINT)
    sentences, sequel = [], judgement.sequel
    if sequel:
        text = translate("Practice", "The best that is left is: {moves}")
        sentences.append(text.format(moves=plan_sentence(end, sequel)))
    before, after = map(percent, (judgement.chance, judgement.chance - judgement.loss))
    if before != after:
        text = translate("Practice", "The chance falls from {before} to {after}.")
        sentences.append(text.format(before=before, after=after))
    return _wrong(problem, played, sequel, sentences)


def _check_in_the_endgame(problem: Problem, played: Line, nodes: int, cancel: Cancel) -> Check:
    """With every card seen, moves are wrong if they are proven to lose.

    Others solve it once they keep a win, and have got as far as the solution does.
    """
    end, wanted = map(problem.position.after_line, (played, problem.solution))
    verdict = Verdict.WINNABLE if end.is_won else search_endgame(end, nodes, cancel).verdict
    if verdict is Verdict.WINNABLE:
        is_as_far = end.cards_home >= wanted.cards_home and _does_as_much(problem, end, wanted)
        return _solved(problem) if is_as_far else Check(Result.HARMLESS)
    if verdict is not Verdict.LOST:
        return Check(Result.BESIDE_THE_POINT)
    sequel = tuple(
        chain.from_iterable(fair_game(end, nodes=nodes // _SHARE_FOR_A_LINE, cancel=cancel))
    )
    left = len(end.variant.cards) - end.after_line(sequel).cards_home
    if sequel:
        text = translate(
            "Practice", "No win is left, and good play ends with %n card(s) out: {moves}", "", left
        )
    else:
        text = translate("Practice", "No win is left, and no move helps.")
    return _wrong(problem, played, sequel, [text.format(moves=plan_sentence(end, sequel))])


def _does_as_much(problem: Problem, end: Position, wanted: Position) -> bool:
    return scores(end)[problem.principle] >= scores(wanted)[problem.principle]


def _wrong(problem: Problem, played: Line, sequel: Line, sentences: list[str]) -> Check:
    start = problem.position
    seen, subject = Observation(start).position, translate("Practice", "The solution")
    lesson = contrast(seen, played + sequel, problem.solution, subject).lesson
    cards = same_cards(seen, (card for each in lesson for card in each.cards), start)
    text = " ".join((*sentences, *map(str, lesson)))
    return Check(
        Result.WRONG, sequel, text or translate("Practice", "There is a better way."), cards
    )


def _solved(problem: Problem) -> Check:
    start = problem.position
    seen, subject = Observation(start).position, translate("Practice", "The solution")
    lesson = contrast(seen, problem.trap, problem.solution, subject).lesson
    plans = Plan(seen, problem.solution), Plan(seen, problem.trap)
    lesson += tuple(not_so_obviously(*plans, claim) for claim in lesson[-1:])
    cards = same_cards(seen, (card for each in lesson for card in each.cards), start)
    return Check(Result.SOLVED, (), " ".join(map(str, lesson)), cards)


def made_again(position: Position, plays: Sequence[Play]) -> Line | None:
    """Makes the same plays in another position, if they can all be made there."""
    line: Line = ()
    for wanted in plays:
        pile, index = position.locate(wanted.card)
        is_home = pile.zone is HOME.zone
        actions = [] if is_home else actions_from(position, pile, len(position.cards(pile)) - index)
        action = next((a for a in actions if Play(position, a).does_as(wanted)), None)
        if action is None:
            return None
        moves = spell_out(position, action)
        position, line = position.after_line(moves), line + moves
    return line


def _layout(position: Position) -> object:
    """Gives a value that is equal wherever the same faces lie in the same way."""
    columns = sorted([card.face for card in cards] for cards in position.columns)
    return columns, [card.face for card in position.waste], position.cards_home
