"""What the first frame needs. Whatever this module imports lengthens the launch."""

from pathlib import Path

import shiboken6
from PySide6.QtCore import QObject

from streets_qt.app.instance import Launch
from streets_qt.engine.record import GameRecord
from streets_qt.model.archive import Archive
from streets_qt.model.game_model import GameModel
from streets_qt.model.settings import Settings
from streets_qt.ui.language import LANGUAGE, Language
from streets_qt.ui.main_window import MainWindow
from streets_qt.ui.theme import Theme


class FirstFrame(QObject):
    """The game in progress, kept saved, and a window that shows it, with no feature yet."""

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
        """Build it in the language that is chosen now."""
        model = self.model
        self._language.apply(self.settings.get(LANGUAGE))
        self.window = MainWindow(self.settings, model.position)
        self.window.setWindowTitle(model.variant.title)
        self.window.activation_changed.connect(model.set_attended)
        self.window.table.present(model.position, held=model.game.held)

    def destroy_window(self) -> None:
        """Destroy it now, with all its features, and without quitting the program."""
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
