"""Going back over a game, on the table."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from streets_qt.engine.position_text import write_position
from streets_qt.engine.record import Aid, GameRecord, Kind
from streets_qt.model.coach.budgets import LONGER, PROOF
from streets_qt.model.coach.turning_point import Conclusion, Hindsight, find_turning_point
from streets_qt.model.coach.verdicts import Searcher, VerdictStore
from streets_qt.model.game_model import GameModel
from streets_qt.model.solver_thread import Priority, SolverClient, SolverThread


class Review(QObject):
    """Holds the game under review, which the model views, and its hindsight as that fills in.

    Signals:
        changed(): a review has opened or closed, or `hindsight` or `is_analysing` is different.
        proved(str, Proofs): more has been proven of the finished game with this id.
        proved_winnable(str): a win has been found in the game with this id.
    """

    changed = Signal()
    proved = Signal(str, object)
    proved_winnable = Signal(str)

    def __init__(self, model: GameModel, verdicts: VerdictStore, thread: SolverThread) -> None:
        super().__init__()
        self.record: GameRecord | None = None
        self.hindsight: Hindsight | None = None
        self.last_ended: GameRecord | None = None
        self._model = model
        self._verdicts = verdicts
        self._client = SolverClient(thread, Priority.ASKED, self.changed.emit)
        self._is_steered = False

    @property
    def is_analysing(self) -> bool:
        return self._client.is_busy

    def would_be_first_aid(self, record: GameRecord) -> bool:
        """Whether a review of `record` would turn an unaided game into an aided one."""
        return any(not game.aids for game in self._games_aided_by(record))

    def open(self, record: GameRecord) -> None:
        for aided in self._games_aided_by(record):
            self._model.note_aid(Aid.REVIEW, aided)
        game = record.line
        self.record, self._is_steered = record, False
        self.hindsight = Hindsight(self._verdicts.recall(game, record.proofs))
        self._model.view(game.at(game.start))
        self.analyse()

    def close(self) -> None:
        self._model.stop_viewing()

    def analyse(self) -> None:
        """Start the analysis, or go on from what it has proven: for longer, if it had finished."""
        budgets = self._verdicts.budgets
        if hindsight := self.hindsight:
            effort = PROOF
            if hindsight.progress == 1:
                effort, self.hindsight = LONGER, replace(hindsight, progress=0.0)
            start = self.hindsight
            self._client.stream(
                lambda cancel: find_turning_point(Searcher(budgets, cancel), start, effort),
                self._learn,
                self.changed.emit,
            )
            self.changed.emit()

    def stop_analysing(self) -> None:
        self._client.cancel()
        self.changed.emit()

    def go_to(self, cursor: int) -> None:
        """Show another position. From now on the analysis leaves the table where it is put."""
        if self.hindsight:
            self._is_steered = True
            self._model.go_to(min(max(cursor, 0), len(self._model.game.turns)))

    def play_on(self) -> None:
        """Play from the position shown: in the game itself if that is still going on."""
        record, game, playing = self.record, self._model.game, self._model.record
        if record is None:
            return
        if record.id == playing.id and not playing.is_finished:
            self.close()
            self._model.go_to(min(game.cursor, len(playing.game.turns)))
        else:
            self._model.open_side_game(game.without_redo(), Kind.CONTINUED, record.deal)

    def end_if_left(self) -> None:
        """The review is over once the table shows a game that is being played."""
        if self.hindsight and not self._model.is_viewing:
            self._client.cancel()
            self.record = self.hindsight = None
            self.changed.emit()

    def _games_aided_by(self, record: GameRecord) -> list[GameRecord]:
        """The unfinished games with the same cards, which a review shows how to win."""
        cards = write_position(record.line.opening)
        return [
            other
            for other in (self._model.record_of(record.variant), self._model.side_record)
            if other and not other.is_finished and write_position(other.game.opening) == cards
        ]

    def _learn(self, hindsight: Hindsight) -> None:
        earlier, self.hindsight = self.hindsight, hindsight
        self._verdicts.learn(hindsight.verdicts)
        proofs = hindsight.verdicts.proofs
        if self.record and self.record.is_finished and proofs != self.record.proofs:
            self.record = replace(self.record, proofs=proofs)
            self.proved.emit(self.record.id, proofs)
        if self.record and hindsight.verdicts.lines and not self.record.known_winnable:
            self.record = self.record.proved_winnable()
            self.proved_winnable.emit(self.record.id)
        cursor = _worth_seeing(hindsight)
        has_moved = earlier is not None and cursor != _worth_seeing(earlier)
        if cursor is not None and has_moved and not self._is_steered:
            self._model.go_to(cursor)
        self.changed.emit()


def _worth_seeing(hindsight: Hindsight) -> int | None:
    if hindsight.is_located and hindsight.conclusion is Conclusion.WINNABLE_TO_THE_END:
        return hindsight.verdicts.last_win
    if hindsight.conclusion is Conclusion.DEAL_LOST and hindsight.bottleneck:
        return hindsight.bottleneck.cursor
    return hindsight.turning_point
