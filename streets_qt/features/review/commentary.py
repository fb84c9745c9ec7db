"""What a review says and marks at the position on the table."""

from functools import lru_cache
from typing import Final, NamedTuple

from streets_qt.coach.annotations import Note
from streets_qt.coach.grade_words import (
    grade_name,
    judgement_sentences,
    listed_actions,
    short_actions,
)
from streets_qt.coach.hints import move_sentence, why_lost
from streets_qt.coach.mistakes import fork_of
from streets_qt.coach.next_turn import Hint, next_hint
from streets_qt.coach.reasons import explain
from streets_qt.coach.turning_point import Hindsight
from streets_qt.engine import words
from streets_qt.engine.cards import Card
from streets_qt.engine.game import Game
from streets_qt.engine.variants import AutoLift
from streets_qt.features.review.review import Review
from streets_qt.translation import translate
from streets_qt.ui.table.highlights import Mark, MarkStyle

_first_turn: Final = lru_cache(2)(next_hint)
"""The same position is commented on again for each grade that arrives."""


class Commentary(NamedTuple):
    """`heading` and `text` are fair. What `hindsight` has to say is for the status bar."""

    heading: str
    text: str = ""
    marks: tuple[Mark, ...] = ()
    hindsight: str = ""
    stuck: Card | None = None


def comment(review: Review, hindsight: Hindsight, game: Game, setting: AutoLift) -> Commentary:
    """The move played is dotted. The better move is solid, or else the last winning one."""
    if review.fork is not None:
        return _on_variation(review, game)
    note = review.annotations.note_around(game.cursor) if game.can_redo else None
    played = game.turns[game.cursor].action if game.can_redo else None
    better = _better_move(note, game, setting)
    winning = _winning_move(hindsight, game, setting)
    is_bad = note is not None and note.judgement.grade.is_bad
    solid = better if better and (is_bad or not winning) else winning
    marks = [Mark(solid.action, solid.hold)] if solid else []
    if played and not (solid and solid.action == played):
        marks.insert(0, Mark(played, style=MarkStyle.PLAYED))
    fair = Commentary(_heading(note, game), _text(note, game), tuple(marks))
    if (cause := hindsight.cause) and cause.cursor == game.cursor:
        text = translate("Review", "In hindsight, this is lost. {cause}")
        text = text.format(cause=why_lost(game.position, cause.card))
        return fair._replace(hindsight=text, stuck=cause.card)
    if winning:
        text = translate("Review", "In hindsight, this wins: {move}")
        return fair._replace(hindsight=text.format(move=move_sentence(game.position, winning)))
    return fair


def _heading(note: Note | None, game: Game) -> str:
    if not game.can_redo:
        return translate("Review", "The game goes no further.")
    if note and note.cursor == game.cursor:
        turns = game.turns[note.cursor : note.last + 1]
        played = short_actions((turn.before, turn.action) for turn in turns if turn.action)
        if note.is_automatic:
            fork = fork_of(note.decision, note.judgement)
            lift = words.short_action(fork.seen, fork.played[0])
            place = bool(turns[0].action)
            played.insert(place, translate("Review", "{move} by itself").format(move=lift))
        return translate("Review", "{grade}. You played: {moves}").format(
            grade=grade_name(note.judgement.grade),
            moves=listed_actions(played or [translate("Review", "cards home at the deal")]),
        )
    if action := game.turns[game.cursor].action:
        return translate("Review", "You played: {moves}").format(
            moves=listed_actions([words.short_action(game.position, action)])
        )
    return translate("Review", "Next, cards go home at the deal.")


def _text(note: Note | None, game: Game) -> str:
    if note is None:
        return translate("Review", "Make any move on the table to try it.")
    if note.cursor != game.cursor:
        text = translate(
            "Review", "Moves {first} to {last} are one decision. Its grade is at move {move}."
        )
        first, last, move = map(game.move_number, (note.first, note.last, note.cursor))
        return text.format(first=max(first, 1), last=last, move=move)
    text = judgement_sentences(note.decision, note.judgement)
    if note.is_automatic:
        text += " " + translate("Review", "Shift keeps a card from going home by itself.")
    return text


def _on_variation(review: Review, game: Game) -> Commentary:
    if review.tried:
        grade = grade_name(review.tried.judgement.grade)
        heading = translate("Review", "Your try: {grade}.").format(grade=grade)
        return Commentary(heading, judgement_sentences(*review.tried))
    if review.is_judging:
        return Commentary(translate("Review", "Judging your try…"))
    if not game.can_redo or (action := game.turns[game.cursor].action) is None:
        text = translate("Review", "Try a move from here, or go back to the game.")
        return Commentary(translate("Review", "This line ends here."), text)
    line = [move for turn in game.turns[game.cursor :] for move in turn.moves]
    heading = translate("Review", "Next in this line: {action}.")
    how = translate("Review", "The arrow keys step through the line.")
    text = " ".join((*explain(game.position, line), how))
    return Commentary(
        heading.format(action=words.action(game.position, action)), text, (Mark(action),)
    )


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
