"""Finding the few moves that make a point: what puzzles and lessons share."""

from collections.abc import Iterable
from functools import partial
from typing import Generic, TypeVar

from streets_qt.coach.attempts import Check, Result, check_at_a_glance, check_closely
from streets_qt.coach.next_turn import next_hint
from streets_qt.coach.puzzles import Problem, all_lessons
from streets_qt.engine.game import Game
from streets_qt.engine.moves import Move
from streets_qt.engine.skill import Principle
from streets_qt.engine.variants import AutoLift
from streets_qt.features.practice.exercise import Exercise
from streets_qt.model.game_model import ChangeKind
from streets_qt.model.session import Session

P = TypeVar("P", bound=Problem)


class Problems(Exercise, Generic[P]):
    """Each move is the player's own, so no card goes home by itself.

    `check` is None while the last move is being judged. Once the `problem` is solved or the try is
    over, the table waits for an undo or another position.
    """

    def __init__(self, session: Session, problem: P) -> None:
        super().__init__(session)
        self.problem = problem
        self.check: Check | None = None

    @property
    def result(self) -> Result | None:
        return self.check and self.check.result

    def take(self, action: Move) -> None:
        if self.result and self.result.is_final:
            self._refuse()
        else:
            self._show(self.game.play(action, AutoLift.OFF), ChangeKind.TURN)

    def try_again(self) -> None:
        self._model.go_to(0)

    def help(self) -> None:
        """It first undoes whatever is not part of the solution."""
        if self.result is Result.SOLVED:
            return
        self._note(is_solved=False)
        for cursor in range(self.game.cursor, -1, -1):
            check = check_at_a_glance(self.problem, self.game.at(cursor).moves_played)
            if check and check.line:
                self._model.go_to(cursor)
                self.hint = next_hint(self.game.position, frozenset(), check.line, AutoLift.OFF)
                break
        self.changed.emit()

    def follow(self) -> None:
        super().follow()
        played = self.game.moves_played
        self.check = None
        if check := check_at_a_glance(self.problem, played):
            self._take_check(check)
        else:
            nodes = self._session.budgets.fair_nodes
            self._client.start(partial(check_closely, self.problem, played, nodes), self._learn)

    def _lay_out(self, problem: P, actions: Iterable[Move] = ()) -> None:
        game = Game(problem.position)
        for action in actions:
            game = game.play(action, AutoLift.OFF)
        self.problem = problem
        self._show(game)

    def _learn(self, check: Check) -> None:
        self._take_check(check)
        self.changed.emit()

    def _take_check(self, check: Check) -> None:
        self.check = check
        if check.result in (Result.SOLVED, Result.WRONG):
            self._note(is_solved=check.result is Result.SOLVED)

    def _note(self, *, is_solved: bool) -> None:
        """The player has solved it, or has gone wrong or asked for help."""


class Lesson(Problems[Problem]):
    """The `positions` that teach one principle, in their order."""

    def __init__(self, session: Session, principle: Principle) -> None:
        self.positions = [each for each in all_lessons() if each.principle is principle]
        super().__init__(session, self.positions[0])
        self.number = 0

    def next(self) -> None:
        self.number = min(self.number + 1, len(self.positions))
        self._lay_out(self.positions[self.number - 1])
