"""The few moments of a game that decided it, and whether the player could have done better."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import Final, NamedTuple

from streets_qt.coach.annotations import Annotations, Note
from streets_qt.coach.grade_words import grade_name
from streets_qt.coach.mistakes import principle_of
from streets_qt.coach.principles import maxim
from streets_qt.coach.turning_point import Conclusion, Hindsight
from streets_qt.translation import translate

MOST_MOMENTS: Final = 5
_MOVES_APART: Final = 6
_BAD_LUCK: Final = 0.15
"""A card must take this much off the chance, both by its luck and by the chance that follows."""


class Cause(Enum):
    """Only the first is the player's fault."""

    WENT_WRONG = auto()
    BAD_CARD = auto()
    HIDDEN_CARDS = auto()
    TOO_DEEP = auto()


class Moment(NamedTuple):
    """The turn at `cursor` took about this `share` of the game. `note` has its decision."""

    cursor: int
    cause: Cause
    share: float
    note: Note


def key_moments(annotations: Annotations, hindsight: Hindsight) -> list[Moment]:
    """Gives the weightiest, in the order of the game. A move that is proven to lose is one."""
    moments = {each.cursor: each for each in (*_bad_cards(annotations), *_slips(annotations))}
    if loser := losing_move(annotations, hindsight):
        moments[loser.cursor] = loser._replace(share=1)
    return sorted(sorted(moments.values(), key=lambda each: -each.share)[:MOST_MOMENTS])


def losing_move(annotations: Annotations, hindsight: Hindsight) -> Moment | None:
    """Gives the move that is proven to have lost the game, once its decision has been graded."""
    cursor = hindsight.turning_point
    if cursor is None or hindsight.conclusion is not Conclusion.MOVE_LOST:
        return None
    if not (note := annotations.note_around(cursor)):
        return None
    if note.judgement.grade.is_bad:
        return Moment(note.cursor, Cause.WENT_WRONG, note.judgement.cost, note)
    is_hidden = note.decision.observation.position.unknown
    return Moment(cursor, Cause.HIDDEN_CARDS if is_hidden else Cause.TOO_DEEP, 0, note)


def moment_title(moment: Moment) -> str:
    if moment.cause is not Cause.WENT_WRONG:
        return translate("Moments", "You could not have known")
    principle = principle_of(moment.note.decision, moment.note.judgement)
    grade = grade_name(moment.note.judgement.grade)
    return f"{grade}. {maxim(principle)}" if principle else grade


def excuse(cause: Cause) -> str:
    """Says why a moment was not the player's fault."""
    if cause is Cause.BAD_CARD:
        why = translate("Moments", "The move was sound, and the card that came was against you.")
    elif cause is Cause.HIDDEN_CARDS:
        why = translate("Moments", "The move was sound, and lost only because of the hidden cards.")
    else:
        why = translate("Moments", "The win that it gave up takes a computer’s search to find.")
    return translate("Moments", "You could not have known. {why}").format(why=why)


def _slips(annotations: Annotations) -> list[Moment]:
    """A chance that is missed again and again makes one moment, where it cost most."""
    slips: list[Moment] = []
    latest, principle = -_MOVES_APART, None
    for cursor in annotations.mistakes:
        note, earlier = annotations.notes[cursor], principle
        slip = Moment(cursor, Cause.WENT_WRONG, note.judgement.cost, note)
        principle = principle_of(note.decision, note.judgement)
        if principle and principle is earlier and cursor - latest < _MOVES_APART:
            slip = max(slips.pop(), slip, key=lambda each: each.share)
        slips.append(slip)
        latest = cursor
    return slips


def _bad_cards(annotations: Annotations) -> Iterator[Moment]:
    report = annotations.report
    notes = {note.decision.at: note for note in annotations.notes.values()}
    for decision, (each, later) in zip(report.decisions, pairwise(report.judgements), strict=False):
        fall = min(each.luck.expected - later.luck.before, each.chance - each.loss - later.chance)
        if fall >= _BAD_LUCK and not each.grade.is_bad and (note := notes.get(decision.at)):
            yield Moment(note.last, Cause.BAD_CARD, fall, note)
