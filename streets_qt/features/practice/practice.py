"""Which exercise is on the table."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from streets_qt.coach.puzzles import nearest_with_puzzles
from streets_qt.coach.time_limits import Budgets
from streets_qt.engine.skill import MistakeKind
from streets_qt.engine.variants import Variant
from streets_qt.features.practice.exercise import Exercise
from streets_qt.features.practice.puzzles import Puzzles
from streets_qt.features.practice.retries import Retries
from streets_qt.features.practice.tutorial import Tutorial
from streets_qt.model.archive import Archive
from streets_qt.model.clock import local_date
from streets_qt.model.game_model import GameModel
from streets_qt.model.solver_thread import SolverThread
from streets_qt.storage.practice import PuzzleResult, Retry, due_mistakes, puzzle_results


class Practice(QObject):
    """An `exercise` lasts until the table shows anything else.

    Signals:
        changed(): the exercise holds something else, with no change on the table.
        nothing_to_retry(): no mistake is due.
    """

    changed = Signal()
    nothing_to_retry = Signal()

    def __init__(
        self, model: GameModel, archive: Archive, thread: SolverThread, budgets: Budgets
    ) -> None:
        super().__init__()
        self.exercise: Exercise | None = None
        self._model = model
        self._archive = archive
        self._thread = thread
        self._budgets = budgets

    def begin_tutorial(self) -> None:
        self._begin(Tutorial(self._model, self._thread))

    def begin_retries(
        self, variant: Variant | None = None, kind: MistakeKind | None = None
    ) -> None:
        """If no mistake of the `kind` is due, the puzzles of that theme stand in."""

        def begin(due: list[Retry]) -> None:
            if due:
                self._begin(Retries(self._model, self._thread, self._archive, self._budgets, due))
            elif kind:
                self.begin_puzzles(variant, kind)
            else:
                self.nothing_to_retry.emit()

        name = variant.name if variant else None
        query = partial(due_mistakes, variant=name, kind=kind, today=local_date())
        self._archive.ask(query).then(begin, lambda _error: begin([]))

    def begin_puzzles(
        self, variant: Variant | None = None, theme: MistakeKind | None = None
    ) -> None:
        """They can be played while the saved results are out of reach."""

        def begin(results: list[PuzzleResult]) -> None:
            puzzles = Puzzles(self._model, self._thread, self._archive, self._budgets, results)
            puzzles.variant = nearest_with_puzzles(variant or self._model.variant).name
            puzzles.theme = theme
            self._begin(puzzles)

        self._archive.ask(puzzle_results).then(begin, lambda _error: begin([]))

    def end(self) -> None:
        if self.exercise:
            self._model.stop_viewing()

    def play_hint(self) -> None:
        if self.exercise:
            self.exercise.play_hint()

    def follow(self) -> None:
        if self.exercise and self._model.is_practising:
            self.exercise.follow()
        elif self.exercise:
            self.exercise.stop()
            self.exercise = None

    def _begin(self, exercise: Exercise) -> None:
        if self.exercise:
            self.exercise.stop()
        self.exercise = exercise
        exercise.changed.connect(self.changed)
        exercise.next()
