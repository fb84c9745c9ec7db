"""The banner of a game that is won, lost, out of moves or going round, with the ways on."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QTimer

from streets_qt.engine.moves import DRAW
from streets_qt.engine.record import GameRecord, Outcome
from streets_qt.features.play.other_games import OtherGames
from streets_qt.features.play.results import loss_sentence, win_figures, win_sentence
from streets_qt.model.game_model import Change
from streets_qt.model.settings import scoring_key
from streets_qt.ui.feature import Feature
from streets_qt.ui.messages import Figure

_AFTER_A_WIN: Final = ("new-game", "review", "statistics")
_WHEN_STUCK: Final = ("undo", "restart", "new-game", "back-to-winnable")
_WHEN_IN_VAIN: Final = ("hint", "undo", "new-game")


class Endings(Feature):
    def set_up(self) -> None:
        self._has_told_of_stock = False
        self._others = OtherGames(self.session, self)
        self._why_stuck = ""
        self._told_as_stuck = ""
        self._others.read.connect(self._complete_result)
        self.session.hints_ended.connect(self._show_end_of_hints)
        self.model.recorded.connect(self._note_loss)

    def follow(self, change: Change) -> None:
        self.messages.withdraw("lost")
        if self.model.record.id == self._told_as_stuck:
            self._told_as_stuck = ""

    def refresh(self) -> None:
        model, position = self.model, self.model.position
        self._others.refresh()
        if model.is_playable and position.is_won:
            text, figures = self._words_of_win()
            actions = [self.menus[name] for name in _AFTER_A_WIN]
            self.messages.notify("won", text, actions, figures=figures)
        else:
            self.messages.withdraw("won")
        if not (model.is_playable and model.is_stuck):
            self.messages.withdraw("stuck")
        elif position.legal_moves() == (DRAW,):
            self._show_stuck(
                self.tr("The stock brings up nothing to play, and no other move is left.")
            )
        elif position.can_draw:
            self._show_stuck(
                self.tr("The stock brings up nothing to play, and the other moves go in circles.")
            )
        elif position.legal_moves():
            self._show_stuck(self.tr("The only moves left go in circles."))
        else:
            self._show_stuck(self.tr("No move is left."))
        self._tell_of_stock()

    def _complete_result(self) -> None:
        if "won" in self.messages.banners:
            self.messages.reword("won", *self._words_of_win())
        if "stuck" in self.messages.banners:
            self.messages.reword("stuck", self._words_when_stuck())

    def _words_of_win(self) -> tuple[str, Sequence[Figure]]:
        record = self.model.record
        standing = self._others.standing_of(record)
        figures = win_figures(record, self.settings.get(scoring_key(record.variant)), standing)
        return win_sentence(record, standing), figures

    def _note_loss(self, records: tuple[GameRecord, ...]) -> None:
        """A game that is given up has its result told once the next deal or its review is there."""
        for record in records[:-1]:
            if record.outcome is Outcome.LOST and record.id != self._told_as_stuck:
                result = loss_sentence(record, self._others.standing_of(record))
                QTimer.singleShot(0, self, partial(self._tell_of_loss, result))

    def _tell_of_loss(self, result: str) -> None:
        if self.model.is_viewing:
            self.messages.notify("lost", result)
        elif not self.model.record.is_started:
            text = self.tr("The last game is over. {result}").format(result=result)
            self.messages.notify("lost", text, [self.menus["review"]])

    def _tell_of_stock(self) -> None:
        """The banner stays through further draws, and once it is closed it stays away."""
        model = self.model
        is_vain = model.is_playable and not model.is_stuck and model.game.stock_goes_round_in_vain
        if not is_vain:
            self.messages.withdraw("in-vain")
        elif not self._has_told_of_stock:
            text = self.tr(
                "The stock has gone round with nothing to play. "
                "Only a move with the other cards could change that."
            )
            self.messages.notify("in-vain", text, [self.menus[name] for name in _WHEN_IN_VAIN])
        self._has_told_of_stock = is_vain

    def _show_end_of_hints(self) -> None:
        self._show_stuck(self.tr("The hints end here. You can go back, or deal again."))

    def _show_stuck(self, why: str) -> None:
        """The banner stays until the table changes."""
        self._why_stuck = why
        if self.model.record.is_in_progress:
            self._told_as_stuck = self.model.record.id
        is_own = self.menus["give-up"].isEnabled()
        actions = [self.menus[name] for name in (*_WHEN_STUCK, "give-up" if is_own else "review")]
        self.messages.notify("stuck", self._words_when_stuck(), actions)

    def _words_when_stuck(self) -> str:
        record, text = self.model.record, self._why_stuck
        if record.is_in_progress:
            text += " " + loss_sentence(record, self._others.standing_of(record))
        if record.would_count_as_loss:
            text += " " + self.tr("A new game will count this one as lost.")
        return text
