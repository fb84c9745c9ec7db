"""The banner of a game that is won, out of moves or going round, with the ways on from there."""

from typing import Final

from streets_qt.engine.moves import DRAW
from streets_qt.engine.record import GameRecord, WinKind, clock_text
from streets_qt.engine.scoring import score
from streets_qt.engine.variants import Scoring
from streets_qt.model.settings import scoring_key
from streets_qt.ui.feature import Feature
from streets_qt.ui.words import score_text

_AFTER_A_WIN: Final = ("new-game", "review", "statistics")
_WHEN_STUCK: Final = ("undo", "restart", "new-game", "back-to-winnable")
_WHEN_IN_VAIN: Final = ("hint", "undo", "new-game")


class Endings(Feature):
    def set_up(self) -> None:
        self._has_told_of_stock = False
        self.session.hints_ended.connect(self._show_end_of_hints)

    def refresh(self) -> None:
        model, position = self.model, self.model.position
        if model.is_playable and position.is_won:
            actions = [self.menus[name] for name in _AFTER_A_WIN]
            self.messages.notify("won", self._won(model.record), actions)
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

    def _show_stuck(self, text: str) -> None:
        """The banner stays until the table changes."""
        if self.model.record.would_count_as_loss:
            text += " " + self.tr("A new game will count this one as lost.")
        is_own = self.menus["give-up"].isEnabled()
        names = (*_WHEN_STUCK, "give-up" if is_own else "review")
        self.messages.notify("stuck", text, [self.menus[name] for name in names])

    def _won(self, record: GameRecord) -> str:
        if record.win_kind is None:
            return self.tr("Every card is home.")
        moves = record.moves
        texts = {
            WinKind.CLEAN: self.tr("You won in %n move(s) and {time}. A clean win!", "", moves),
            WinKind.WITH_UNDO: self.tr("You won in %n move(s) and {time}, with undo.", "", moves),
            WinKind.AIDED: self.tr("You won in %n move(s) and {time}, with aid.", "", moves),
        }
        text = texts[record.win_kind].format(time=clock_text(record.seconds))
        scoring = self.settings.get(scoring_key(record.variant))
        if scoring is Scoring.NONE:
            return text
        scored = score_text(score(record.line, scoring), scoring)
        return text + " " + self.tr("Your score is {score}.").format(score=scored)
