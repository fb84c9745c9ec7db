"""The statistics' place in the window."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from streets_qt.engine.record import GameRecord
from streets_qt.engine.variants import VARIANTS
from streets_qt.model.archive import Archive
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.host import Ending, Host, Menu


class StatisticsFeature(QObject):
    """Adds the Statistics action. `review` opens a game from the history on the table."""

    def __init__(self, host: Host, archive: Archive, review: Callable[[GameRecord], None]) -> None:
        super().__init__(host.window)
        self._host = host
        self._archive = archive
        self._review = review
        action = host.add_action(
            Menu.GAME,
            self.tr("S&tatistics"),
            self._open,
            name="statistics",
            group=60,
            keys=["Ctrl+Shift+T"],
            icon=icon(Icon.STATISTICS),
            toolbar=True,
        )
        host.offer(Ending.WON, action)

    def _open(self) -> None:
        from streets_qt.ui.statistics.dialog import StatisticsDialog

        # The history then shows the game in progress with the clock as it stands.
        self._host.model.save()
        dialog = StatisticsDialog(self._archive, self._host.model.variant.name, self._host.window)
        dialog.review_requested.connect(self._review)
        dialog.replay_requested.connect(self._play_again)
        self._host.open_dialog(dialog)

    def _play_again(self, variant: str, deal: str) -> None:
        self._host.deals.play_number(VARIANTS[variant], int(deal))
