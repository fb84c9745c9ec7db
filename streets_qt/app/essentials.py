"""What the first frame needs. Whatever this module imports lengthens the launch."""

from pathlib import Path

import shiboken6
from PySide6.QtCore import QObject

from streets_qt.app.instance import Launch
from streets_qt.engine.record import GameRecord
from streets_qt.features.play.playing import Moves
from streets_qt.features.play.status import Status
from streets_qt.features.play.tracker import Tracker
from streets_qt.model.archive import Archive
from streets_qt.model.game_model import Change, ChangeKind, GameModel
from streets_qt.model.settings import Settings
from streets_qt.ui.feature import Feature
from streets_qt.ui.language import LANGUAGE, Language
from streets_qt.ui.main_window import MainWindow
from streets_qt.ui.theme import Theme


class Essentials(QObject):
    """The game in progress, kept saved, and a window that shows it, with no coach yet."""

    def __init__(self, data_dir: Path, launch: Launch) -> None:
        super().__init__()
        self.settings = settings = Settings(data_dir)
        self.archive = archive = Archive(data_dir)
        self.model = model = GameModel(settings, archive.load(), launch.rules)
        self._theme = Theme(settings)
        self._language = Language()
        model.recorded.connect(self._save)
        archive.corrected.connect(model.correct)
        archive.reloaded.connect(model.adopt)
        archive.saving_changed.connect(settings.save)
        archive.replaced.connect(settings.save_again)
        self.build_window()

    def build_window(self) -> None:
        """In the language that is chosen now, with the features that decide how it looks."""
        model, settings = self.model, self.settings
        self._language.apply(settings.get(LANGUAGE))
        self.window = window = MainWindow(settings)
        menus, messages, table = window.menus, window.messages, window.table
        window.activation_changed.connect(model.set_attended)
        self.moves = Moves(window, menus, messages, table, model, settings)
        self.features: list[Feature] = [
            self.moves,
            Tracker(window, menus, messages, table, window.add_panel, model, settings),
            Status(window, messages, model, settings),
        ]
        self.moves.present(Change(ChangeKind.JUMP))
        for feature in self.features:
            feature.refresh()

    def destroy_window(self) -> None:
        """Now, with all its features, and without quitting the program."""
        if self.window.isVisible():
            self.window.remember_size()
        self.window.table.table_scene.store_pictures()
        self.window.hide()
        shiboken6.delete(self.window)

    def close(self) -> None:
        self.archive.close()
        self.settings.save()
        self._language.remove()
        self._theme.restore_palette()

    def _save(self, records: tuple[GameRecord, ...]) -> None:
        self.archive.save(*records, closed=self.model.take_closed())
