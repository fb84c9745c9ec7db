"""The long search for a win or a proof, which goes on while the player plays, and Search Longer."""

import threading

from PySide6.QtCore import QObject, Signal

from streets_qt.coach.time_limits import LONGER, UNASKED
from streets_qt.coach.verdicts import Searcher, Verdicts
from streets_qt.engine.cards import Card
from streets_qt.engine.game import Game
from streets_qt.engine.record import Aid
from streets_qt.model.game_model import GameModel
from streets_qt.model.solver_thread import Priority, SolverClient, SolverThread
from streets_qt.model.verdict_store import VerdictStore
from streets_qt.solver import Budget, Cancel, Verdict
from streets_qt.solver.budget import what_is_left
from streets_qt.solver.solving import Solving


class _Work:
    """The search of a game's position, which loses nothing when it gives way to another."""

    def __init__(self, verdicts: Verdicts) -> None:
        self.verdicts = verdicts
        self._solving: Solving | None = None
        self._budget: Budget | None = None
        self._in_use = threading.Lock()

    def allow(self, budget: Budget) -> None:
        with self._in_use:
            self._budget = budget

    def run(self, cancel: Cancel) -> Verdicts:
        """For the solver's thread."""
        with self._in_use:
            if budget := self._budget:
                self._solving = self._solving or Solving(self.verdicts.game.position)
                analysis = self._solving.run(budget, cancel)
                self.verdicts = self.verdicts.with_analysis(self.verdicts.game.cursor, analysis)
                left = what_is_left(budget, analysis.seconds, analysis.nodes)
                self._budget = left if analysis.verdict is Verdict.UNKNOWN else None
            return self.verdicts

    def close(self) -> None:
        """It waits for `run`, so cancel that first."""
        with self._in_use:
            if self._solving:
                self._solving.close()
            self._solving = self._budget = None

    def bears_on(self, game: Game) -> bool:
        """Whether the game has come by way of this position, so that a loss here is one there."""
        mine = self.verdicts.game
        return self.verdicts.with_loss(mine.cursor).for_game(game).is_lost(game.cursor)


class LongSearch(QObject):
    """Works on one position at a time, behind every other search of the game in hand.

    Unasked, it takes up a position that a hint or the indicator has left open, and only adds to the
    verdicts. Asked, it also says what came of it.

    Signals:
        searching(bool): the search that was asked for has begun, or is over for whatever reason.
        answered(Verdict): what is known of the position on the table, after that search.
        explained(tuple): it is lost because of these cards, of which there may be none.
    """

    searching = Signal(bool)
    answered = Signal(object)
    explained = Signal(object)

    def __init__(self, model: GameModel, verdicts: VerdictStore, thread: SolverThread) -> None:
        super().__init__()
        self.is_asked = False
        self._model = model
        self._verdicts = verdicts
        self._client = SolverClient(thread, Priority.LONG_SEARCH, self.stop)
        self._work: _Work | None = None
        verdicts.learned.connect(self._end_if_settled)

    @property
    def can_search(self) -> bool:
        position = self._model.position
        return self._model.is_playable and not position.is_won and not position.unknown

    @property
    def is_lost_from_start(self) -> bool:
        verdicts = self._verdicts.current
        return verdicts.is_lost(verdicts.game.start)

    def ask(self) -> None:
        """Search the position on the table for longer, and explain it if it is lost."""
        if not self.can_search or self.is_asked:
            return
        self._model.note_aid(Aid.INDICATOR)
        self.is_asked = True
        self.searching.emit(True)
        if self._verdict is Verdict.UNKNOWN:
            self._begin(self._verdicts.budgets.budget(LONGER))
        else:
            self._answer()

    def begin_unasked(self) -> None:
        budgets = self._verdicts.budgets
        # The interpreted solver would slow the window down.
        if self.can_search and not (self._client.is_busy or budgets.is_slow):
            self._begin(budgets.budget(UNASKED))

    def follow(self) -> None:
        """The table has changed. The work goes on if it can still tell anything."""
        if not (self._work and self._work.bears_on(self._model.game) and self.can_search):
            self.stop()

    def stop(self) -> None:
        self._drop_work()
        self._forget_request()

    @property
    def _verdict(self) -> Verdict:
        return self._verdicts.current.at_cursor

    def _begin(self, budget: Budget) -> None:
        self._client.cancel()
        if not (self._work and self._work.verdicts.game.position == self._model.position):
            self._drop_work()
            self._work = _Work(Verdicts.of(self._model.game.without_redo()))
        self._work.allow(budget)
        self._client.start(self._work.run, self._end)

    def _end(self, verdicts: Verdicts) -> None:
        self._drop_work()
        self._verdicts.learn(self._verdicts.current.joined(verdicts))
        if not self.is_asked:
            return
        # The player has played on, and a win back there says nothing of the position now.
        if verdicts.lines and self._verdict is Verdict.UNKNOWN:
            self._begin(self._verdicts.budgets.budget(LONGER))
        else:
            self._answer()

    def _end_if_settled(self) -> None:
        """Another search may have been quicker."""
        if self._work and self._verdict is not Verdict.UNKNOWN:
            self._drop_work()
            if self.is_asked:
                self._answer()

    def _answer(self) -> None:
        verdict, position, budgets = self._verdict, self._model.position, self._verdicts.budgets
        if verdict is Verdict.LOST:
            self._client.start(
                lambda cancel: Searcher(budgets, cancel).find_bottleneck(position), self._explain
            )
        else:
            self._forget_request()
        self.answered.emit(verdict)

    def _explain(self, cards: tuple[Card, ...]) -> None:
        self._forget_request()
        self.explained.emit(cards)

    def _drop_work(self) -> None:
        self._client.cancel()
        if self._work:
            self._work.close()
        self._work = None

    def _forget_request(self) -> None:
        if self.is_asked:
            self.is_asked = False
            self.searching.emit(False)
