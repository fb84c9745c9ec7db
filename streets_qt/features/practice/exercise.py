"""What all kinds of practice share."""

from typing import Final

from PySide6.QtCore import QObject, Signal

from streets_qt.coach.next_turn import Hint, next_hint
from streets_qt.engine.game import Game
from streets_qt.engine.moves import Line, Move
from streets_qt.engine.variants import AutoLift
from streets_qt.model.game_model import ChangeKind
from streets_qt.model.session import Session
from streets_qt.model.solver_thread import Priority, SolverClient

SETTING: Final = AutoLift.SAFE
"""Whatever the player's own is, since an unsafe lift may be the very mistake to avoid."""


class Exercise(QObject):
    """It lies on the table as a viewed game, so the game in progress and its clock wait.

    The player `has_strayed` if their last action was not taken.

    Signals:
        changed(): anything that it holds may be different.
    """

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.hint: Hint | None = None
        self.has_strayed = False
        self._session = session
        self._model = session.model
        self._client = SolverClient(session.solver, Priority.HINT, self.changed.emit)

    @property
    def game(self) -> Game:
        return self._model.game

    @property
    def is_thinking(self) -> bool:
        return self._client.is_busy

    def next(self) -> None:
        """Lay out the next position, or the first."""
        raise NotImplementedError

    def take(self, action: Move) -> None:
        """The player has made this legal action."""
        raise NotImplementedError

    def help(self) -> None:
        """The player has asked for a hint."""

    def play_hint(self) -> None:
        if self.hint:
            self.take(self.hint.action)

    def follow(self) -> None:
        """The table has changed, and still shows this exercise."""
        self.stop()

    def put_away(self) -> None:
        """The player is leaving it, and may come back."""

    def stop(self) -> None:
        self._client.cancel()
        self.hint, self.has_strayed = None, False

    def _refuse(self) -> None:
        self.has_strayed = True
        self.changed.emit()

    def _show(self, game: Game, how: ChangeKind = ChangeKind.JUMP) -> None:
        self._model.view(game, how, is_practice=True)

    def _give_hint(self, line: Line) -> None:
        if line:
            self.hint = next_hint(self.game.position, self.game.held, line, SETTING)
        self.changed.emit()
