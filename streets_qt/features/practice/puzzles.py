"""Solving puzzles: choosing the next, keeping the results, and the player's rating."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Final

from streets_qt.coach.attempts import Result
from streets_qt.coach.puzzles import Puzzle, all_puzzles, rating_history
from streets_qt.engine.moves import Move
from streets_qt.engine.skill import Principle
from streets_qt.features.practice.problems import Problems
from streets_qt.model.session import Session
from streets_qt.model.settings import Key
from streets_qt.storage.practice import PuzzleResult, note_puzzle

WAITING: Final = Key("practice/puzzle", "")
"""The puzzle that was left unsolved: its id, the principle that was on offer, and the actions."""
_ANY_PRINCIPLE: Final = "any"


class Puzzles(Problems[Puzzle]):
    """Offers those of one `variant`, and of one `principle` if it has any of that.

    A puzzle counts for the rating at its first hint, its first wrong move or its solution.
    """

    def __init__(self, session: Session, results: Iterable[PuzzleResult]) -> None:
        super().__init__(session, all_puzzles()[0])
        self.variant = self.problem.variant
        self.principle: Principle | None = None
        self.results = {result.id: result for result in results}
        self._shown: list[str] = []
        self._actions = ""
        self.rating_before = self.rating

    @property
    def rating(self) -> int:
        return rating_history((each.id, each.was_first_try) for each in self.results.values())[-1]

    @property
    def on_offer(self) -> list[Puzzle]:
        own = [puzzle for puzzle in all_puzzles() if puzzle.variant == self.variant]
        return [puzzle for puzzle in own if puzzle.principle is self.principle] or own

    def choose(self, variant: str, principle: Principle | None) -> None:
        self.variant, self.principle = variant, principle
        self.next()

    def next(self) -> None:
        """New puzzles near the player's rating come first, and then the unsolved ones."""
        rating = self.rating

        def rank(puzzle: Puzzle) -> tuple[int, ...]:
            result = self.results.get(puzzle.id)
            done = 1 + result.is_solved if result else 0
            return self._shown.count(puzzle.id), done, abs(puzzle.rating - rating)

        self.open(min(self.on_offer, key=rank), self.principle)

    def open(
        self, puzzle: Puzzle, principle: Principle | None, actions: Iterable[Move] = ()
    ) -> None:
        """The next ones are then of its variant, and of that `principle`."""
        self.variant, self.principle = puzzle.variant, principle
        self.rating_before = self.rating
        self._shown.append(puzzle.id)
        self._lay_out(puzzle, actions)

    def resume(self) -> bool:
        """Take up the puzzle that was left unsolved, where it was left, if there is one."""
        with suppress(ValueError, KeyError):
            name, offered, *actions = self._session.settings.get(WAITING).split()
            principle = None if offered == _ANY_PRINCIPLE else Principle(offered)
            puzzle = {each.id: each for each in all_puzzles()}[name]
            self.open(puzzle, principle, map(Move.parse, actions))
            return True
        return False

    def follow(self) -> None:
        super().follow()
        self._actions = " ".join(str(turn.action) for turn in self.game.without_redo().turns)

    def put_away(self) -> None:
        offered = self.principle.value if self.principle else _ANY_PRINCIPLE
        place = (
            "" if self.result is Result.SOLVED else f"{self.problem.id} {offered} {self._actions}"
        )
        self._session.settings.set(WAITING, place.strip())

    def _note(self, *, is_solved: bool) -> None:
        name = self.problem.id
        first = self.results.get(name, PuzzleResult(name, is_solved, is_solved))
        result = self.results[name] = first._replace(is_solved=first.is_solved or is_solved)
        self._session.archive.keep(partial(note_puzzle, result=result, now=datetime.now(UTC)))
