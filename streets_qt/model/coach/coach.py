"""All of the coach's services, built once and closed together."""

from PySide6.QtCore import QObject

from streets_qt.engine.record import GameRecord, Outcome
from streets_qt.model.archive import Archive
from streets_qt.model.coach.auditor import Auditor
from streets_qt.model.coach.autoplay import Autoplay
from streets_qt.model.coach.dealer import Dealer
from streets_qt.model.coach.effort import Effort
from streets_qt.model.coach.findings import Findings
from streets_qt.model.coach.hint_service import HintService
from streets_qt.model.coach.indicator import Indicator
from streets_qt.model.coach.reviewer import Reviewer
from streets_qt.model.coach.way_back import WayBack
from streets_qt.model.game_model import GameModel
from streets_qt.model.preferences import auto_lift_key
from streets_qt.model.settings import Settings


class Coach(QObject):
    """The services share one thread, which starts at the first search, and one set of findings."""

    def __init__(
        self, model: GameModel, settings: Settings, archive: Archive, effort: Effort | None = None
    ) -> None:
        super().__init__()
        effort = effort or Effort()
        self._model = model
        self._archive = archive
        # They hear of a change in this order: each relies on those before it being up to date.
        self.findings = Findings(model, effort, self)
        self.hints = HintService(model, self.findings, self)
        self.worker = self.hints.worker
        self.indicator = Indicator(model, settings, self.findings, self.worker, self)
        self.way_back = WayBack(model, self.findings, self.worker, self)
        self.autoplay = Autoplay(model, settings, self.hints, self)
        self.reviewer = Reviewer(model, self.findings, self.worker, self)
        self.dealer = Dealer(self.worker, effort.seed, self)
        self.auditor = Auditor(archive, effort, self.worker, self)
        self.reviewer.proved_winnable.connect(self._note_winnable)
        model.recorded.connect(self._audit_if_lost)
        settings.changed.connect(self._withdraw_if_lifts_differ)
        self.auditor.audit_soon()

    def close(self) -> None:
        """Cancel every search and wait for the thread."""
        self.autoplay.stop()
        self.auditor.close()
        self.hints.close()

    def _withdraw_if_lifts_differ(self, key: object) -> None:
        """What a hint holds back depends on the auto-lift setting."""
        if key == auto_lift_key(self._model.variant):
            self.hints.withdraw()

    def _note_winnable(self, game_id: str) -> None:
        self._archive.note_analysis(game_id, True)

    def _audit_if_lost(self, records: tuple[GameRecord, ...]) -> None:
        if any(record.outcome is Outcome.LOST for record in records):
            self.auditor.audit_soon()
