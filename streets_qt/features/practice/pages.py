"""What the panel says, offers and marks at each moment of an exercise."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from streets_qt.coach.grade_words import grade_name, judgement_sentences, plan_sentence
from streets_qt.coach.hints import move_sentence
from streets_qt.coach.next_turn import Hint
from streets_qt.engine.actions import first_action
from streets_qt.engine.position import Cards
from streets_qt.features.practice.exercise import Exercise
from streets_qt.features.practice.puzzles import Puzzles
from streets_qt.features.practice.retries import Retries
from streets_qt.features.practice.tutorial import Lesson, Tutorial, lesson_title, step_texts
from streets_qt.solver import Verdict
from streets_qt.translation import translate
from streets_qt.ui.menus import Menus
from streets_qt.ui.table.highlights import Mark, MarkStyle

Command = Callable[[], object]


class Page(NamedTuple):
    """`offers` has the text of each button, with its work. `aside` stands beside the heading.

    The cards of the `stock` are pictured beside the text.
    """

    heading: str
    text: str
    offers: dict[str, Command]
    marks: Sequence[Mark] = ()
    aside: str = ""
    stock: Cards = ()


def page_of(exercise: Exercise, menus: Menus) -> Page:
    to_puzzles: dict[str, Command] = {translate("Practice", "Puzzles"): menus["puzzles"].trigger}
    match exercise:
        case Tutorial():
            return _tutorial(exercise, to_puzzles)
        case Retries():
            page = _retry(exercise, to_puzzles)
        case Puzzles():
            page = _puzzle(exercise, menus["undo"].trigger)
            page = page._replace(stock=exercise.game.position.stock[::-1])
        case _:
            raise TypeError(exercise)
    return _with_hint(page, exercise, exercise.hint) if exercise.hint else page


def _with_hint(page: Page, exercise: Exercise, hint: Hint) -> Page:
    text = " ".join((move_sentence(exercise.game.position, hint), *hint.reason[:1]))
    others = {name: work for name, work in page.offers.items() if work != exercise.help}
    offers = {translate("Practice", "Play It"): exercise.play_hint, **others}
    return page._replace(text=text, offers=offers, marks=[Mark(hint.action, hint.hold)])


def _tutorial(tutorial: Tutorial, at_the_end: dict[str, Command]) -> Page:
    text, step = step_texts()[tutorial.game.cursor], tutorial.step
    if step is None:
        if tutorial.has_strayed:
            text = translate("Practice", "The tutorial ends here. Your own game is waiting.")
        return Page(translate("Practice", "That is the whole game"), text, at_the_end)
    if tutorial.has_strayed:
        text = translate("Practice", "That is allowed, but follow the mark for now. {text}").format(
            text=text
        )
    aside = translate("Practice", "Tutorial, {number} of {count}").format(
        number=list(Lesson).index(step.lesson) + 1, count=len(Lesson)
    )
    return Page(lesson_title(step.lesson), text, {}, [Mark(step.action)], aside)


def _retry(retries: Retries, at_the_end: dict[str, Command]) -> Page:
    retry, answer, waiting = retries.retry, retries.answer, len(retries.waiting)
    aside = translate("Practice", "%n more to retry", "", waiting) if waiting else ""
    hint: dict[str, Command] = {translate("Practice", "Hint"): retries.help}
    onward: dict[str, Command] = {translate("Practice", "Next Position"): retries.next}
    if not waiting:
        onward = at_the_end if answer else {}
    marks = [Mark(retries.last_action, style=MarkStyle.PLAYED)] if retries.last_action else []
    if answer is None:
        is_judging = retries.last_action and retries.is_thinking
        text = translate("Practice", "Judging…") if is_judging else _task(retries)
        if not (retries.game.cursor or marks):
            marks = [Mark(first_action(retry.position, retry.played)[0], style=MarkStyle.PLAYED)]
        return Page(translate("Practice", "Find a better plan"), text, hint | onward, marks, aside)
    heading = grade_name(answer.judgement.grade)
    if not retries.is_passed:
        text = judgement_sentences(*answer)
        onward = {translate("Practice", "Try Again"): retries.try_again} | hint | onward
    elif answer.decision.observation.position.unknown:
        text = translate("Practice", "Your plan is about as good as the best.")
    elif answer.judgement.chance == 1:
        text = translate("Practice", "Your plan keeps the win.")
    else:
        text = translate("Practice", "No win was found here, nor any better plan.")
    if retries.has_strayed:
        text = translate("Practice", "This try is over. {text}").format(text=text)
    if retries.comes_back:
        heading = translate("Practice", "{grade}. This one will come back").format(grade=heading)
    return Page(heading, text, onward, marks, aside)


def _task(retries: Retries) -> str:
    if retries.ends_with_a_lift:
        text = translate(
            "Practice",
            "In your game you played: {plan} Do better, and play on until a card goes home "
            "and that move is behind you.",
        )
    elif retries.ends_with_a_draw:
        text = translate(
            "Practice",
            "In your game you played: {plan} Make the moves that you think best, and then draw. "
            "Any plan about as good as the best counts.",
        )
    else:
        text = translate(
            "Practice",
            "In your game you played: {plan} Play on until a face-down card turns up. "
            "Any plan about as good as the best counts.",
        )
    return text.format(plan=plan_sentence(retries.retry.position, retries.retry.played))


def _puzzle(puzzles: Puzzles, undo: Command) -> Page:
    position, puzzle, rating = puzzles.game.position, puzzles.puzzle, puzzles.rating
    onward: dict[str, Command] = {translate("Practice", "Next Puzzle"): puzzles.next}
    offers = {translate("Practice", "Hint"): puzzles.help} | onward
    aside = translate("Practice", "Puzzle rated {puzzle}. Your rating: {player}").format(
        puzzle=puzzle.rating, player=rating
    )
    if change := rating - puzzles.rating_before:
        aside += f" ({change:+})".replace("-", "\N{MINUS SIGN}")
    if position.is_won:
        text = translate("Practice", "You have solved {solved} of these {count}.")
        text = text.format(solved=puzzles.solved, count=len(puzzles.on_offer))
        return Page(translate("Practice", "Solved"), text, onward, aside=aside)
    if puzzles.verdict is Verdict.LOST:
        heading = translate("Practice", "That loses")
        text = translate("Practice", "It is proven that no win is left. Undo, and try another way.")
        offers = {translate("Practice", "Undo"): undo} | offers
        return Page(heading, text, offers, aside=aside)
    if not puzzles.game.cursor:
        text = translate("Practice", "It can be won, but a move that looks right loses.")
    elif puzzles.verdict is Verdict.WINNABLE:
        text = translate("Practice", "It can still be won.")
    elif puzzles.is_thinking:
        text = translate("Practice", "Checking…")
    else:
        text = translate("Practice", "Whether it can still be won is not known.")
    return Page(translate("Practice", "Send every card home"), text, offers, aside=aside)
