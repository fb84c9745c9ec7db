"""Telling the player when games are not being saved, or their data was damaged or replaced."""

from html import escape
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, Qt, QTimer
from PySide6.QtWidgets import QLabel, QMessageBox

from streets_qt.model.archive import Unreadable
from streets_qt.model.clock import local_date
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.restore import Merged
from streets_qt.storage.store import Damaged, Replaced
from streets_qt.ui import words
from streets_qt.ui.dialogs import ask_for_file, open_dialog, warning_box
from streets_qt.ui.feature import Feature
from streets_qt.ui.theme import scaled_font


class SavingErrors(Feature):
    """While saving fails there is a mark in the status bar, and a banner until it is dismissed."""

    def set_up(self) -> None:
        self._archive = archive = self.session.archive
        self.window.may_close = self._may_quit
        self._is_quitting_anyway = False
        self._mark = QLabel(self.tr("Not being saved"))
        self._mark.setObjectName("not-saved")
        self._mark.setFont(scaled_font(self._mark.font(), 1, bold=True))
        self.window.status_bar.add_fact(self._mark)
        self._mark.hide()
        archive.saving_changed.connect(self._show_saving)
        archive.news_came.connect(self._show_news)
        if archive.trouble:
            self._show_saving(archive.trouble)
        # What was found at launch waits until the window is up.
        QTimer.singleShot(0, self, self._show_news)

    def _may_quit(self) -> bool:
        """Make a last try at saving. If turns would still be lost, ask what to do."""
        if self._is_quitting_anyway:
            return True
        self.model.save()
        if self._archive.trouble:
            self._archive.flush()
        self._archive.wait()
        if self._archive.trouble and self._archive.has_unsaved_turns:
            self._ask_before_quitting(self._archive.trouble)
            return False
        return True

    def _ask_before_quitting(self, cause: StorageError) -> None:
        text = self.tr("Your latest turns could not be saved. {cause}").format(cause=cause)
        advice = self.tr(
            "If you quit now, they are lost. You can save them to a file elsewhere, "
            "and bring them back later with Restore in the statistics."
        )
        box = warning_box(self.window, self.tr("Quit Without Saving?"), text, advice)
        role = QMessageBox.ButtonRole
        again = box.addButton(self.tr("&Try Again"), role.AcceptRole)
        elsewhere = box.addButton(self.tr("&Save Elsewhere…"), role.AcceptRole)
        anyway = box.addButton(self.tr("&Quit Anyway"), role.DestructiveRole)
        box.setEscapeButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.setDefaultButton(again)
        # Each is queued, so that this box has gone before the next one comes.
        later = Qt.ConnectionType.QueuedConnection
        again.clicked.connect(self.window.close, later)
        elsewhere.clicked.connect(self._ask_where_to_save, later)
        anyway.clicked.connect(self._quit_anyway, later)
        open_dialog(box)

    def _ask_where_to_save(self) -> None:
        title, files = self.tr("Save Games Elsewhere"), self.tr("Backups (*.sqlite3)")
        name = f"streets-qt-{local_date().isoformat()}-unsaved.sqlite3"
        ask_for_file(self.window, title, files, self._save_elsewhere, name)

    def _save_elsewhere(self, path: Path) -> None:
        self._archive.save_elsewhere(path).then(self._quit_anyway, self._ask_before_quitting)

    def _quit_anyway(self) -> None:
        self._is_quitting_anyway = True
        self.window.close()

    def _show_saving(self, error: StorageError | None) -> None:
        self._mark.setVisible(error is not None)
        if error is None:
            self.messages.withdraw("not-saved")
            self.messages.say(self.tr("Your games are being saved again."))
            return
        advice = (
            self.tr("Install that release to use your saved games.")
            if error.trouble is Trouble.NEWER
            else self.tr("Play on: saving resumes by itself when it can.")
        )
        text = self.tr("Your games are not being saved. {cause} {advice}")
        text = text.format(cause=error, advice=advice)
        self._mark.setToolTip(f"<p>{escape(text)}</p>")
        if error.trouble not in self._archive.dismissed:
            self.messages.notify("not-saved", text, warning=True, on_dismiss=self._dismiss)

    def _dismiss(self) -> None:
        if self._archive.trouble:
            self._archive.dismissed.add(self._archive.trouble.trouble)

    def _show_news(self) -> None:
        for news in self._archive.take_news():
            match news:
                case Damaged():
                    self._offer_backup(news)
                case Replaced():
                    self.messages.notify("replaced", self._replaced_words(news), warning=True)
                case Unreadable(games):
                    text = self.tr(
                        "%n saved game(s) could not be resumed, because of damage.", "", games
                    )
                    self.messages.notify("damage", text, warning=True)
                case StorageError():
                    text = self.tr("Games from an earlier release could not be taken over. {cause}")
                    self.messages.notify("damage", text.format(cause=news), warning=True)
        if path := self.settings.take_damage():
            text = self.tr(
                "Your settings file could not be read, so the defaults apply. "
                "The file is kept as {name}."
            )
            self.messages.notify("settings-damage", text.format(name=path.name), warning=True)

    def _replaced_words(self, replaced: Replaced) -> str:
        if replaced.was_deleted:
            return self.tr(
                "The file of your saved games was deleted or moved while the game was open. "
                "It has been written again, with all your games."
            )
        if replaced.was_written_over:
            return self.tr(
                "Another program has written over your saved games. What you have played since "
                "the launch has been saved again. If earlier games are missing, choose Restore "
                "in the statistics."
            )
        return self.tr(
            "The file of your saved games was replaced while the game was open. "
            "The games of both the old and the new file have been kept."
        )

    def _offer_backup(self, damage: Damaged) -> None:
        paragraphs = [
            self.tr(
                "The file of your saved games is damaged. It has been set aside in {folder}."
            ).format(folder=damage.set_aside.parent),
            self.tr("%n game(s) could be rescued from it.", "", damage.rescued)
            if damage.rescued
            else self.tr("No game could be rescued from it."),
            self._backup_words(damage),
        ]
        box = warning_box(self.window, self.tr("Saved Games Damaged"), "\n\n".join(paragraphs))
        if damage.backup:
            path = damage.backup.path
            restore = box.addButton(self.tr("&Restore Backup"), QMessageBox.ButtonRole.AcceptRole)
            restore.clicked.connect(
                lambda: self._archive.restore(path).then(self._report, self._report_failure)
            )
            box.addButton(self.tr("&Not Now"), QMessageBox.ButtonRole.RejectRole)
            box.setDefaultButton(restore)
        open_dialog(box)

    def _backup_words(self, damage: Damaged) -> str:
        if damage.backup is None:
            return self.tr(
                "There is no automatic backup. If you have one of your own, "
                "choose Restore in the statistics."
            )
        day = QDate(*damage.backup.day.timetuple()[:3])
        return self.tr(
            "The newest automatic backup, from {date}, holds %n finished game(s). "
            "Restoring it adds what is missing. You can also do that later, in the statistics.",
            "",
            damage.games_in_backup,
        ).format(date=QLocale().toString(day))

    def _report(self, merged: Merged) -> None:
        self.messages.notify("damage", words.restored(merged))

    def _report_failure(self, error: StorageError) -> None:
        self.messages.notify("damage", words.failure(error), warning=True)
