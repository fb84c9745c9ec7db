"""Going over a whole game. Slow: for the solver's thread only."""

from collections.abc import Iterator
from dataclasses import replace

from streets_qt.engine.game import Game, Turn
from streets_qt.engine.lifts import is_safe_lift
from streets_qt.model.coach.bisection import Bisection
from streets_qt.model.coach.effort import GLANCE, SHORT_LOOK
from streets_qt.model.coach.judge import Judge
from streets_qt.model.coach.proofs import Proofs
from streets_qt.model.coach.study import FaultyLift, Study


def find_last_win(judge: Judge, proofs: Proofs) -> Proofs:
    """Look for the latest winnable position up to the game's cursor."""
    game = proofs.game
    search = Bisection(judge, proofs.for_game(replace(game, turns=game.turns[: game.cursor])))
    for stage in (search.halve_for_wins, search.look_again_for_wins, search.look_hard_for_wins):
        for _ in stage():
            pass
    return search.proofs


def study_game(judge: Judge, study: Study) -> Iterator[Study]:
    """Ever better studies: first the turning point roughly, then the losses, then a closer look."""
    search = Bisection(judge, study.proofs)
    stages = (
        (search.halve_for_wins(), 0.15),
        (search.halve_for_losses(GLANCE), 0.3),
        (search.look_again_for_wins(), 0.45),
        (search.look_hard_for_wins(), 0.75),
        (search.halve_for_losses(SHORT_LOOK), 1.0),
    )
    questioned = None
    for stage, progress in stages:
        for proofs in stage:
            # How many searches a stage takes is not known ahead, so each goes part of the way.
            nearer = study.progress + max(progress - study.progress, 0) / 4
            yield (study := replace(study, proofs=proofs, progress=nearer))
        yield (study := replace(study, progress=max(progress, study.progress), is_located=True))
        if study.turning_point not in (None, questioned):
            questioned = study.turning_point
            yield (study := replace(study, lift=_faulty_lift(judge, study.proofs)))


def _faulty_lift(judge: Judge, proofs: Proofs) -> FaultyLift | None:
    """In the turn after the last win, the unsafe lift with a win before it and none after."""
    cursor = proofs.last_win
    turn = proofs.game.turns[cursor]
    steps = Proofs(_move_by_move(turn), {0: proofs.lines[cursor]})
    for index in range(turn.own, len(turn.moves)):
        before = steps.game.position_at(index)
        card = before.moved_cards(turn.moves[index])[0]
        if is_safe_lift(before, card):
            continue
        if not steps.is_winnable(index):
            steps = judge.examine(steps, index, SHORT_LOOK)
        if not steps.is_winnable(index):
            return None
        steps = judge.examine(steps, index + 1, SHORT_LOOK)
        if not steps.is_winnable(index + 1):
            line = (*turn.moves[:index], *steps.line_from(index))
            return FaultyLift(cursor, card, line, steps.is_lost(index + 1))
    return None


def _move_by_move(turn: Turn) -> Game:
    """A turn as a game of its own, with a position after each single move."""
    turns: list[Turn] = []
    for step in turn.steps():
        before = turns[-1].after if turns else turn.before
        turns.append(Turn(before, step.after, step.move, (step.move,), own=1))
    return Game(turn.before, tuple(turns))
