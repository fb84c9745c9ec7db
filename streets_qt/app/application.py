"""The whole program: the essentials, with the coach and every other feature."""

from PySide6.QtCore import QObject, QTimer

from streets_qt.app.coach import Coach
from streets_qt.app.essentials import Essentials
from streets_qt.app.instance import Launch
from streets_qt.coach.time_limits import Budgets
from streets_qt.engine.text.games import read_game
from streets_qt.features.help.commands import WELCOMED, Help
from streets_qt.features.hints.ui_autoplay import AutoplayFeature
from streets_qt.features.hints.ui_chances import ChanceFeature
from streets_qt.features.hints.ui_hints import BackToWinnableFeature, HintFeature
from streets_qt.features.hints.ui_indicator import IndicatorFeature
from streets_qt.features.hints.ui_long_search import LongSearchFeature
from streets_qt.features.new_game.commands import NewGame
from streets_qt.features.new_game.dealer import Dealer, DealFinder
from streets_qt.features.play.playing import Endings, Pause
from streets_qt.features.positions.commands import Exporter, Importer, SideGames
from streets_qt.features.practice.commands import PracticeFeature
from streets_qt.features.problems.errors import ErrorNotices
from streets_qt.features.problems.saving import SavingProblems
from streets_qt.features.review.commands import ReviewFeature
from streets_qt.features.statistics.commands import StatisticsFeature
from streets_qt.features.tutor.ui_tutor import TutorFeature, WhatAboutFeature
from streets_qt.model.error_log import ErrorLog
from streets_qt.model.game_model import Change
from streets_qt.model.solver_thread import SolverThread
from streets_qt.ui.feature import Feature
from streets_qt.ui.language import LANGUAGE
from streets_qt.ui.main_window import MainWindow
from streets_qt.ui.plan_preview import PlanPreview
from streets_qt.ui.sounds import Sounds


class Application(QObject):
    """The model's objects, which last, and the window, which a change of language replaces."""

    def __init__(
        self,
        essentials: Essentials,
        error_log: ErrorLog,
        launch: Launch,
        budgets: Budgets | None = None,
    ) -> None:
        super().__init__()
        budgets = budgets or Budgets()
        self._essentials = essentials
        self.error_log = error_log
        self.settings = essentials.settings
        self.archive = essentials.archive
        self.model = essentials.model
        self.solver = SolverThread(self)
        self.coach = Coach(self.model, self.settings, self.archive, self.solver, budgets)
        self.deal_finder = DealFinder(self.solver, budgets.seed)
        self.dealer = Dealer(self.model, self.settings, self.coach.verdicts, self.deal_finder)
        self.model.changed.connect(self._follow_change)
        self.model.paused_changed.connect(self._follow_pause)
        self.settings.changed.connect(self._follow_setting)
        self._complete_window()
        self.model.save()
        self._obey(launch)
        if not (launch.deal or launch.position):
            self.dealer.replace_won_game()

    @property
    def window(self) -> MainWindow:
        return self._essentials.window

    def relaunch(self, launch: Launch) -> None:
        """The program has been started again while this window is open."""
        self.window.come_forward(launch.activation_token)
        self._obey(launch)

    def repeat_banner(self) -> None:
        self.window.messages.repeat_banner()

    def save_everything(self) -> None:
        """The player is logging out, after which the process may be ended without a word."""
        self.window.remember_size()
        self.model.save()
        self.archive.flush()
        self.archive.wait()

    def close(self) -> None:
        """Stop the searches, and save the clock and the settings."""
        self._close_window()
        self.model.set_attended(False)
        self.coach.close()
        self.solver.close()
        self.settings.set(WELCOMED, True)
        self._essentials.close()

    def _follow_change(self, change: Change) -> None:
        """The one path from a change of the game to the screen: coach, table, features."""
        self.coach.follow(change)
        self.dealer.cancel()
        self.window.messages.say("")
        self._essentials.moves.present(change)
        self._sounds.play_for(change)
        self._refresh_features()

    def _follow_pause(self) -> None:
        self.coach.interrupt()
        self._refresh_features()

    def _refresh_features(self) -> None:
        for feature in self._features:
            feature.refresh()

    def _complete_window(self) -> None:
        self.window.table.input_seen.connect(self.coach.grader.postpone)
        self._essentials.moves.hand_actions_to(self.coach.take)
        self._features = self._build_features(self.window)
        self._refresh_features()
        self.window.show()

    def _build_features(self, window: MainWindow) -> list[Feature]:
        """The status bar shows their widgets in this order."""
        menus, messages, table = window.menus, window.messages, window.table
        model, settings, coach, archive = self.model, self.settings, self.coach, self.archive
        panel = window.coach_panel
        # The preview is built first, so that it gives the table back before a command acts on it.
        preview = PlanPreview(window, menus, table, panel, model)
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
            *self._essentials.features,
            self._side_games,
            endings,
            Pause(window, menus, messages, table, model),
            NewGame(window, menus, messages, model, settings, self.dealer, archive, self.solver),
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
            ReviewFeature(window, menus, messages, table, window.add_panel, model, coach.review),
            StatisticsFeature(window, menus, model, archive, self.dealer, settings, coach),
            PracticeFeature(window, menus, messages, table, window.add_panel, coach.practice),
            self._help,
            saving_problems,
            ErrorNotices(window, messages, self.error_log, self.solver),
        ]

    def _close_window(self) -> None:
        self.coach.interrupt()
        self._essentials.destroy_window()

    def _obey(self, launch: Launch) -> None:
        if variant := launch.rules:
            self.model.switch_variant(variant)
        if launch.deal:
            self.dealer.play_number(self.model.variant, launch.deal, insist=True)
        if launch.position:
            self._side_games.open_game(read_game(launch.position))

    def _follow_setting(self, key: object) -> None:
        if key == LANGUAGE:
            # Later, since the dialog that made the change is still handling it.
            QTimer.singleShot(0, self, self._translate_window)

    def _translate_window(self) -> None:
        was_choosing = self._help.shows_preferences
        self._close_window()
        self._essentials.build_window()
        self._complete_window()
        if was_choosing:
            self._help.open_preferences().go_to_language()
