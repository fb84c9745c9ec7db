"""The bundle's entry point."""

import multiprocessing
import os
import sys

from streets_qt import cli


def restore_environment() -> None:
    """Keep the bundle's libraries from the programs that it starts, such as the log's viewer.

    This process needs the variables no longer: the system's loader has read its own already, and
    Qt finds its plugins through the qt.conf that PyInstaller gives it.
    """
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if players_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = players_own
    # So the process that draws a deck has to set them up for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


multiprocessing.freeze_support()  # A deck is drawn by a second process of this program.
restore_environment()
sys.exit(cli.main())
