"""What the panel says, offers and marks at each moment of an exercise."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from streets_qt.coach.attempts import Result
from streets_qt.coach.grade_words import grade_name, judgement_sentences
from streets_qt.coach.hints import move_sentence
from streets_qt.coach.next_turn import Hint
from streets_qt.coach.plan_words import plan_sentence
from streets_qt.coach.principles import maxim
from streets_qt.engine.actions import actions, first_action
from streets_qt.engine.moves import DRAW
from streets_qt.engine.position import Cards
from streets_qt.features.practice.exercise import Exercise
from streets_qt.features.practice.lesson_words import introduction
from streets_qt.features.practice.problems import Lesson
from streets_qt.features.practice.puzzles import Puzzles
from streets_qt.features.practice.retries import Retries
from streets_qt.features.practice.tutorial import Topic, Tutorial, step_texts, topic_title
from streets_qt.translation import translate
from streets_qt.ui.table.highlights import Mark, MarkStyle

Command = Callable[[], object]


class Commands(NamedTuple):
    """What a page can offer beyond its exercise."""

    go_on_to_puzzles: Command
    list_puzzles: Command
    show_why: Command


class Page(NamedTuple):
    """`offers` has the text of each button, with its work. `cards` tells named twins apart."""

    heading: str
    point: str
    text: str
    offers: dict[str, Command]
    marks: Sequence[Mark] = ()
    cards: Cards = ()


def page_of(exercise: Exercise, commands: Commands) -> Page:
    to_puzzles = {translate("Practice", "Puzzles"): commands.go_on_to_puzzles}
    match exercise:
        case Tutorial():
            return _tutorial(exercise, to_puzzles)
        case Retries():
            page = _retry(exercise, to_puzzles)
        case Puzzles():
            page = _puzzle(exercise, commands)
        case Lesson():
            page = _lesson(exercise, commands)
        case _:
            raise TypeError(exercise)
    return _with_hint(page, exercise, exercise.hint) if exercise.hint else page


def _with_hint(page: Page, exercise: Exercise, hint: Hint) -> Page:
    point, reason = move_sentence(exercise.game.position, hint), hint.reason
    others = {name: work for name, work in page.offers.items() if work != exercise.help}
    offers = {translate("Practice", "Play It"): exercise.play_hint, **others}
    marks = [Mark(hint.action, hint.hold)]
    return Page(page.heading, point, str(reason), offers, marks, reason.cards)


def _tutorial(tutorial: Tutorial, at_the_end: dict[str, Command]) -> Page:
    text, step = step_texts()[tutorial.game.cursor], tutorial.step
    if step is None:
        if tutorial.has_strayed:
            text = translate("Practice", "The tutorial ends here. Your own game is waiting.")
        return Page("", translate("Practice", "That is the whole game."), text, at_the_end)
    if tutorial.has_strayed:
        text = translate("Practice", "That is allowed, but follow the mark for now. {text}").format(
            text=text
        )
    aside = translate("Practice", "Tutorial, {number} of {count}").format(
        number=list(Topic).index(step.topic) + 1, count=len(Topic)
    )
    return Page(aside, f"{topic_title(step.topic)}.", text, {}, [Mark(step.action)])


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
        return Page(aside, translate("Practice", "Find a better move."), text, hint | onward, marks)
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
    return Page(aside, f"{heading}.", text, onward, marks)


def _task(retries: Retries) -> str:
    played = translate("Practice", "In your game you played: {plan}").format(
        plan=plan_sentence(retries.retry.position, retries.retry.played)
    )
    if retries.ends_with_a_lift:
        return f"{played} " + translate("Practice", "Play on until a card goes home.")
    if retries.ends_with_a_draw:
        return f"{played} " + translate("Practice", "Make your moves, and then draw.")
    return f"{played} " + translate("Practice", "Play on until a face-down card turns up.")


def _problem(problems: Puzzles | Lesson, task: Page, commands: Commands) -> Page:
    """`task` is the page before any move, with the way on to another position."""
    check, hint = problems.check, {translate("Practice", "Hint"): problems.help}
    if check is None:
        return task._replace(
            point=translate("Practice", "Checking…"), text="", offers=hint | task.offers
        )
    if check.result is Result.SOLVED:
        point = translate("Practice", "Solved.")
        return task._replace(point=point, text=check.text, cards=check.cards)
    again: dict[str, Command] = {translate("Practice", "Try Again"): problems.try_again}
    if check.result is Result.BESIDE_THE_POINT:
        point = translate("Practice", "That may not be bad, but there is more to find.")
        return Page(task.heading, point, "", again | hint | task.offers)
    if check.result is Result.WRONG:
        why = {translate("Practice", "Show Why"): commands.show_why} if check.line else {}
        offers = why | again | hint | task.offers
        marks = [Mark(first_action(problems.game.position, check.line)[0])] if check.line else []
        point = translate("Practice", "That goes wrong.")
        return Page(task.heading, point, check.text, offers, marks, check.cards)
    if check.result is Result.HARMLESS:
        task = task._replace(point=translate("Practice", "That does no harm. Go on."), text="")
    elif problems.game.cursor:
        task = task._replace(point=translate("Practice", "Right. Go on."), text="")
    return task._replace(offers=hint | task.offers)


def _puzzle(puzzles: Puzzles, commands: Commands) -> Page:
    heading = translate("Practice", "Puzzle rated {puzzle}, you {player}").format(
        puzzle=puzzles.problem.rating, player=puzzles.rating
    )
    if change := puzzles.rating - puzzles.rating_before:
        heading += f" ({change:+})".replace("-", "\N{MINUS SIGN}")
    count = len(list(actions(puzzles.problem.position, puzzles.problem.solution)))
    point = translate("Practice", "Find the best %n move(s).", "", count)
    text = translate("Practice", "The obvious play loses this game. No card goes home by itself.")
    offers: dict[str, Command] = {
        translate("Practice", "Next Puzzle"): puzzles.next,
        translate("Practice", "All Puzzles"): commands.list_puzzles,
    }
    return _problem(puzzles, Page(heading, point, text, offers), commands)


def _lesson(lesson: Lesson, commands: Commands) -> Page:
    problem, count = lesson.problem, len(lesson.positions)
    heading = translate("Practice", "Lesson, {number} of {count}")
    task = translate("Practice", "Play on until a face-down card turns up.")
    if problem.solution[-1] == DRAW:
        task = translate("Practice", "Make the moves that are worth making, if any, and then draw.")
    offers: dict[str, Command] = {translate("Practice", "Next Position"): lesson.next}
    if lesson.number == count:
        offers = {translate("Practice", "Puzzles"): commands.go_on_to_puzzles}
    page = Page(
        heading.format(number=lesson.number, count=count),
        f"{maxim(problem.principle)}.",
        f"{introduction(problem.principle)}\n{task}",
        offers,
    )
    return _problem(lesson, page, commands)
