"""Starting Qt."""

import logging
import os
import signal
import socket
import sys
from typing import Final

from PySide6.QtCore import (
    QMessageLogContext,
    QObject,
    QSocketNotifier,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from streets_qt.ui.art.icons import APP_ID, app_icon
from streets_qt.ui.qt_loading import explain_failed_start

_BAD_INPUT_STATUS: Final = 2
_LONGEST_WAIT_FOR_GIL: Final = 0.001
"""In seconds. While another thread runs Python, a frame waits this long each time it needs to."""


def start_qt() -> QApplication:
    # Qt would share each fill among a pool of threads, and wait for any that the solver crowds out.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    sys.setswitchinterval(_LONGEST_WAIT_FOR_GIL)
    qInstallMessageHandler(_explain_instead_of_aborting)
    qt = QApplication(["streets-qt"])
    qInstallMessageHandler(_log_qt_message)
    qt.setDesktopFileName(APP_ID)
    qt.setWindowIcon(app_icon())
    return qt


class QuitOnInterrupt(QSocketNotifier):
    """Ctrl+C and a request to terminate end the event loop, so the game is put away in order.

    Python runs signal handlers only between its own instructions, and at rest it runs none. So
    the signal also writes to a pair of sockets, which wakes Qt without any polling.
    """

    def __init__(self, parent: QObject) -> None:
        self._ends = reader, writer = socket.socketpair()
        super().__init__(reader.fileno(), QSocketNotifier.Type.Read, parent)
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno())
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: None)
        self.activated.connect(lambda: QApplication.exit(0))


def _explain_instead_of_aborting(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
    """Qt aborts the process as soon as this returns from a fatal message."""
    if kind == QtMsgType.QtFatalMsg:
        if sys.stderr:
            print(f"streets-qt: {explain_failed_start()}", file=sys.stderr, flush=True)
        os._exit(_BAD_INPUT_STATUS)
    elif kind == QtMsgType.QtDebugMsg and sys.stderr:
        print(text, file=sys.stderr)


def _log_qt_message(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
    if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg):
        logging.getLogger("qt").warning("%s", text)
    if sys.stderr:
        print(text, file=sys.stderr)
