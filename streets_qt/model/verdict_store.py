"""The one place that knows what has been proven about the latest deals."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QObject, Signal

from streets_qt.coach.time_limits import Budgets, TimeLimit
from streets_qt.coach.verdicts import Searcher, Verdicts, text_of
from streets_qt.engine.game import Game
from streets_qt.engine.moves import Line
from streets_qt.engine.record import NO_PROOFS, Proofs
from streets_qt.model.game_model import GameModel
from streets_qt.solver import Cancel

_MOST_DEALS: Final = 32


class VerdictStore(QObject):
    """All that the coach has proven about the latest deals. Every part of it reads and adds here.

    An answer is worked out for the game asked about, so it is never behind the table.

    Signals:
        learned(): more is known.
    """

    learned = Signal()

    def __init__(self, model: GameModel, budgets: Budgets) -> None:
        super().__init__()
        self.budgets = budgets
        self._model = model
        self._by_opening: dict[str, Verdicts] = {}
        self._recalled = ""

    @property
    def current(self) -> Verdicts:
        """The verdicts of the game being played include the proofs that were saved with it."""
        record = self._model.record
        if record.id != self._recalled:
            self._recalled = record.id
            self.recall(record.game, record.proofs)
        return self.of(record.game)

    def of(self, game: Game) -> Verdicts:
        known = self._by_opening.get(text_of(game.opening))
        return known.for_game(game) if known else Verdicts.of(game)

    def recall(self, game: Game, proofs: Proofs) -> Verdicts:
        """Give the verdicts of a game, with the proofs that were saved with it."""
        if proofs != NO_PROOFS:
            self._remember(self.of(game).with_proofs(proofs))
        return self.of(game)

    def learn(self, verdicts: Verdicts) -> None:
        """Take in what a search has found, and save it with the game being played."""
        before = self.current.proofs
        self._remember(verdicts)
        if (proofs := self.current.proofs) != before:
            self._model.note_proofs(proofs)
        self._tell()

    def add_win(self, line: Line) -> None:
        """Learn of a win from the position that is being played, which took no search."""
        verdicts = self.current
        self._remember(verdicts.with_win(verdicts.game.cursor, line))
        self._tell()

    def _remember(self, verdicts: Verdicts) -> None:
        opening = text_of(verdicts.game.opening)
        earlier = self._by_opening.pop(opening, None)
        self._by_opening[opening] = verdicts.joined(earlier) if earlier else verdicts
        if len(self._by_opening) > _MOST_DEALS:
            del self._by_opening[next(iter(self._by_opening))]

    def _tell(self) -> None:
        if self.current.lines:
            self._model.note_winnable()
        self.learned.emit()

    def search(self, limit: TimeLimit) -> Callable[[Cancel], Verdicts]:
        """Make a search of the position that is being played, for the solver's thread."""
        verdicts, budgets = self.current, self.budgets
        return lambda cancel: Searcher(budgets, cancel).search(
            verdicts, verdicts.game.cursor, limit
        )
