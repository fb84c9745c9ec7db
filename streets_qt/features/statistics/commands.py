"""Opening the statistics, and what the player asks for from their history."""

from PySide6.QtWidgets import QWidget

from streets_qt.app.coach import Coach
from streets_qt.engine.variants import Variant
from streets_qt.features.new_game.dealer import Dealer
from streets_qt.features.statistics.dialog import StatisticsDialog
from streets_qt.model.archive import Archive
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Settings
from streets_qt.ui.dialogs import open_dialog
from streets_qt.ui.feature import Feature
from streets_qt.ui.menus import Menus


class StatisticsFeature(Feature):
    def __init__(
        self,
        window: QWidget,
        menus: Menus,
        model: GameModel,
        archive: Archive,
        dealer: Dealer,
        settings: Settings,
        coach: Coach,
    ) -> None:
        super().__init__(window)
        self._model = model
        self._archive = archive
        self._dealer = dealer
        self._settings = settings
        self._coach = coach
        menus.connect("statistics", self._open)

    def _open(self) -> None:
        # The history then shows the game in progress with the clock as it stands.
        self._model.save()
        variant = self._model.variant
        dialog = StatisticsDialog(self._archive, self._settings, variant, self._window)
        dialog.review_requested.connect(self._coach.review.open)
        dialog.practice_requested.connect(self._coach.practice.begin_retries)
        dialog.skill_shown.connect(self._coach.grader.go_on)
        dialog.replay_requested.connect(self._play_again)
        open_dialog(dialog)

    def _play_again(self, variant: Variant, deal: str) -> None:
        self._dealer.play_number(variant, int(deal))
