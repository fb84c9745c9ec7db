"""The whole program: what drew the first frame, the session and every feature."""

import os
from typing import Final, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer

from streets_qt.app.first_frame import FirstFrame
from streets_qt.app.instance import TOKEN_VARIABLE, Launch
from streets_qt.coach.time_limits import Budgets
from streets_qt.engine.text.games import read_game
from streets_qt.features.errors.feature import ErrorsFeature
from streets_qt.features.help.feature import WELCOMED, HelpFeature
from streets_qt.features.hints.feature import HintsFeature
from streets_qt.features.new_game.feature import NewGameFeature
from streets_qt.features.play.feature import PlayFeature
from streets_qt.features.positions.feature import PositionsFeature
from streets_qt.features.practice.feature import PracticeFeature
from streets_qt.features.preferences.feature import PreferencesFeature
from streets_qt.features.review.feature import ReviewFeature
from streets_qt.features.statistics.feature import StatisticsFeature
from streets_qt.features.tutor.feature import TutorFeature
from streets_qt.features.variants.feature import VariantsFeature
from streets_qt.model.attempt import Attempt
from streets_qt.model.error_log import ErrorLog
from streets_qt.model.game_model import Change
from streets_qt.model.session import Session
from streets_qt.ui.feature import Feature
from streets_qt.ui.language import LANGUAGE
from streets_qt.ui.main_window import MainWindow

_FEATURES: Final = (
    PlayFeature,
    NewGameFeature,
    VariantsFeature,
    PositionsFeature,
    HintsFeature,
    TutorFeature,
    ReviewFeature,
    PracticeFeature,
    StatisticsFeature,
    PreferencesFeature,
    HelpFeature,
    ErrorsFeature,
)
"""Their commands stand in this order within a section of a menu."""

_Found = TypeVar("_Found", bound=Feature)


class Application(QObject):
    """The session, which lasts, and the window, which a change of language replaces."""

    def __init__(
        self,
        first_frame: FirstFrame,
        error_log: ErrorLog,
        launch: Launch,
        budgets: Budgets | None = None,
    ) -> None:
        super().__init__()
        self._first_frame = first_frame
        self.settings = settings = first_frame.settings
        self.archive = archive = first_frame.archive
        self.model = model = first_frame.model
        self.session = Session(settings, archive, model, error_log, budgets or Budgets())
        self.session.attempted.connect(self._take)
        model.changed.connect(self._follow_change)
        model.paused_changed.connect(self._follow_pause)
        settings.changed.connect(self._follow_setting)
        self._add_features()
        model.save()
        self._obey(launch)
        if not (launch.deal or launch.position):
            self.feature(NewGameFeature).dealer.replace_won_game()

    @property
    def window(self) -> MainWindow:
        return self._first_frame.window

    def feature(self, kind: type[_Found]) -> _Found:
        return next(feature for feature in self._features if isinstance(feature, kind))

    def relaunch(self, launch: Launch) -> None:
        """The program has been started again while this window is open."""
        if token := launch.activation_token:
            os.putenv(TOKEN_VARIABLE, token)  # Qt takes it from there, and removes it.
        self.window.come_forward()
        self._obey(launch)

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
        self.session.close()
        self.settings.set(WELCOMED, True)
        self._first_frame.close()

    def _add_features(self) -> None:
        window = self.window
        for feature in _FEATURES:
            feature(window, self.session)
        directly = Qt.FindChildOption.FindDirectChildrenOnly
        self._features = list(window.findChildren(Feature, options=directly))
        window.table.input_seen.connect(self.session.idle_grading.postpone)
        window.toolbar.fit(window.width())
        self._refresh()
        window.show()

    def _take(self, attempt: Attempt) -> None:
        if not any(feature.take(attempt) for feature in self._features):
            attempt.play(self.model)

    def _follow_change(self, change: Change) -> None:
        """This is the one path from a change of the game to the screen."""
        self.session.idle_grading.postpone()
        self.window.plan_preview.drop()
        for feature in self._features:
            feature.follow(change)
        self.window.messages.say("")
        self.feature(PlayFeature).present(change)
        self._refresh()

    def _follow_pause(self) -> None:
        self._interrupt()
        self._refresh()

    def _refresh(self) -> None:
        self.window.menus.refresh()
        for feature in self._features:
            feature.refresh()

    def _interrupt(self) -> None:
        self.window.plan_preview.drop()
        for feature in self._features:
            feature.interrupt()

    def _close_window(self) -> None:
        self._interrupt()
        self._first_frame.destroy_window()

    def _obey(self, launch: Launch) -> None:
        if variant := launch.rules:
            self.model.switch_variant(variant)
        if launch.deal:
            self.feature(NewGameFeature).dealer.play_number(
                self.model.variant, launch.deal, insist=True
            )
        if launch.position:
            self.feature(PositionsFeature).side_games.open_game(read_game(launch.position))

    def _follow_setting(self, key: object) -> None:
        if key == LANGUAGE:
            # Later, since the dialog that made the change is still handling it.
            QTimer.singleShot(0, self, self._translate_window)

    def _translate_window(self) -> None:
        was_choosing = self.feature(PreferencesFeature).is_open
        self._close_window()
        self._first_frame.build_window()
        self._add_features()
        if was_choosing:
            self.feature(PreferencesFeature).open().go_to_language()
