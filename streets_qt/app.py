"""Builds every object and wires them together."""

import gc
from pathlib import Path

from platformdirs import user_log_path
from PySide6.QtCore import QObject, QTimer

from streets_qt.engine.game import CardNeededError, Game
from streets_qt.engine.position_text import read_position
from streets_qt.engine.record import GameRecord, Kind
from streets_qt.engine.variants import VARIANTS
from streets_qt.model.archive import Archive
from streets_qt.model.coach.coach import Coach
from streets_qt.model.coach.effort import Effort
from streets_qt.model.deals import Deals
from streets_qt.model.failures import Failures
from streets_qt.model.game_model import GameModel
from streets_qt.model.instance import Instance, Launch
from streets_qt.model.preferences import auto_lift_key
from streets_qt.model.settings import Settings
from streets_qt.ui.bring.feature import BringFeature
from streets_qt.ui.coach.features import add_coach
from streets_qt.ui.host import Host
from streets_qt.ui.launch.language import Language
from streets_qt.ui.launch.qt_application import QuitOnInterrupt, start_qt
from streets_qt.ui.launch.scheme import SchemeKeeper
from streets_qt.ui.play.endings import Endings
from streets_qt.ui.play.failure_notice import FailureNotice
from streets_qt.ui.play.help_menu import HelpMenu
from streets_qt.ui.play.moves import MoveMenu
from streets_qt.ui.play.new_game import NewGameMenu
from streets_qt.ui.play.pause import Pause
from streets_qt.ui.play.side_game import SideGameSwitch
from streets_qt.ui.play.sound_effects import SoundEffects
from streets_qt.ui.play.status import StatusFacts
from streets_qt.ui.play.table_link import TableLink
from streets_qt.ui.play.window_menu import WindowMenu
from streets_qt.ui.preferences import LANGUAGE
from streets_qt.ui.recovery import Recovery
from streets_qt.ui.statistics.feature import StatisticsFeature


def run(data_dir: Path, launch: Launch) -> int:
    """Play until the window closes, or hand `launch` to the window that is open already.

    Raises NotAnsweringError if that window does not take it.
    """
    qt = start_qt()
    instance = Instance(data_dir)
    if not instance.claim(launch):
        return 0
    failures = Failures(user_log_path("streets-qt", appauthor=False))
    failures.install()
    application = Application(data_dir, failures, launch)
    QuitOnInterrupt(application)
    instance.launched.connect(application.relaunch)
    instance.listen()
    # A collection that had to look through all that the launch made would drop frames.
    gc.freeze()
    try:
        return qt.exec()
    finally:
        application.close()
        instance.release()


class Application(QObject):
    """The services, which last, and the window over them, which a change of language replaces."""

    def __init__(
        self, data_dir: Path, failures: Failures, launch: Launch, effort: Effort | None = None
    ) -> None:
        super().__init__()
        self.failures = failures
        self.settings = Settings(data_dir)
        self.archive = Archive(data_dir)
        self.model = GameModel(
            self.settings, self.archive.load(), VARIANTS.get(launch.variant or "")
        )
        self.coach = Coach(self.model, self.settings, self.archive, effort)
        self.deals = Deals(self.model, self.settings, self.coach.dealer)
        self.model.recorded.connect(self._save)
        self.archive.found_replayed.connect(self.model.note_replayed)
        self.archive.reloaded.connect(self.model.adopt)
        self.archive.saving_changed.connect(self.settings.save)
        self.settings.changed.connect(self._on_setting)
        self._scheme = SchemeKeeper(self.settings)
        self._language = Language()
        self._open_window()
        self.model.save()
        self.deals.prepare()
        self._obey(launch)
        if not (launch.deal or launch.position):
            self.deals.replace_won_game()

    def relaunch(self, launch: Launch) -> None:
        """The program has been started again while this window is open."""
        self.host.window.come_forward()
        self._obey(launch)

    def close(self) -> None:
        """Stop the searches, and save the clock and the settings."""
        self._close_window()
        self.model.set_attended(False)
        self.coach.close()
        self.archive.close()
        self.settings.save()
        self._language.remove()
        self._scheme.restore_palette()

    def _open_window(self) -> None:
        self._language.apply(self.settings.get(LANGUAGE))
        self.host = Host(self.model, self.settings, self.deals)
        self._add_features(self.host)
        self.host.window.show()

    def _add_features(self, host: Host) -> None:
        TableLink(host)
        MoveMenu(host)
        NewGameMenu(host, self.archive)
        Pause(host)
        add_coach(host, self.coach)
        BringFeature(host)
        SideGameSwitch(host)
        StatisticsFeature(host, self.archive, self.coach.reviewer.open)
        Recovery(host, self.archive)
        SoundEffects(host)
        self._window_menu = WindowMenu(host)
        FailureNotice(host, self.failures)
        HelpMenu(host)
        StatusFacts(host)
        Endings(host)

    def _close_window(self) -> None:
        if self.host.window.isVisible():
            self._window_menu.remember_size()
        self.host.dismantle()

    def _obey(self, launch: Launch) -> None:
        if variant := VARIANTS.get(launch.variant or ""):
            self.model.switch_variant(variant)
        if launch.deal:
            self.deals.play_number(self.model.variant, launch.deal, insist=True)
        if launch.position:
            position = read_position(launch.position)
            try:
                game = Game.begin(position, self.settings.get(auto_lift_key(position.variant)))
            except CardNeededError:
                game = Game(position)
            self.model.open_side_game(game, Kind.TYPED)

    def _save(self, records: tuple[GameRecord, ...]) -> None:
        self.archive.save(*records)

    def _on_setting(self, key: object) -> None:
        if key == LANGUAGE:
            # Later, since the dialog that made the change is still handling it.
            QTimer.singleShot(0, self, self._translate_window)

    def _translate_window(self) -> None:
        was_choosing = self._window_menu.shows_preferences
        self._close_window()
        self._open_window()
        if was_choosing:
            self._window_menu.open_preferences().go_to_language()
