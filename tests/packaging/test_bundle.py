import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ENTRY_POINT = Path(__file__).parents[2] / "packaging" / "bundle" / "launch.py"

# Runs the entry point with a game that only starts a viewer, which prints its environment.
START_A_VIEWER = """
import runpy, subprocess, sys
from streets_qt import cli

viewer = "import json, os; print(json.dumps(dict(os.environ)))"
cli.main = lambda: subprocess.call([sys.executable, "-c", viewer])
runpy.run_path(sys.argv[1])
"""


@pytest.mark.parametrize("players_own", [None, "/opt/mine"])
def test_program_that_the_bundle_starts_gets_none_of_its_libraries(players_own):
    as_pyinstaller_sets_it = {
        "LD_LIBRARY_PATH": f"/the-bundle:{players_own or ''}",
        "QT_PLUGIN_PATH": "/the-bundle/plugins",
        "QML2_IMPORT_PATH": "/the-bundle/qml",
    } | ({"LD_LIBRARY_PATH_ORIG": players_own} if players_own else {})
    command = [sys.executable, "-c", START_A_VIEWER, ENTRY_POINT]
    seen = json.loads(subprocess.check_output(command, env=os.environ | as_pyinstaller_sets_it))
    assert seen.get("LD_LIBRARY_PATH") == players_own
    assert not any("the-bundle" in value for value in seen.values())
