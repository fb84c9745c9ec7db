"""A graded game in two or three sentences: how it went, what went wrong, and how the cards fell."""

from collections import Counter
from collections.abc import Callable
from typing import Final

from streets_qt.coach.grade_words import percent
from streets_qt.coach.grades import Report
from streets_qt.coach.mistakes import principle_of
from streets_qt.coach.principles import maxim
from streets_qt.engine.skill import Principle
from streets_qt.translation import translate

_EVEN: Final = 0.5
_NOTABLE_LUCK: Final = 0.1
_MOST_REPEATED: Final = 0.25
_LEAST_FOR_PRAISE: Final = 80

MoveNumber = Callable[[int], int]
"""Gives the number of a move from the count of single moves before it."""


def summary(report: Report, move_number: MoveNumber) -> str:
    """It uses only what the player could see."""
    if not report.graded:
        return translate("Summary", "No move has been made, so there is nothing to grade.")
    course, turn = _course(report, move_number)
    return " ".join(filter(None, (course, _play(report, move_number, turn), _luck(report))))


def _course(report: Report, move_number: MoveNumber) -> tuple[str, int | None]:
    """Also gives the move at which the odds turned for good, if they did."""
    chances = [each.chance for each in report.judgements]
    last, judgement = report.decisions[-1], report.judgements[-1]
    if last.observation.position.after_line(last.moves).is_won:
        if min(chances) < _EVEN:
            text = translate("Summary", "You won, from a chance as low as {chance}.")
            return text.format(chance=percent(min(chances))), None
        return translate("Summary", "You won, and the odds were with you all the way."), None
    if max(chances) < _EVEN:
        text = translate("Summary", "This was a hard game: the chance was never above {chance}.")
        return text.format(chance=percent(max(chances))), None
    if judgement.chance - judgement.loss >= _EVEN:
        return translate("Summary", "The odds were still with you when the game stopped."), None
    pairs = zip(report.decisions, report.judgements, strict=False)
    *_, (decision, judgement) = (pair for pair in pairs if pair[1].chance >= _EVEN)
    at = judgement.shared if judgement.grade.is_bad else len(decision.moves) - 1
    text = translate("Summary", "The odds were with you until move {move}.")
    move = max(move_number(decision.at + at), 1)
    return text.format(move=move), move


def _play(report: Report, move_number: MoveNumber, turn: int | None) -> str:
    if report.has_only_drawn:
        return translate("Summary", "You drew cards, but made none of the moves that they allow.")
    if bad := [pair for pair in report.graded if pair[1].grade.is_bad]:
        decision, judgement = max(bad, key=lambda pair: pair[1].cost)
        move = max(move_number(decision.at + judgement.shared), 1)
        return _fault(move, _costliest_principle(report), is_named=move == turn)
    if report.share_repeated > _MOST_REPEATED:
        return translate("Summary", "Many of your moves only went to and fro.")
    if report.accuracy < _LEAST_FOR_PRAISE:
        return translate("Summary", "No move was a real mistake, but small losses added up.")
    return translate("Summary", "You made no real mistake.")


def _fault(move: int, principle: Principle | None, *, is_named: bool) -> str:
    """The move `is_named` if the sentence before has its number."""
    if is_named:
        fault = translate("Summary", "That is where you went wrong most")
    else:
        fault = translate("Summary", "You went wrong most at move {move}").format(move=move)
    if principle is None:
        return f"{fault}."
    text = translate("Summary", "{fault}, and the lesson of this game is “{maxim}”.")
    return text.format(fault=fault, maxim=maxim(principle))


def _costliest_principle(report: Report) -> Principle | None:
    costs: Counter[Principle] = Counter()
    for decision, judgement in report.graded:
        if judgement.grade.is_bad and (principle := principle_of(decision, judgement)):
            costs[principle] += round(1000 * judgement.cost)
    return max(costs, key=costs.__getitem__, default=None)


def _luck(report: Report) -> str:
    if report.luck >= _NOTABLE_LUCK:
        return translate("Summary", "The cards fell kindly.")
    if report.luck <= -_NOTABLE_LUCK:
        return translate("Summary", "The cards fell badly, which was no fault of yours.")
    return ""
