"""Solving puzzles: choosing the next, telling when the win is gone, and the player's rating."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Final

from streets_qt.coach.puzzles import Puzzle, all_puzzles, player_rating
from streets_qt.coach.time_limits import LONG
from streets_qt.coach.verdicts import Searcher, Verdicts
from streets_qt.engine.game import Game
from streets_qt.engine.moves import Move
from streets_qt.engine.skill import MistakeKind
from streets_qt.features.practice.exercise import SETTING, Exercise
from streets_qt.model.game_model import ChangeKind
from streets_qt.model.session import Session
from streets_qt.model.settings import Key
from streets_qt.solver import Verdict
from streets_qt.storage.practice import PuzzleResult, note_puzzle

WAITING: Final = Key("practice/puzzle", "")
"""The puzzle that was left unsolved: its id, the theme that was on offer, and the actions made."""
_ANY_THEME: Final = "any"


class Puzzles(Exercise):
    """Offers those of one `variant`, and of one `theme` if it has any of that.

    A puzzle counts for the rating at its first hint, its first proven loss or its win.
    """

    def __init__(self, session: Session, results: Iterable[PuzzleResult]) -> None:
        super().__init__(session)
        self.puzzle = all_puzzles()[0]
        self.variant = self.puzzle.variant
        self.theme: MistakeKind | None = None
        self._results = {result.id: result for result in results}
        self._shown: list[str] = []
        self._verdicts = Verdicts.of(self.game)
        self._owes_hint = False
        self.rating_before = self.rating

    @property
    def rating(self) -> int:
        ratings = {puzzle.id: puzzle.rating for puzzle in all_puzzles()}
        known = (result for result in self._results.values() if result.id in ratings)
        return player_rating((ratings[result.id], result.was_first_try) for result in known)

    @property
    def on_offer(self) -> list[Puzzle]:
        own = [puzzle for puzzle in all_puzzles() if puzzle.variant == self.variant]
        return [puzzle for puzzle in own if puzzle.theme is self.theme] or own

    @property
    def solved(self) -> int:
        """Count the puzzles on offer that have been solved."""
        results = (self._results.get(puzzle.id) for puzzle in self.on_offer)
        return sum(result.is_solved for result in results if result)

    @property
    def verdict(self) -> Verdict:
        return self._verdicts.at_cursor

    def choose(self, variant: str, theme: MistakeKind | None) -> None:
        self.variant, self.theme = variant, theme
        self.next()

    def next(self) -> None:
        """New puzzles near the player's rating come first, and then the unsolved ones."""
        rating = self.rating_before = self.rating

        def rank(puzzle: Puzzle) -> tuple[int, ...]:
            result = self._results.get(puzzle.id)
            done = 1 + result.is_solved if result else 0
            return self._shown.count(puzzle.id), done, abs(puzzle.rating - rating)

        self._lay_out(min(self.on_offer, key=rank))

    def resume(self) -> bool:
        """Take up the puzzle that was left unsolved, where it was left, if there is one."""
        with suppress(ValueError, KeyError):
            name, theme, *actions = self._session.settings.get(WAITING).split()
            puzzle = {each.id: each for each in all_puzzles()}[name]
            self.variant = puzzle.variant
            self.theme = None if theme == _ANY_THEME else MistakeKind(theme)
            self._lay_out(puzzle, map(Move.parse, actions))
            return True
        return False

    def put_away(self) -> None:
        game, theme = self._verdicts.game, self.theme.value if self.theme else _ANY_THEME
        actions = (str(turn.action) for turn in game.without_redo().turns)
        place = "" if game.position.is_won else " ".join([self.puzzle.id, theme, *actions])
        self._session.settings.set(WAITING, place)

    def take(self, action: Move) -> None:
        hint = self.hint if self.hint and self.hint.action == action else None
        game = self.game.play(action, SETTING, hold=hint.hold if hint else frozenset())
        if hint and hint.rest:
            self._verdicts = self._verdicts.for_game(game).with_win(game.cursor, hint.rest)
        self._show(game, ChangeKind.TURN)

    def help(self) -> None:
        """It goes back to the last position with a known win first."""
        self._note(is_solved=False)
        if self.is_thinking:
            self._owes_hint = True
            return
        self._model.go_to(min(self._verdicts.last_win, self.game.cursor))
        self._give_hint(self._verdicts.line_from(self.game.cursor))

    def follow(self) -> None:
        super().follow()
        self._verdicts = verdicts = self._verdicts.for_game(self.game)
        self._owes_hint, budgets, cursor = False, self._session.budgets, self.game.cursor
        if self.game.position.is_won:
            self._note(is_solved=True)
        elif not verdicts.is_decided(cursor):
            self._client.start(
                lambda cancel: Searcher(budgets, cancel).search(verdicts, cursor, LONG), self._learn
            )

    def _lay_out(self, puzzle: Puzzle, actions: Iterable[Move] = ()) -> None:
        game = Game(puzzle.position)
        for action in actions:
            game = game.play(action, SETTING)
        self.puzzle = puzzle
        self._shown.append(puzzle.id)
        self._verdicts = Verdicts.of(game).with_win(0, puzzle.moves)
        self._show(game)

    def _learn(self, verdicts: Verdicts) -> None:
        self._verdicts = verdicts
        if self.verdict is Verdict.LOST:
            self._note(is_solved=False)
        if self._owes_hint:
            self.help()
        self.changed.emit()

    def _note(self, *, is_solved: bool) -> None:
        name = self.puzzle.id
        first = self._results.get(name, PuzzleResult(name, is_solved, is_solved))
        result = self._results[name] = first._replace(is_solved=first.is_solved or is_solved)
        self._session.archive.keep(partial(note_puzzle, result=result, now=datetime.now(UTC)))
