"""Keeps at hand how the game on the table stands against the player's others."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from streets_qt.engine.record import GameRecord
from streets_qt.engine.variants import Scoring
from streets_qt.model.session import Session
from streets_qt.model.settings import scoring_key
from streets_qt.storage.standing import Standing, standing

_Question = tuple[str, Scoring]


class OtherGames(QObject):
    """They are read while a game is played, so that its result is whole as soon as it ends.

    Signals:
        read(): a standing has come from the archive.
    """

    read = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._asked: _Question | None = None
        self._known: tuple[_Question, Standing] | None = None
        session.archive.history_changed.connect(self._ask)

    def standing_of(self, record: GameRecord) -> Standing | None:
        """There is none while saving fails, since the database may then lack some of the games."""
        if self._known is None or self._session.archive.trouble:
            return None
        question, answer = self._known
        return answer if question == self._question(record) else None

    def refresh(self) -> None:
        if self._question(self._session.model.record) != self._asked:
            self._ask()

    def _question(self, record: GameRecord) -> _Question:
        return record.id, self._session.settings.get(scoring_key(record.variant))

    def _ask(self) -> None:
        if (record := self._session.model.record).is_started:
            self._asked = game_id, scoring = self._question(record)
            read = partial(standing, game_id=game_id, variant=record.variant.name, scoring=scoring)
            self._session.archive.ask(lambda db: ((game_id, scoring), read(db))).then(self._take)

    def _take(self, known: tuple[_Question, Standing]) -> None:
        self._known = known
        self.read.emit()
