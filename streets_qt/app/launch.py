"""From the start of Qt until the window closes."""

import gc
import logging
import os
import sys
from pathlib import Path
from typing import Final

from platformdirs import user_log_path
from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from streets_qt.app.first_frame import FirstFrame
from streets_qt.app.instance import Instance, Launch
from streets_qt.app.qt_loading import explain_failed_start
from streets_qt.complaint import complain
from streets_qt.model.error_log import ErrorLog
from streets_qt.model.settings import SEEN_STOCK, TRACKER
from streets_qt.ui.art.icons import APP_ID, app_icon

_BAD_INPUT_STATUS: Final = 2
_LONGEST_WAIT_FOR_GIL: Final = 0.001
"""In seconds. While another thread runs Python, a frame waits this long each time it needs to."""
_OBJECTS_BETWEEN_COLLECTIONS: Final = 20_000
_UNTIL_HEARD_MS: Final = 1500
"""A screen reader misses what is said before it has found the window."""


def run(data_dir: Path, launch: Launch) -> int:
    """Play until the window closes, or hand `launch` to the window that is open already.

    Raises NotAnsweringError if that window does not take it.
    """
    qt = start_qt()
    instance = Instance(data_dir)
    if not instance.claim(launch):
        return 0
    error_log = ErrorLog(user_log_path("streets-qt", appauthor=False))
    try:
        try:
            first_frame = _open_window(data_dir, launch)
        finally:
            error_log.install()
        from streets_qt.app.application import Application  # noqa: PLC0415
        from streets_qt.app.interrupts import QuitOnInterrupt  # noqa: PLC0415

        QuitOnInterrupt(qt)
        application = Application(first_frame, error_log, launch)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        complain(f"the game could not start: {error!r}. There is more in {error_log.log_path}")
        return 1
    qt.setWindowIcon(app_icon())
    QTimer.singleShot(_UNTIL_HEARD_MS, application.window.messages.repeat_banner)
    qt.commitDataRequest.connect(application.save_everything)
    instance.launched.connect(application.relaunch)
    instance.listen()
    freeze_loaded_objects()
    try:
        return qt.exec()
    finally:
        # A signal ends the program with the window still open, and no chance to ask.
        was_asked = not application.window.isVisible()
        application.close()
        instance.release()
        if application.archive.has_unsaved_turns and not was_asked:
            complain(f"the latest turns were not saved. {application.archive.trouble or ''}")


def freeze_loaded_objects() -> None:
    """A collection of garbage that had to look through all that is loaded would drop frames."""
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _open_window(data_dir: Path, launch: Launch) -> FirstFrame:
    first_frame = FirstFrame(data_dir, launch)
    # Otherwise the first frame would show a table that is about to be replaced, or resized.
    has_panel = any(map(first_frame.settings.get, (TRACKER, SEEN_STOCK)))
    will_change = first_frame.model.position.is_won or has_panel
    if not (launch.deal or launch.position or will_change):
        first_frame.window.show_first_frame()
    return first_frame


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
