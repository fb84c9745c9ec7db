"""Starting Qt."""

import logging
import os
import sys
from typing import Final

from PySide6.QtCore import (
    QMessageLogContext,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from streets_qt.app.qt_loading import explain_failed_start
from streets_qt.complaint import complain
from streets_qt.ui.art.icons import APP_ID

_BAD_INPUT_STATUS: Final = 2
_LONGEST_WAIT_FOR_GIL: Final = 0.001
"""In seconds. While another thread runs Python, a frame waits this long each time it needs to."""


def start_qt() -> QApplication:
    # Qt would share each fill among a pool of threads, and wait for any that the solver crowds out.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    sys.setswitchinterval(_LONGEST_WAIT_FOR_GIL)
    if "WINECONFIGDIR" in os.environ:
        # Qt aborts when it asks Wine 8 for the desktop's colours.
        QApplication.setDesktopSettingsAware(False)
    qInstallMessageHandler(_explain_instead_of_aborting)
    qt = QApplication(["streets-qt"])
    qInstallMessageHandler(_log_qt_message)
    qt.setDesktopFileName(APP_ID)
    return qt


def _explain_instead_of_aborting(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
    """Qt aborts the process as soon as this returns from a fatal message."""
    if kind == QtMsgType.QtFatalMsg:
        complain(explain_failed_start())
        os._exit(_BAD_INPUT_STATUS)
    elif kind == QtMsgType.QtDebugMsg and sys.stderr:
        print(text, file=sys.stderr)


def _log_qt_message(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
    if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg):
        logging.getLogger("qt").warning("%s", text)
    if sys.stderr:
        print(text, file=sys.stderr)
