"""Builds every object and wires them together."""

import gc
import sys
from pathlib import Path

import shiboken6
from platformdirs import user_log_path
from PySide6.QtCore import QObject, QTimer

from streets_qt.engine.game_text import read_game
from streets_qt.engine.record import GameRecord
from streets_qt.engine.variants import VARIANTS
from streets_qt.model.archive import Archive
from streets_qt.model.coach.coach import Coach
from streets_qt.model.dealer import Dealer, DealFinder
from streets_qt.model.error_log import ErrorLog
from streets_qt.model.game_model import Change, ChangeKind, GameModel
from streets_qt.model.instance import Instance, Launch
from streets_qt.model.settings import Settings
from streets_qt.model.solver_thread import SolverThread
from streets_qt.solver.efforts import Budgets
from streets_qt.ui.features import Feature
from streets_qt.ui.features.autoplay import AutoplayFeature
from streets_qt.ui.features.chances import ChanceFeature
from streets_qt.ui.features.errors import ErrorNotices
from streets_qt.ui.features.help import WELCOMED, Help
from streets_qt.ui.features.hints import BackToWinnableFeature, HintFeature
from streets_qt.ui.features.indicator import IndicatorFeature
from streets_qt.ui.features.long_search import LongSearchFeature
from streets_qt.ui.features.new_game import NewGame
from streets_qt.ui.features.plan_preview import PlanPreview
from streets_qt.ui.features.playing import Endings, Moves, Pause
from streets_qt.ui.features.positions import Exporter, Importer, SideGames
from streets_qt.ui.features.practice import PracticeFeature
from streets_qt.ui.features.review import ReviewFeature
from streets_qt.ui.features.saving_problems import SavingProblems
from streets_qt.ui.features.sounds import Sounds
from streets_qt.ui.features.statistics import StatisticsFeature
from streets_qt.ui.features.status import Status
from streets_qt.ui.features.tracker import Tracker
from streets_qt.ui.features.tutor import TutorFeature, WhatAboutFeature
from streets_qt.ui.language import LANGUAGE, Language
from streets_qt.ui.main_window import MainWindow
from streets_qt.ui.qt_application import QuitOnInterrupt, start_qt
from streets_qt.ui.theme import Theme


def run(data_dir: Path, launch: Launch) -> int:
    """Play until the window closes, or hand `launch` to the window that is open already.

    Raises NotAnsweringError if that window does not take it.
    """
    qt = start_qt()
    instance = Instance(data_dir)
    if not instance.claim(launch):
        return 0
    error_log = ErrorLog(user_log_path("streets-qt", appauthor=False))
    error_log.install()
    application = Application(data_dir, error_log, launch)
    QuitOnInterrupt(application)
    instance.launched.connect(application.relaunch)
    instance.listen()
    # A collection that had to look through all that the launch made would drop frames.
    gc.freeze()
    try:
        return qt.exec()
    finally:
        # A signal ends the program with the window still open, and no chance to ask.
        was_asked = not application.window.isVisible()
        application.close()
        instance.release()
        if application.archive.has_unsaved_turns and not was_asked and sys.stderr:
            cause = application.archive.trouble or ""
            print(f"streets-qt: the latest turns were not saved. {cause}", file=sys.stderr)


class Application(QObject):
    """The model's objects, which last, and the window, which a change of language replaces."""

    def __init__(
        self, data_dir: Path, error_log: ErrorLog, launch: Launch, budgets: Budgets | None = None
    ) -> None:
        super().__init__()
        budgets = budgets or Budgets()
        self.error_log = error_log
        self.settings = Settings(data_dir)
        self.archive = Archive(data_dir)
        self.solver = SolverThread(self)
        self.model = GameModel(
            self.settings, self.archive.load(), VARIANTS.get(launch.variant or "")
        )
        self.coach = Coach(self.model, self.settings, self.archive, self.solver, budgets)
        self.deal_finder = DealFinder(self.solver, budgets.seed)
        self.dealer = Dealer(self.model, self.settings, self.coach.verdicts, self.deal_finder)
        self._theme = Theme(self.settings)
        self._language = Language()
        self._connect()
        self._open_window()
        self.model.save()
        self._obey(launch)
        if not (launch.deal or launch.position):
            self.dealer.replace_won_game()

    def relaunch(self, launch: Launch) -> None:
        """The program has been started again while this window is open."""
        self.window.come_forward()
        self._obey(launch)

    def close(self) -> None:
        """Stop the searches, and save the clock and the settings."""
        self._close_window()
        self.model.set_attended(False)
        self.coach.close()
        self.solver.close()
        self.archive.close()
        self.settings.set(WELCOMED, True)
        self.settings.save()
        self._language.remove()
        self._theme.restore_palette()

    def _connect(self) -> None:
        self.model.changed.connect(self._follow_change)
        self.model.paused_changed.connect(self._follow_pause)
        self.model.recorded.connect(self._save)
        self.archive.corrected.connect(self.model.correct)
        self.archive.reloaded.connect(self.model.adopt)
        self.archive.saving_changed.connect(self.settings.save)
        self.archive.replaced.connect(self.settings.save_again)
        self.settings.changed.connect(self._follow_setting)

    def _follow_change(self, change: Change) -> None:
        """The one path from a change of the game to the screen: coach, table, features."""
        self.coach.follow(change)
        self.dealer.cancel()
        self.window.messages.say("")
        self._moves.present(change)
        self._sounds.play_for(change)
        self._refresh_features()

    def _follow_pause(self) -> None:
        self.coach.interrupt()
        self._refresh_features()

    def _refresh_features(self) -> None:
        for feature in self._features:
            feature.refresh()

    def _open_window(self) -> None:
        self._language.apply(self.settings.get(LANGUAGE))
        self.window = MainWindow(self.settings)
        self.window.activation_changed.connect(self.model.set_attended)
        self.window.table.input_seen.connect(self.coach.grader.postpone)
        self._features = self._build_features(self.window)
        self._moves.present(Change(ChangeKind.JUMP))
        self._refresh_features()
        self.window.show()

    def _build_features(self, window: MainWindow) -> list[Feature]:
        """The status bar shows their widgets in this order."""
        menus, messages, table = window.menus, window.messages, window.table
        model, settings, coach, archive = self.model, self.settings, self.coach, self.archive
        panel = window.coach_panel
        # The preview is built first, so that it gives the table back before a command acts on it.
        preview = PlanPreview(window, menus, table, panel, model)
        self._moves = Moves(window, menus, messages, table, model, settings, coach.take)
        self._sounds = Sounds(window, table, settings)
        self._help = Help(window, menus, messages, model, settings)
        self._side_games = SideGames(window.centre, menus, messages, table, model, settings)
        endings = Endings(window, menus, messages, model)
        hints = HintFeature(
            window, menus, messages, table, panel, preview, coach, endings.show_stuck
        )
        saving_problems = SavingProblems(window, messages, model, settings, archive)
        window.may_close = saving_problems.may_quit
        return [
            preview,
            self._moves,
            self._side_games,
            endings,
            Pause(window, menus, messages, table, model),
            NewGame(window, menus, messages, model, settings, self.dealer, archive),
            Importer(window, menus, messages, model, settings, self._side_games.open_game),
            Exporter(window, menus, messages, model),
            hints,
            WhatAboutFeature(window, menus, table, panel, preview, model, coach),
            TutorFeature(window, menus, messages, panel, coach.tutor),
            BackToWinnableFeature(window, menus, messages, coach.back_to_winnable),
            LongSearchFeature(window, menus, messages, table, model, coach.long_search),
            AutoplayFeature(window, menus, table, window.add_panel, coach.autoplay),
            IndicatorFeature(window, menus, messages, coach.indicator),
            ChanceFeature(window, menus, messages, panel, model, coach, hints.adopt),
            Tracker(window, menus, messages, table, window.add_panel, model, settings),
            ReviewFeature(window, menus, messages, table, window.add_panel, model, coach.review),
            StatisticsFeature(window, menus, model, archive, self.dealer, settings, coach),
            PracticeFeature(window, menus, messages, table, window.add_panel, coach.practice),
            self._help,
            saving_problems,
            ErrorNotices(window, messages, self.error_log, self.solver),
            Status(window, messages, model, settings),
        ]

    def _close_window(self) -> None:
        """Destroy the window and its features now, without quitting the program."""
        self.coach.interrupt()
        if self.window.isVisible():
            self.window.remember_size()
        self.window.hide()
        shiboken6.delete(self.window)

    def _obey(self, launch: Launch) -> None:
        if variant := VARIANTS.get(launch.variant or ""):
            self.model.switch_variant(variant)
        if launch.deal:
            self.dealer.play_number(self.model.variant, launch.deal, insist=True)
        if launch.position:
            self._side_games.open_game(read_game(launch.position))

    def _save(self, records: tuple[GameRecord, ...]) -> None:
        self.archive.save(*records, closed=self.model.take_closed())

    def _follow_setting(self, key: object) -> None:
        if key == LANGUAGE:
            # Later, since the dialog that made the change is still handling it.
            QTimer.singleShot(0, self, self._translate_window)

    def _translate_window(self) -> None:
        was_choosing = self._help.shows_preferences
        self._close_window()
        self._open_window()
        if was_choosing:
            self._help.open_preferences().go_to_language()
