"""What is proven about the game being played, shared by all who ask the solver about it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from streets_qt.model.coach.effort import Effort, Look
from streets_qt.model.coach.proofs import Proofs
from streets_qt.model.game_model import Change, GameModel

if TYPE_CHECKING:
    from streets_qt.solver import Cancel


class Findings(QObject):
    """Keeps `proofs` in step with the game. Build it before anything that reads it.

    Signals:
        learned(): the proofs have grown.
    """

    learned = Signal()

    def __init__(self, model: GameModel, effort: Effort, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.proofs = Proofs.of(model.game)
        self.effort = effort
        self._model = model
        model.changed.connect(self._follow)

    def search(self, look: Look) -> Callable[["Cancel"], Proofs]:
        """A search of the position on the table, to hand to an inquiry."""
        proofs, effort = self.proofs, self.effort

        def examine(cancel: "Cancel") -> Proofs:
            from streets_qt.model.coach.judge import Judge

            return Judge(effort, cancel).examine(proofs, proofs.game.cursor, look)

        return examine

    def learn(self, proofs: Proofs) -> None:
        """Take in whatever of `proofs` bears on the game being played."""
        had_win = bool(self.proofs.lines)
        self.proofs = proofs.for_game(self.proofs.game).joined(self.proofs)
        if self.proofs.lines and not had_win:
            self._model.note_winnable()
        self.learned.emit()

    def _follow(self, change: Change) -> None:
        if self._model.is_viewing:
            return
        game = self._model.game
        self.proofs = self.proofs.for_game(game)
        if change.line:
            self.learn(self.proofs.with_win(game.start, change.line))
