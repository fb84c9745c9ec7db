"""The bundle's entry point."""

import os
import sys


def restore_environment() -> None:
    """Keep the bundle's libraries from the programs that it starts, such as the log's viewer.

    This process needs the variables no longer: the system's loader has read its own already, and
    Qt finds its plugins through the qt.conf that PyInstaller gives it.
    """
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if players_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = players_own
    # The prover's process is the bundle again, which would otherwise count on those variables.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


restore_environment()

# A bundle has no Python to run the prover's process with, so it runs itself.
if sys.argv[1:] == ["--prover-process"]:
    from streets_qt.solver.prover import process

    process.main()
else:
    from streets_qt import cli

    sys.exit(cli.main())
