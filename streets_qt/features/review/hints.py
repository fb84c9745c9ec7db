"""Hints for whichever position a review shows."""

from collections.abc import Callable

from streets_qt.coach.hints import Advice, Basis, advice_along
from streets_qt.coach.time_limits import LONG
from streets_qt.coach.verdicts import Searcher
from streets_qt.engine.moves import Line
from streets_qt.engine.observation import Observation
from streets_qt.engine.position import Position
from streets_qt.model.session import Session
from streets_qt.model.solver_thread import Priority, SolverClient
from streets_qt.solver import Cancel
from streets_qt.solver.fair.plans import plan_within


class ReviewHints:
    """The `advice` stands until the table changes. A line whose hint is taken goes on."""

    def __init__(self, session: Session, changed: Callable[[], None]) -> None:
        self.advice: Advice | None = None
        self._session = session
        self._changed = changed
        self._client = SolverClient(session.solver, Priority.HINT, changed)
        self._rests: dict[tuple[Position, bool], tuple[Basis, Line]] = {}

    @property
    def is_searching(self) -> bool:
        return self._client.is_busy

    def ask(self, *, is_fair: bool) -> None:
        game, budgets = self._session.model.game.without_redo(), self._session.budgets
        known, position = self._session.verdicts.of(game), game.position

        def search(cancel: Cancel) -> tuple[Basis, Line]:
            verdicts = known
            if not (is_fair or position.unknown or known.is_decided(game.cursor)):
                verdicts = Searcher(budgets, cancel).search(known, game.cursor, LONG)
            basis = Basis.of(position, None if is_fair else verdicts.at_cursor)
            if basis is Basis.WINNING_LINE:
                return basis, verdicts.line_from(game.cursor)
            return basis, plan_within(Observation(position), budgets.fair_nodes, cancel)

        self.withdraw()
        if rest := self._rests.get((position, is_fair)):
            self._advise(rest)
        else:
            self._client.start(search, self._advise)
            self._changed()

    def go_on_after(self, taken: Advice, position: Position) -> None:
        """Keep the rest of a hint's line for the position that it has led to."""
        if taken.hint and taken.hint.rest:
            is_fair = taken.basis is Basis.ASKED_FAIR
            self._rests = {(position, is_fair): (taken.basis, taken.hint.rest)}

    def withdraw(self) -> None:
        self._client.cancel()
        self.advice = None

    def _advise(self, answer: tuple[Basis, Line]) -> None:
        model = self._session.model
        self.advice = advice_along(model.game, *answer, model.auto_lift)
        self._changed()
