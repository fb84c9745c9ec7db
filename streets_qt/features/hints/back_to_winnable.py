"""Undoing to the latest position with a known win."""

from streets_qt.coach.turning_point import find_last_win
from streets_qt.coach.verdicts import Searcher, Verdicts
from streets_qt.engine.record import Aid
from streets_qt.model.game_model import Change
from streets_qt.model.solver_thread import Priority
from streets_qt.ui.feature import Feature


class BackToWinnable(Feature):
    def set_up(self) -> None:
        self._client = self.solver_client(Priority.ASKED, lambda: self.messages.say(""))
        self.menus.searches.add(
            "back-to-winnable", self.tr("&Back to Winnable"), self._go, "B"
        ).enable_when(lambda: self.model.can_search)

    def follow(self, change: Change) -> None:
        self._client.cancel()

    def interrupt(self) -> None:
        self._client.cancel()

    def _go(self) -> None:
        verdicts, budgets = self.session.verdicts.current, self.session.budgets
        if not self._client.is_busy:
            self._client.start(
                lambda cancel: find_last_win(Searcher(budgets, cancel), verdicts), self._arrive
            )
            self.messages.say(self.tr("Looking for the last winnable position…"))

    def _arrive(self, verdicts: Verdicts) -> None:
        self.session.verdicts.learn(verdicts.for_game(self.model.game))
        self.model.note_aid(Aid.BACK_TO_WINNABLE)
        if verdicts.is_lost(0):
            text = self.tr("This game was lost from the start.")
        elif not verdicts.lines:
            text = self.tr("No win was found, even from the start. There may still be one.")
        elif undone := self.model.game.cursor - verdicts.last_win:
            self.model.go_to(verdicts.last_win)
            text = self.tr(
                "Went back %n turn(s), to the last position with a known win.", "", undone
            )
        else:
            text = self.tr("This position can be won as it is. H gives a hint.")
        self.messages.say(text)
