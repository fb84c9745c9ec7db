"""Telling the player when games are not being saved, or were found damaged."""

from html import escape

from PySide6.QtCore import QDate, QLocale, Qt, QTimer
from PySide6.QtWidgets import QLabel, QMessageBox, QWidget

from streets_qt.model.archive import Archive
from streets_qt.storage.errors import StorageError, Trouble
from streets_qt.storage.restore import Merged
from streets_qt.storage.store import Damage
from streets_qt.ui import words
from streets_qt.ui.dialogs.base import open_dialog
from streets_qt.ui.features import Feature
from streets_qt.ui.messages import Messages
from streets_qt.ui.theme import scaled_font


class Recovery(Feature):
    """While saving fails there is a mark in the status bar, and a banner until it is dismissed."""

    def __init__(self, window: QWidget, messages: Messages, archive: Archive) -> None:
        super().__init__(window)
        self._messages = messages
        self._archive = archive
        self._mark = QLabel(self.tr("Not being saved"))
        self._mark.setObjectName("not-saved")
        self._mark.setFont(scaled_font(self._mark.font(), 1, bold=True))
        messages.add_to_status_bar(self._mark)
        self._mark.hide()
        archive.saving_changed.connect(self._show_saving)
        archive.damage_found.connect(self._show_damage)
        if archive.trouble:
            self._show_saving(archive.trouble)
        # What was found at launch waits until the window is up.
        QTimer.singleShot(0, self, self._show_damage)

    def _show_saving(self, error: StorageError | None) -> None:
        self._mark.setVisible(error is not None)
        if error is None:
            self._messages.withdraw("not-saved")
            self._messages.say(self.tr("Your games are being saved again."))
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
            self._messages.notify("not-saved", text, warning=True, on_dismiss=self._dismiss)

    def _dismiss(self) -> None:
        if self._archive.trouble:
            self._archive.dismissed.add(self._archive.trouble.trouble)

    def _show_damage(self) -> None:
        damage, unreadable = self._archive.take_damage()
        if damage:
            self._offer_backup(damage)
        elif unreadable:
            text = self.tr(
                "%n saved game(s) could not be resumed, because of damage. "
                "Your other games and your statistics are unharmed.",
                "",
                unreadable,
            )
            self._messages.notify("damage", text, warning=True)

    def _offer_backup(self, damage: Damage) -> None:
        box = QMessageBox(self._window, icon=QMessageBox.Icon.Warning)
        box.setWindowTitle(self.tr("Saved Games Damaged"))
        box.setTextFormat(Qt.TextFormat.PlainText)
        paragraphs = [
            self.tr(
                "The file of your saved games is damaged. It has been set aside in {folder}."
            ).format(folder=damage.set_aside.parent),
            self.tr("%n game(s) could be rescued from it.", "", damage.rescued)
            if damage.rescued
            else self.tr("No game could be rescued from it."),
            self._backup_words(damage),
        ]
        box.setText("\n\n".join(paragraphs))
        if damage.backup:
            path = damage.backup.path
            restore = box.addButton(self.tr("&Restore Backup"), QMessageBox.ButtonRole.AcceptRole)
            restore.clicked.connect(
                lambda: self._archive.restore(path).then(self._report, self._report_failure)
            )
            box.addButton(self.tr("&Not Now"), QMessageBox.ButtonRole.RejectRole)
            box.setDefaultButton(restore)
        open_dialog(box)

    def _backup_words(self, damage: Damage) -> str:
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
        self._messages.notify("damage", words.restored(merged))

    def _report_failure(self, error: StorageError) -> None:
        self._messages.notify("damage", words.failure(error), warning=True)
