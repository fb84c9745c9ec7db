"""What a review says and marks at the position on the table."""

from functools import lru_cache
from typing import Final, NamedTuple

from streets_qt.coach.annotations import Note
from streets_qt.coach.grade_words import cards_meant, grade_name, judgement_sentences
from streets_qt.coach.hindsight_words import hindsight_sentences
from streets_qt.coach.hints import Advice, move_sentence, why_lost
from streets_qt.coach.mistakes import fork_of
from streets_qt.coach.moments import Cause, Moment, excuse, losing_move
from streets_qt.coach.next_turn import Hint, next_hint
from streets_qt.coach.plan_words import listed_actions, short_actions
from streets_qt.coach.reasons import explain
from streets_qt.coach.summary import summary
from streets_qt.coach.turning_point import Hindsight
from streets_qt.engine import words
from streets_qt.engine.game import Game
from streets_qt.engine.position import Cards
from streets_qt.engine.variants import AutoLift
from streets_qt.features.review.review import Review
from streets_qt.translation import translate
from streets_qt.ui.table.highlights import Mark, MarkStyle
from streets_qt.ui.words import deal_name

_first_turn: Final = lru_cache(2)(next_hint)
"""The same position is commented on again for each grade that arrives."""


class Commentary(NamedTuple):
    """`point` and `text` are fair, and `hindsight` uses every card. `cards` tells twins apart."""

    heading: str
    point: str
    text: str = ""
    marks: tuple[Mark, ...] = ()
    hindsight: str = ""
    cards: Cards = ()


def comment(review: Review, hindsight: Hindsight, game: Game, setting: AutoLift) -> Commentary:
    if review.hints.advice:
        return _on_hint(review.hints.advice)
    if review.hints.is_searching:
        return Commentary("", translate("Review", "Looking for a hint…"))
    if review.is_at_summary:
        return _on_game(review, hindsight)
    if review.fork is not None:
        return _on_variation(review, game)
    return _on_move(review, hindsight, game, setting)


def _on_hint(advice: Advice) -> Commentary:
    if (hint := advice.hint) is None:
        return Commentary("", advice.reason)
    point, reason = move_sentence(advice.position, hint), hint.reason
    marks = (Mark(hint.action, hint.hold),)
    return Commentary(advice.heading, point, str(reason), marks, cards=reason.cards)


def _on_game(review: Review, hindsight: Hindsight) -> Commentary:
    report, game = review.report, review.annotations.game
    heading = deal_name(review.record) if review.record else ""
    if not report.is_complete:
        grading, stopped = translate("Review", "Grading…"), translate("Review", "Partly graded.")
        text = translate("Review", "Each decision is judged by what you could see then.")
        return Commentary(heading, grading if review.is_grading else stopped, text)
    accuracy = translate("Review", "Accuracy {accuracy}.").format(accuracy=round(report.accuracy))
    found = hindsight_sentences(hindsight, is_analysing=review.is_analysing)
    if (
        loser := losing_move(review.annotations, hindsight)
    ) and loser.cause is not Cause.WENT_WRONG:
        found += f" {excuse(loser.cause)}"
    return Commentary(
        heading,
        accuracy if report.graded else "",
        summary(report, lambda at: game.move_number(game.turn_of_move(at))),
        hindsight=translate("Review", "With every card known: {finding}").format(finding=found),
    )


def _on_move(review: Review, hindsight: Hindsight, game: Game, setting: AutoLift) -> Commentary:
    """The move played is dotted. The better move is solid, or else the last winning one."""
    note = review.annotations.note_around(game.cursor) if game.can_redo else None
    played = game.turns[game.cursor].action if game.can_redo else None
    better = _better_move(note, game, setting)
    winning = _winning_move(hindsight, game, setting)
    is_bad = note is not None and note.judgement.grade.is_bad
    solid = better if better and (is_bad or not winning) else winning
    marks = [Mark(solid.action, solid.hold)] if solid else []
    if played and not (solid and solid.action == played):
        marks.insert(0, Mark(played, style=MarkStyle.PLAYED))
    moment = next((each for each in review.moments if each.cursor == game.cursor), None)
    fair = _fair_words(note, moment, game)._replace(marks=tuple(marks))
    if (cause := hindsight.cause) and cause.cursor == game.cursor:
        text = translate("Review", "In hindsight, this is lost. {cause}")
        text = text.format(cause=why_lost(game.position, cause.card))
        return fair._replace(hindsight=text, cards=(*fair.cards, *filter(None, [cause.card])))
    if winning:
        text = translate("Review", "In hindsight, this wins: {move}")
        return fair._replace(hindsight=text.format(move=move_sentence(game.position, winning)))
    return fair


def _fair_words(note: Note | None, moment: Moment | None, game: Game) -> Commentary:
    if not game.can_redo:
        text = "" if game.position.is_won else translate("Review", "Make any move to try it.")
        return Commentary("", translate("Review", "The game goes no further."), text)
    played = translate("Review", "You played: {moves}").format(moves=_played(note, game))
    if moment and moment.cause is not Cause.WENT_WRONG:
        return Commentary("", played, excuse(moment.cause))
    if note is None:
        return Commentary("", played, translate("Review", "Make any move to try it."))
    grade = grade_name(note.judgement.grade)
    if note.cursor != game.cursor:
        text = translate(
            "Review", "Moves {first} to {last} are one decision. Its grade is at move {move}."
        )
        first, last, move = map(game.move_number, (note.first, note.last, note.cursor))
        return Commentary("", played, text.format(first=max(first, 1), last=last, move=move))
    text = judgement_sentences(note.decision, note.judgement, names_played=False)
    if note.is_automatic:
        text += " " + translate("Review", "Shift keeps a card from going home by itself.")
    cards = cards_meant(note.decision, note.judgement, game.position)
    return Commentary(grade, played, text, cards=cards)


def _played(note: Note | None, game: Game) -> str:
    """Lists the turns from here to the end of their decision, if its grade is shown here."""
    is_noted = note is not None and note.cursor == game.cursor
    turns = game.turns[game.cursor : (note.last if note and is_noted else game.cursor) + 1]
    played = short_actions((turn.before, turn.action) for turn in turns if turn.action)
    if note and is_noted and note.is_automatic:
        fork = fork_of(note.decision, note.judgement)
        lift = words.short_action(fork.seen, fork.played[0])
        played.insert(
            bool(turns[0].action), translate("Review", "{move} by itself").format(move=lift)
        )
    return listed_actions(played or [translate("Review", "cards home at the deal")])


def _on_variation(review: Review, game: Game) -> Commentary:
    if tried := review.tried:
        is_over = tried.judgement.chance == 0
        point = "" if is_over else f"{grade_name(tried.judgement.grade)}."
        return Commentary(translate("Review", "Your try"), point, judgement_sentences(*tried))
    if review.is_judging:
        return Commentary(translate("Review", "Your try"), translate("Review", "Judging…"))
    if not game.can_redo or (action := game.turns[game.cursor].action) is None:
        text = translate("Review", "Try a move from here, or go back to the game.")
        return Commentary("", translate("Review", "This line ends here."), text)
    reason = explain(game.position, [m for turn in game.turns[game.cursor :] for m in turn.moves])
    how = translate("Review", "The arrow keys and the wheel step through the line.")
    heading, point = translate("Review", "Next in this line"), words.action(game.position, action)
    return Commentary(heading, f"{point}.", str(reason) or how, (Mark(action),), cards=reason.cards)


def _better_move(note: Note | None, game: Game, setting: AutoLift) -> Hint | None:
    if note is None or note.cursor != game.cursor or not note.better:
        return None
    return _first_turn(game.position, game.held, note.better, setting)


def _winning_move(hindsight: Hindsight, game: Game, setting: AutoLift) -> Hint | None:
    verdicts = hindsight.verdicts
    if not hindsight.is_located or game.cursor != verdicts.last_win or game.position.is_won:
        return None
    if lift := hindsight.lift_at_fault:
        # Only this setting makes unsafe lifts, whichever is chosen today.
        return _first_turn(game.position, game.held, lift.line, AutoLift.ALL)
    return _first_turn(game.position, game.held, verdicts.lines[game.cursor], setting)
