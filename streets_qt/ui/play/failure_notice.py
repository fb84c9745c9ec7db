"""Telling the player, plainly, of a fault in the program."""

from typing import Final

from PySide6.QtCore import QObject, Qt, QUrl
from PySide6.QtGui import QAction, QDesktopServices

from streets_qt.model.failures import Failures
from streets_qt.ui.host import Host

_LONGEST_SUMMARY: Final = 120


class FailureNotice(QObject):
    def __init__(self, host: Host, failures: Failures) -> None:
        super().__init__(host.window)
        self._host = host
        self._log_path = failures.log_path
        self._open_log = QAction(self.tr("Open the Log"), self)
        self._open_log.triggered.connect(self._show_log)
        failures.failed.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def _tell(self, summary: str) -> None:
        text = self.tr("Something went wrong ({error}). You can play on. The details are in {log}")
        text = text.format(error=summary[:_LONGEST_SUMMARY], log=self._log_path)
        self._host.notify("failure", text, [self._open_log], warning=True)

    def _show_log(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._log_path)))
