"""Grades and chances in a player's words, for the window and the command line."""

from streets_qt.coach.claims import Plan
from streets_qt.coach.grades import Decision, Grade, Judgement
from streets_qt.coach.mistakes import fork_of
from streets_qt.coach.plan_words import MOST_ACTIONS_LISTED, plan_sentence
from streets_qt.engine.observation import same_cards
from streets_qt.engine.position import Cards, Position
from streets_qt.translation import translate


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


def judgement_sentences(
    decision: Decision, judgement: Judgement, *, names_played: bool = True
) -> str:
    """Says what a decision cost, and gives the better plan with the principle behind it.

    Where no principle applies, it only sets the two plans side by side, unless the caller
    names the one that was played.
    """
    if not judgement.better:
        return _nothing_better(judgement)
    seen, played, better, difference = fork_of(decision, judgement)
    why = [translate("Grades", "With every card seen, that wins.")] * difference.is_win
    why += map(str, difference.lesson)
    plan = " ".join((plan_sentence(seen, better, difference.twin), *why))
    if not judgement.grade.is_bad:
        return translate("Grades", "Perhaps a little better: {plan}").format(plan=plan)
    cost = _cost(judgement, difference.slip)
    if names_played and not why:
        text = translate("Grades", "{slip} You played: {played} Better: {plan}")
        return text.format(slip=cost, played=plan_sentence(seen, played), plan=plan)
    return translate("Grades", "{slip} Better: {plan}").format(slip=cost, plan=plan)


def cards_meant(decision: Decision, judgement: Judgement, position: Position) -> Cards:
    """Tells which twins those sentences name, as they lie in the position where the plans part."""
    if not judgement.better:
        return ()
    seen, played, better, difference = fork_of(decision, judgement)
    lesson = (card for claim in difference.lesson for card in claim.cards)
    plans = (Plan(seen, played, 1), Plan(seen, better, MOST_ACTIONS_LISTED + 1))
    return same_cards(seen, (*lesson, *(card for plan in plans for card in plan.cards)), position)


def _nothing_better(judgement: Judgement) -> str:
    if judgement.chance == 0:
        return translate("Grades", "The game could no longer be won here, whatever was played.")
    if judgement.chance == 1 and judgement.grade is Grade.BEST:
        return translate("Grades", "With every card seen, there was a win here.")
    text = translate("Grades", "Nothing clearly better was found. The chance was {chance}.")
    return text.format(chance=percent(judgement.chance))


def _cost(judgement: Judgement, action: str) -> str:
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
    return slip.format(slip=action, before=percent(before), after=percent(after))


def _count(cards: float) -> int:
    return max(round(cards), 1)
