"""Grades and chances in a player's words, for the window and the command line."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Final

from streets_qt.coach.grades import Decision, Grade, Judgement, Report
from streets_qt.coach.mistakes import fork_of
from streets_qt.coach.reasons import explain
from streets_qt.engine import words
from streets_qt.engine.actions import actions
from streets_qt.engine.cards import Card
from streets_qt.engine.moves import DRAW, Line, Move
from streets_qt.engine.position import Position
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


def percent(chance: float) -> str:
    """Words a chance. It never rounds to 0% or 100%, which are for a proof and a replayed win."""
    if 0 < chance < 0.01:
        return translate("Reasons", "under 1%")
    if 0.99 < chance < 1:
        return translate("Reasons", "over 99%")
    return translate("Reasons", "{percent}%").format(percent=round(100 * chance))


def chance_label(chance: float | None, *, is_earlier: bool = False) -> str:
    """Words a chance for a label. None stands for one that is being worked out."""
    figure = "…" if chance is None else percent(chance)
    if is_earlier:
        figure = translate("Grades", "{chance} (earlier)").format(chance=figure)
    return translate("Grades", "Chance {chance}").format(chance=figure)


def plan_sentence(position: Position, plan: Line, twin: Card | None = None) -> str:
    return listed_actions(short_actions(actions(position, plan), twin))


def short_actions(steps: Iterable[tuple[Position, Move]], twin: Card | None = None) -> list[str]:
    """Jots down actions, each given with its position. Draws in a row are jotted down as one."""
    jotted: list[str] = []
    for is_draw, group in groupby(steps, lambda step: step[1] == DRAW):
        row = [words.short_action(*step, twin) for step in group]
        jotted += [translate("Grades", "draw on")] if is_draw and row[1:] else row
    return jotted


def listed_actions(steps: Sequence[str]) -> str:
    """Lists actions, as in `9♥ on 10♠, 2♠ home, draw.` A long list is cut short."""
    if len(steps) <= _MOST_ACTIONS_LISTED + 1:
        return f"{', '.join(steps)}."
    return translate("Grades", "{actions}, and {count} more moves.").format(
        actions=", ".join(steps[:_MOST_ACTIONS_LISTED]), count=len(steps) - _MOST_ACTIONS_LISTED
    )


def judgement_sentences(decision: Decision, judgement: Judgement) -> str:
    """Says what a decision cost, gives the better plan, and says why that is better."""
    chance = translate("Grades", "Before this decision, the chance was {chance}.")
    chance = chance.format(chance=percent(judgement.chance))
    if not judgement.better:
        return translate("Grades", "Nothing clearly better was found.") + f" {chance}"
    seen, _, better, difference = fork_of(decision, judgement)
    if seen.unknown or not seen.after_line(better).is_won:
        why = " ".join(difference.advantages) or translate(
            "Grades", "No simple difference shows, but it did better in trial games."
        )
    else:
        wins = translate("Grades", "With every card seen, that wins.")
        why = " ".join((wins, *explain(seen, better)[:1]))
    plan = plan_sentence(seen, better, difference.twin)
    if not judgement.grade.is_bad:
        text = translate("Grades", "{chance} Perhaps a little better: {plan} {why}")
        return text.format(chance=chance, plan=plan, why=why)
    # Where later moves add most of the loss, the slip's own figures would belie the grade.
    before, after = judgement.slip or (0, 0)
    if judgement.is_about_cards:
        slip = translate(
            "Reasons",
            "{slip} keeps about %n card(s) from getting home.",
            "",
            _count(judgement.score.cards),
        )
    elif before - after > judgement.loss / 3 and percent(after) != percent(before):
        slip = translate("Reasons", "{slip} takes the chance from {before} to {after}.")
    else:
        slip = translate("Reasons", "{slip} is where it starts to go wrong.")
    slip = slip.format(slip=difference.slip, before=percent(before), after=percent(after))
    return translate("Grades", "{slip} Better: {plan} {why}").format(slip=slip, plan=plan, why=why)


def summary(report: Report, move_number: Callable[[int], int]) -> str:
    """Sums up skill and luck. `move_number` is given the count of single moves before a move."""
    if not report.graded:
        return translate("Grades", "No move has been made, so there is nothing to grade.")
    worst = report.worst
    if report.has_only_drawn:
        skill = translate("Grades", "You drew cards, but made none of the moves that they allow.")
    elif _points(report.loss) < 2 <= (cards := round(report.cards_lost)):
        skill = translate(
            "Grades",
            "Little chance was lost, but your decisions kept about %n card(s) from getting home.",
            "",
            cards,
        )
    elif _points(report.loss) < 2:
        skill = translate("Grades", "Your decisions gave next to nothing away.")
    elif worst is None or not worst[1].grade.is_bad:
        skill = translate("Grades", "Your decisions cost {total} points of chance, a little each.")
    else:
        skill = translate(
            "Grades",
            "Your decisions cost about {total} points of chance, and move {move} cost the most.",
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
        move=worst and move_number(worst[0].at + worst[1].shared),
        start=percent(report.judgements[0].chance),
        luck=abs(_points(report.luck)),
    )


def _count(cards: float) -> int:
    return max(round(cards), 1)


def _points(chance: float) -> int:
    return round(100 * chance)
