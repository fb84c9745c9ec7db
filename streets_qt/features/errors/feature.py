"""Telling the player, plainly, of a fault in the program."""

from typing import Final

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices

from streets_qt.features.errors.saving import SavingErrors
from streets_qt.ui.feature import Feature

_LONGEST_SUMMARY: Final = 120


class ErrorsFeature(Feature):
    def set_up(self) -> None:
        SavingErrors(self.window, self.session)
        self._log_path = self.session.error_log.log_path
        self._open_log = self.offer(self.tr("Open the Log"), self._show_log)
        self.session.error_log.failed.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        self.session.solver.failed.connect(self._tell)

    def _tell(self, summary: str) -> None:
        text = self.tr("Something went wrong ({error}). You can play on. The details are in {log}")
        text = text.format(error=summary[:_LONGEST_SUMMARY], log=self._log_path)
        self.messages.notify("failure", text, [self._open_log], warning=True)

    def _show_log(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._log_path)))
