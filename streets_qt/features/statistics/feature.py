"""Opening the statistics, and passing on what the player asks for from their history."""

from streets_qt.features.statistics.dialog import StatisticsDialog
from streets_qt.ui.art.icons import Icon
from streets_qt.ui.dialogs import open_dialog
from streets_qt.ui.feature import Feature


class StatisticsFeature(Feature):
    def set_up(self) -> None:
        self.menus.statistics.add(
            "statistics",
            self.tr("S&tatistics"),
            self._open,
            "Ctrl+Shift+T",
            picture=Icon.STATISTICS,
        )

    def _open(self) -> None:
        # The history then shows the game in progress with the clock as it stands.
        self.model.save()
        session = self.session
        dialog = StatisticsDialog(session.archive, self.settings, self.model.variant, self.window)
        dialog.review_requested.connect(session.review_wanted)
        dialog.practice_requested.connect(session.practice_wanted)
        dialog.replay_requested.connect(session.deal_wanted)
        dialog.skill_shown.connect(session.idle_grading.go_on)
        open_dialog(dialog)
