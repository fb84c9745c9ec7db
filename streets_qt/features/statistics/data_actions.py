"""Exporting, backing up, restoring and resetting: the questions asked, and how each went."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from streets_qt.model.archive import Answer, Archive
from streets_qt.model.clock import local_date
from streets_qt.storage.backups import backups_dir
from streets_qt.storage.errors import StorageError
from streets_qt.storage.history import Selection
from streets_qt.storage.restore import Merged
from streets_qt.ui import words
from streets_qt.ui.dialogs import ask_for_file, open_dialog, warning_box


class DataActions(QObject):
    """Each method asks in a dialog over `window`, and does not block.

    Signals:
        reported(str): what is being done, or how it went.
    """

    reported = Signal(str)

    def __init__(self, archive: Archive, window: QWidget) -> None:
        super().__init__(window)
        self._archive = archive
        self._window = window

    def export(self, selection: Selection) -> None:
        name = f"{(selection.variant or 'streets-qt').split()[0]}-games.csv"
        export = self._using(partial(self._archive.export, selection), self._report_export)
        ask_for_file(
            self._window, self.tr("Export Games"), self.tr("CSV files (*.csv)"), export, name
        )

    def back_up(self) -> None:
        name = f"streets-qt-{local_date().isoformat()}.sqlite3"
        back_up = self._using(self._archive.back_up, self._report_backup)
        ask_for_file(self._window, self.tr("Back Up Games"), self._backup_files(), back_up, name)

    def restore(self) -> None:
        files = ";;".join([self._backup_files(), self.tr("All files (*)")])
        restore = self._using(self._archive.restore, self._report_restore)
        folder = backups_dir(self._archive.data_dir)
        ask_for_file(self._window, self.tr("Restore Games"), files, restore, folder=folder)

    def reset(self, variant: str, title: str) -> None:
        def erase() -> None:
            self._archive.reset(variant).then(self._report_reset, self.report_failure)

        question = self.tr("Erase the statistics and history of {variant}?").format(variant=title)
        advice = self.tr(
            "A backup is made first, so Restore can bring them back. "
            "Other variants and your game in progress stay as they are."
        )
        box = warning_box(self._window, self.tr("Reset Statistics"), question, advice)
        button = box.addButton(self.tr("&Erase"), QMessageBox.ButtonRole.DestructiveRole)
        button.clicked.connect(erase)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        open_dialog(box)

    def report_failure(self, error: StorageError) -> None:
        self.reported.emit(words.failure(error))

    def _backup_files(self) -> str:
        return self.tr("Backups (*.sqlite3)")

    def _using(
        self, use: Callable[[Path], Answer], report: Callable[..., None]
    ) -> Callable[[Path], None]:
        def proceed(path: Path) -> None:
            self.reported.emit(self.tr("Working…"))
            use(path).then(report, self.report_failure)

        return proceed

    def _report_export(self, games: int) -> None:
        self.reported.emit(self.tr("Exported the %n game(s) that the filters select.", "", games))

    def _report_backup(self, path: Path) -> None:
        self.reported.emit(self.tr("All games are backed up in {path}.").format(path=path))

    def _report_restore(self, merged: Merged) -> None:
        self.reported.emit(words.restored(merged))

    def _report_reset(self, backup: Path) -> None:
        self.reported.emit(self.tr("Erased. The backup is {path}.").format(path=backup))
