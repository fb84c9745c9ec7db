"""Opening the statistics, and what the player asks for from their history."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from streets_qt.engine.record import GameRecord
from streets_qt.engine.variants import VARIANTS
from streets_qt.model.archive import Archive
from streets_qt.model.dealer import Dealer
from streets_qt.model.game_model import GameModel
from streets_qt.ui import dialogs
from streets_qt.ui.dialogs.base import open_dialog
from streets_qt.ui.features import Feature
from streets_qt.ui.menus import Menus


class StatisticsFeature(Feature):
    """`review` opens a game from the history on the table."""

    def __init__(
        self,
        window: QWidget,
        menus: Menus,
        model: GameModel,
        archive: Archive,
        dealer: Dealer,
        review: Callable[[GameRecord], None],
    ) -> None:
        super().__init__(window)
        self._model = model
        self._archive = archive
        self._dealer = dealer
        self._review = review
        menus.connect("statistics", self._open)

    def _open(self) -> None:
        # The history then shows the game in progress with the clock as it stands.
        self._model.save()
        dialog = dialogs.StatisticsDialog(self._archive, self._model.variant.name, self._window)
        dialog.review_requested.connect(self._review)
        dialog.replay_requested.connect(self._play_again)
        open_dialog(dialog)

    def _play_again(self, variant: str, deal: str) -> None:
        self._dealer.play_number(VARIANTS[variant], int(deal))
