import subprocess
import sys

COUNT_SOURCES_READ = """
import inspect
from streets_qt.ui.qt_loading import load_qt

load_qt()
read = []
inspect.getsource = lambda module: read.append(module) or ""
import streets_qt.app.application
print(len(read))
"""


def test_no_source_is_read_while_the_window_is_imported():
    assert subprocess.check_output([sys.executable, "-c", COUNT_SOURCES_READ]).strip() == b"0"
