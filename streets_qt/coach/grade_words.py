"""Grades in a player's words, for the window and the command line."""

from collections.abc import Callable, Sequence
from typing import Final

from streets_qt.coach.grades import Decision, Grade, Judgement, Report
from streets_qt.coach.mistakes import fork_of
from streets_qt.coach.reason_words import estimate, percent, sentences, slip_sentence
from streets_qt.coach.reasons import explain
from streets_qt.engine import words
from streets_qt.engine.actions import actions
from streets_qt.engine.cards import Card
from streets_qt.engine.moves import Line
from streets_qt.engine.position import Position
from streets_qt.engine.variants import Variant
from streets_qt.solver.fair.calibration import is_calibrated
from streets_qt.translation import translate

_MOST_ACTIONS_LISTED: Final = 4


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: translate("Grades", "Best"),
        Grade.GOOD: translate("Grades", "Good"),
        Grade.INACCURACY: translate("Grades", "Inaccuracy"),
        Grade.MISTAKE: translate("Grades", "Mistake"),
        Grade.BLUNDER: translate("Grades", "Blunder"),
    }[grade]


def chance_label(chance: float | None, variant: Variant) -> str:
    """None stands for a chance that is being worked out."""
    figure = "…" if chance is None else percent(chance)
    if is_calibrated(variant):
        return translate("Grades", "Chance {chance}").format(chance=figure)
    return translate("Grades", "Rough chance {chance}").format(chance=figure)


def plan_sentence(position: Position, plan: Line, twin: Card | None = None) -> str:
    return listed_actions([words.short_action(*each, twin) for each in actions(position, plan)])


def listed_actions(steps: Sequence[str]) -> str:
    """`9♥ on 10♠, 2♠ home, draw.` A long list is cut short."""
    if len(steps) <= _MOST_ACTIONS_LISTED + 1:
        return f"{', '.join(steps)}."
    return translate("Grades", "{actions}, and {count} more moves.").format(
        actions=", ".join(steps[:_MOST_ACTIONS_LISTED]), count=len(steps) - _MOST_ACTIONS_LISTED
    )


def judgement_sentences(decision: Decision, judgement: Judgement) -> str:
    """What a decision cost, the better plan, and why that is better."""
    chance, is_rough = judgement.chance, _is_rough(decision)
    if not judgement.better:
        text = translate("Grades", "Nothing clearly better was found. The chance is {chance}.")
        return text.format(chance=estimate(chance, is_rough=is_rough))
    seen, _, better, difference = fork_of(decision, judgement)
    if seen.unknown:
        why = sentences(difference.claims) or translate(
            "Grades", "No simple difference shows, but it did better in trial games."
        )
    else:
        why = translate("Grades", "With every card seen, that wins.")
        why += f" {sentences(explain(seen, better)[:1])}".rstrip()
    if judgement.grade.is_bad:
        text = translate("Grades", "{slip} Better: {plan} {why}")
    else:
        text = translate("Grades", "The chance is {chance}. Perhaps a little better: {plan} {why}")
    return text.format(
        slip=slip_sentence(difference, chance, chance - judgement.loss, is_rough=is_rough),
        chance=estimate(chance, is_rough=is_rough),
        plan=plan_sentence(seen, better, difference.twin),
        why=why,
    )


def summary(report: Report, move_number: Callable[[int], int]) -> str:
    """Skill and luck, a sentence each. `move_number` is given the count of single moves before."""
    if not report.graded:
        return translate("Grades", "No move has been made, so there is nothing to grade.")
    worst = report.worst
    if _points(report.loss) < 2:
        skill = translate("Grades", "Your decisions gave next to nothing away.")
    elif worst is None or not worst[1].grade.is_bad:
        skill = translate("Grades", "Your decisions cost {total} points of chance, a little each.")
    else:
        skill = translate(
            "Grades", "Your decisions cost {total} points of chance, {most} of them at move {move}."
        )
    if _points(report.luck) > 1:
        luck = translate(
            "Grades", "The chance began at {start}, and the luck of the cards added {luck} points."
        )
    elif _points(report.luck) < -1:
        luck = translate(
            "Grades", "The chance began at {start}, and the luck of the cards took {luck} points."
        )
    else:
        luck = translate("Grades", "The chance began at {start}, and luck played little part.")
    return f"{skill} {luck}".format(
        total=_points(report.loss),
        most=worst and _points(worst[1].loss),
        move=worst and move_number(worst[0].at + worst[1].shared),
        start=estimate(report.judgements[0].chance, is_rough=_is_rough(report.decisions[0])),
        luck=abs(_points(report.luck)),
    )


def _is_rough(decision: Decision) -> bool:
    return not is_calibrated(decision.observation.position.variant)


def _points(chance: float) -> int:
    return round(100 * chance)
