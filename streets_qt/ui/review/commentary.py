"""What the table shows and says at one position of a review."""

from typing import NamedTuple

from streets_qt.engine.game import Game
from streets_qt.engine.variants import AutoLift
from streets_qt.model.coach.study import Study
from streets_qt.solver.hints import Hint, next_hint
from streets_qt.ui.coach import hint_words
from streets_qt.ui.review import review_words
from streets_qt.ui.table.marks import Mark, MarkStyle


class Commentary(NamedTuple):
    marks: tuple[Mark, ...]
    text: str


def comment(study: Study, game: Game, setting: AutoLift) -> Commentary:
    """The move played from the game's cursor, and at the last known win the winning one too."""
    played = game.turns[game.cursor].action if game.can_redo else None
    marks = [Mark(played, style=MarkStyle.PLAYED)] if played else []
    lines = [review_words.played(game)]
    if hint := _winning_move(study, game, setting):
        marks = [mark for mark in marks if mark.action != hint.action]
        marks.append(Mark(hint.action, hint.hold))
        lines.append(review_words.winning(hint_words.move(game.position, hint)))
    return Commentary(tuple(marks), "\n".join(lines))


def _winning_move(study: Study, game: Game, setting: AutoLift) -> Hint | None:
    if not study.is_located or game.cursor != study.proofs.last_win or game.position.is_won:
        return None
    if lift := study.lift_at_fault:
        # Only this setting makes unsafe lifts, whichever is chosen today.
        return next_hint(game.position, game.held, lift.line, AutoLift.ALL)
    return next_hint(game.position, game.held, study.proofs.lines[game.cursor], setting)
