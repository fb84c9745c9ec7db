"""Telling the player, plainly, of a fault in the program."""

from typing import Final

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from streets_qt.model.error_log import ErrorLog
from streets_qt.model.solver_thread import SolverThread
from streets_qt.ui.feature import Feature
from streets_qt.ui.messages import Messages

_LONGEST_SUMMARY: Final = 120


class ErrorNotices(Feature):
    def __init__(
        self, window: QWidget, messages: Messages, log: ErrorLog, solver: SolverThread
    ) -> None:
        super().__init__(window)
        self._messages = messages
        self._log_path = log.log_path
        self._open_log = self._offer(self.tr("Open the Log"), self._show_log)
        log.failed.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        solver.failed.connect(self._tell_of_solver)

    def _tell(self, summary: str) -> None:
        text = self.tr("Something went wrong ({error}). You can play on. The details are in {log}")
        text = text.format(error=summary[:_LONGEST_SUMMARY], log=self._log_path)
        self._messages.notify("failure", text, [self._open_log], warning=True)

    def _tell_of_solver(self, error: str) -> None:
        text = self.tr("The solver failed ({error}). Your game is safe, and the log has details.")
        self._messages.notify("solver-failed", text.format(error=error), warning=True)

    def _show_log(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._log_path)))
