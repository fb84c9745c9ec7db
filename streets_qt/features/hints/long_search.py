"""The long search for a win or a proof, which goes on while the player plays, and Search Longer."""

import threading
from typing import Final

from streets_qt.coach.hints import why_lost
from streets_qt.coach.time_limits import LONGER, UNASKED, TimeLimit
from streets_qt.coach.verdicts import Searcher, Verdicts
from streets_qt.engine.cards import Card
from streets_qt.engine.game import Game
from streets_qt.engine.record import Aid
from streets_qt.model.game_model import Change
from streets_qt.model.solver_thread import Priority
from streets_qt.solver import Budget, Cancel, Verdict
from streets_qt.solver.budget import what_is_left
from streets_qt.solver.solving import Solving
from streets_qt.ui.feature import Feature

_BANNER: Final = "long-search"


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
        """It runs on the solver's thread."""
        with self._in_use:
            if budget := self._budget:
                self._solving = self._solving or Solving(self.verdicts.game.position)
                analysis = self._solving.run(budget, cancel)
                self.verdicts = self.verdicts.with_analysis(self.verdicts.game.cursor, analysis)
                left = what_is_left(budget, analysis.seconds, analysis.nodes)
                self._budget = left if analysis.verdict is Verdict.UNKNOWN else None
            return self.verdicts

    def bears_on(self, game: Game) -> bool:
        """Say whether the game came by way of this position, so that a loss here is one there."""
        mine = self.verdicts.game
        return self.verdicts.with_loss(mine.cursor).for_game(game).is_lost(game.cursor)


class LongSearch(Feature):
    """Works on one position at a time, behind every other search of the game in hand.

    Unasked, it takes up a position that a hint or the indicator has left open, and only adds to the
    verdicts. Asked, it also has a banner, which ends with the verdict and the cause of a loss.
    """

    def set_up(self) -> None:
        self.is_asked = False
        self._verdicts = self.session.verdicts
        self._client = self.solver_client(Priority.LONG_SEARCH, self.interrupt)
        self._work: _Work | None = None
        self._stop = self.offer(self.tr("Stop"), self.interrupt)
        longer = self.menus.answers.add("search-longer", self.tr("Search Longer"), self._ask, "L")
        longer.enable_when(lambda: self.model.can_search)
        self._verdicts.learned.connect(self._end_if_settled)

    def begin_unasked(self) -> None:
        # The interpreted solver would slow the window down.
        if self.model.can_search and not (self._client.is_busy or self.session.budgets.is_slow):
            self._begin(UNASKED)

    def follow(self, change: Change) -> None:
        """The work goes on if it can still tell anything."""
        if not (self._work and self._work.bears_on(self.model.game) and self.model.can_search):
            self.interrupt()
        elif not self.is_asked:
            self._dismiss()

    def interrupt(self) -> None:
        self._drop_work()
        self.is_asked = False
        self._dismiss()

    @property
    def _verdict(self) -> Verdict:
        return self._verdicts.current.at_cursor

    def _ask(self) -> None:
        if self.is_asked:
            return
        self.model.note_aid(Aid.INDICATOR)
        self.is_asked = True
        if self._verdict is Verdict.UNKNOWN:
            self._show_waiting(self.tr("Looking for a win, or a proof that there is none…"))
            self._begin(LONGER)
        else:
            self._answer()

    def _begin(self, limit: TimeLimit) -> None:
        self._client.cancel()
        if not (self._work and self._work.verdicts.game.position == self.model.position):
            self._drop_work()
            self._work = _Work(Verdicts.of(self.model.game.without_redo()))
        self._work.allow(self.session.budgets.budget(limit))
        self._client.start(self._work.run, self._end)

    def _end(self, verdicts: Verdicts) -> None:
        self._drop_work()
        self._verdicts.learn(self._verdicts.current.joined(verdicts))
        if not self.is_asked:
            return
        # The player has played on, and a win back there says nothing of the position now.
        if verdicts.lines and self._verdict is Verdict.UNKNOWN:
            self._begin(LONGER)
        else:
            self._answer()

    def _end_if_settled(self) -> None:
        """Another search may have been quicker."""
        if self._work and self._verdict is not Verdict.UNKNOWN:
            self._drop_work()
            if self.is_asked:
                self._answer()

    def _answer(self) -> None:
        verdict, position, budgets = self._verdict, self.model.position, self.session.budgets
        self.is_asked = verdict is Verdict.LOST
        if verdict is Verdict.LOST:
            self._show_waiting(self.tr("This position is proven lost. Looking for the cause…"))
            self._client.start(
                lambda cancel: Searcher(budgets, cancel).find_stuck_card(position), self._explain
            )
        elif verdict is Verdict.WINNABLE:
            text = self.tr("This position can be won.")
            self.messages.notify(_BANNER, text, [self.menus["hint"]])
        else:
            text = self.tr("Neither a win nor a proof was found, so it is still not known.")
            self.messages.notify(_BANNER, text)

    def _explain(self, stuck: Card | None) -> None:
        self.is_asked, verdicts = False, self._verdicts.current
        cause = why_lost(self.model.position, stuck)
        text = self.tr("This position is proven lost. {cause}").format(cause=cause)
        way_on = "new-game" if verdicts.is_lost(verdicts.game.start) else "back-to-winnable"
        self.messages.notify(_BANNER, text, [self.menus[way_on]], on_dismiss=self._dismiss)
        self.table.mark_cards((stuck,) if stuck else ())

    def _drop_work(self) -> None:
        self._client.cancel()
        self._work = None

    def _show_waiting(self, text: str) -> None:
        self.messages.notify(_BANNER, text, [self._stop], closable=False)

    def _dismiss(self) -> None:
        if _BANNER in self.messages.banners:
            self.messages.withdraw(_BANNER)
            self.table.mark_cards(())
