"""Going back over a game, on the table."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from streets_qt.engine.position_text import write_position
from streets_qt.engine.record import Aid, GameRecord, Kind
from streets_qt.model.coach.findings import Findings
from streets_qt.model.coach.inquiry import Inquiry
from streets_qt.model.coach.study import Story, Study
from streets_qt.model.coach.worker import Urgency, Worker
from streets_qt.model.game_model import GameModel

if TYPE_CHECKING:
    from streets_qt.solver import Cancel


class Reviewer(QObject):
    """Holds the game under review, which the model views, and its study as that fills in.

    Signals:
        changed(): a review has opened or closed, or its study or `is_analysing` is different.
        proved_winnable(str): a win has been found in the game with this id.
    """

    changed = Signal()
    proved_winnable = Signal(str)

    def __init__(
        self, model: GameModel, findings: Findings, worker: Worker, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.record: GameRecord | None = None
        self.study: Study | None = None
        self.last_ended: GameRecord | None = None
        self._model = model
        self._findings = findings
        self._inquiry = Inquiry(worker, Urgency.ASKED, self.changed.emit)
        self._is_steered = False
        model.changed.connect(self._close_if_left)
        model.recorded.connect(self._note_ended)

    @property
    def is_analysing(self) -> bool:
        return self._inquiry.is_busy

    def would_be_first_aid(self, record: GameRecord) -> bool:
        """Whether a review of `record` would turn an unaided game into an aided one."""
        return any(not game.aids for game in self._games_aided_by(record))

    def open(self, record: GameRecord) -> None:
        for aided in self._games_aided_by(record):
            self._model.note_aid(Aid.REVIEW, aided)
        game = record.line
        self.record, self._is_steered = record, False
        self.study = Study(self._findings.proofs.for_game(game))
        self._model.view(game.at(game.start))
        self.analyse()

    def close(self) -> None:
        self._model.stop_viewing()

    def analyse(self) -> None:
        """Start the analysis, or take it up again with all that it has proven so far."""
        study, effort = self.study, self._findings.effort
        if study is None:
            return

        def search(cancel: "Cancel") -> Iterator[Study]:
            from streets_qt.model.coach.analysis import study_game
            from streets_qt.model.coach.judge import Judge

            return study_game(Judge(effort, cancel), study)

        self._inquiry.follow(search, self._learn, self.changed.emit)
        self.changed.emit()

    def stop_analysing(self) -> None:
        self._inquiry.cancel()
        self.changed.emit()

    def go_to(self, cursor: int) -> None:
        """Show another position. From now on the analysis leaves the table where it is put."""
        if self.study:
            self._is_steered = True
            self._model.go_to(min(max(cursor, 0), len(self.study.proofs.game.turns)))

    def play_on(self) -> None:
        """Play from the position shown: in the game itself if that is still going on."""
        record, study, game = self.record, self.study, self._model.game
        if record is None or study is None:
            return
        playing = self._model.record
        if record.id == playing.id and not playing.is_finished:
            self.close()
            self._model.go_to(min(game.cursor, len(playing.game.turns)))
        else:
            so_far = replace(game, turns=game.turns[: game.cursor])
            self._model.open_side_game(so_far, Kind.CONTINUED, record.deal)
        self._findings.learn(study.proofs)

    def _games_aided_by(self, record: GameRecord) -> list[GameRecord]:
        """The unfinished games with the same cards, which a review shows how to win."""
        cards = write_position(record.line.opening)
        return [
            other
            for other in (self._model.record_of(record.variant), self._model.side_record)
            if other and not other.is_finished and write_position(other.game.opening) == cards
        ]

    def _learn(self, study: Study) -> None:
        earlier, self.study = self.study, study
        if self.record and study.proofs.lines and not self.record.known_winnable:
            self.record = self.record.proved_winnable()
            self.proved_winnable.emit(self.record.id)
        sight = _worth_seeing(study)
        if (
            sight is not None
            and not self._is_steered
            and earlier
            and sight != _worth_seeing(earlier)
        ):
            self._model.go_to(sight)
        self.changed.emit()

    def _close_if_left(self) -> None:
        if self.study and not self._model.is_viewing:
            self._inquiry.cancel()
            self.record = self.study = None
            self.changed.emit()

    def _note_ended(self, records: tuple[GameRecord, ...]) -> None:
        for record in records:
            if record.is_finished:
                self.last_ended = record


def _worth_seeing(study: Study) -> int | None:
    if study.is_located and study.story is Story.WINNABLE_TO_THE_END:
        return study.proofs.last_win
    return study.turning_point
