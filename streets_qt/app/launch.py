"""From the start of Qt until the window closes."""

import gc
import sys
from pathlib import Path
from typing import Final

from platformdirs import user_log_path
from PySide6.QtCore import QTimer

from streets_qt.app.essentials import Essentials
from streets_qt.app.instance import Instance, Launch
from streets_qt.app.qt_application import start_qt
from streets_qt.complaint import complain
from streets_qt.model.error_log import ErrorLog
from streets_qt.model.settings import TRACKER
from streets_qt.ui.art.icons import app_icon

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
            essentials = _open_window(data_dir, launch)
        finally:
            error_log.install()
        from streets_qt.app.application import Application  # noqa: PLC0415
        from streets_qt.app.interrupts import QuitOnInterrupt  # noqa: PLC0415

        application = Application(essentials, error_log, launch)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        complain(f"the game could not start: {error!r}. There is more in {error_log.log_path}")
        return 1
    qt.setWindowIcon(app_icon())
    QTimer.singleShot(_UNTIL_HEARD_MS, application.window.messages.repeat_banner)
    QuitOnInterrupt(application)
    qt.commitDataRequest.connect(application.save_everything)
    instance.launched.connect(application.relaunch)
    instance.listen()
    # A collection that had to look through all that the launch made would drop frames.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    try:
        return qt.exec()
    finally:
        # A signal ends the program with the window still open, and no chance to ask.
        was_asked = not application.window.isVisible()
        application.close()
        instance.release()
        if application.archive.has_unsaved_turns and not was_asked:
            complain(f"the latest turns were not saved. {application.archive.trouble or ''}")


def _open_window(data_dir: Path, launch: Launch) -> Essentials:
    essentials = Essentials(data_dir, launch)
    # Otherwise the first frame would show a table that is about to be replaced, or resized.
    will_change = essentials.model.position.is_won or essentials.settings.get(TRACKER)
    if not (launch.deal or launch.position or will_change):
        essentials.window.show_first_frame()
    return essentials
