"""The times of a long history: `python -m tests.benchmarks.statistics`.

Each run is a fresh process. In the window, the time is from the player's request, the dialog's
imports included, until the figures have been painted.
"""

import io
import json
import os
import shutil
import subprocess
import sys
import time
from argparse import SUPPRESS, ArgumentParser
from contextlib import closing, redirect_stdout
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, Final

from PySide6.QtCore import QEventLoop, Qt, SignalInstance
from PySide6.QtWidgets import QApplication, QWidget

from streets_qt.cli import main as run_command
from streets_qt.model.archive import Archive
from streets_qt.model.settings import Settings
from streets_qt.storage.database import database_path
from streets_qt.storage.history import Order
from streets_qt.storage.store import Store
from tests.benchmarks.made_up_history import make_first_format_history, make_history

_FIRST_FORMAT: Final = "format-1"

_Times = dict[str, tuple[float, float]]
"""The seconds waited, and the seconds of processor time, for each step."""


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--measure", type=Path, help=SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        print(json.dumps(_in_the_window(arguments.measure) | _without_it(arguments.measure)))
        return
    if arguments.games < 1 or arguments.runs < 1:
        parser.error("it takes at least one game and one run")
    with TemporaryDirectory() as folder:
        make_history(Path(folder), arguments.games)
        make_first_format_history(Path(folder) / _FIRST_FORMAT, arguments.games)
        size = database_path(Path(folder)).stat().st_size / 10**6
        _, *runs = [_run_afresh(Path(folder)) for _ in range(1 + arguments.runs)]
    print(f"{arguments.games:,} games, {size:.0f} MB, {arguments.runs} runs")
    print("| Step | Median | Slowest | Median CPU time |\n|---|---|---|---|")
    for step in runs[0]:
        waits, work = zip(*(run[step] for run in runs), strict=True)
        print(f"| {step} | {median(waits):.2f} s | {max(waits):.2f} s | {median(work):.2f} s |")


def _run_afresh(data_dir: Path) -> Any:
    """The first run compiles the bytecode, as an installation would have, and is not counted."""
    environment = os.environ | {
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(data_dir / "bytecode"),
        "QT_QPA_PLATFORM": "offscreen",
        "QT_LOGGING_RULES": "default.warning=false",
    }
    command = [sys.executable, "-m", __spec__.name, "--measure", str(data_dir)]
    return json.loads(subprocess.check_output(command, env=environment))


def _in_the_window(data_dir: Path) -> _Times:
    application = QApplication([])
    window = QWidget()
    window.resize(1280, 800)
    window.grab()
    marks = {"": _now()}
    archive = Archive(data_dir)
    archive.load()
    marks["Load at launch"] = _now()

    from streets_qt.features.statistics.dialog import StatisticsDialog

    dialog = StatisticsDialog(archive, Settings(data_dir), None, window)
    dialog.show()
    _until_painted(dialog, dialog.filled)
    marks["Open the statistics"] = _now()
    dialog.tabs.setCurrentIndex(1)
    _until_painted(dialog, dialog.skill.filled)
    marks["Show the skill"] = _now()
    dialog.tabs.setCurrentWidget(dialog.history)
    _until_painted(dialog, dialog.history.model.dataChanged)
    marks["Show the history"] = _now()
    dialog.history.table.sortByColumn(list(Order).index(Order.DEAL), Qt.SortOrder.AscendingOrder)
    _until_painted(dialog, dialog.history.model.dataChanged)
    marks["Sort it by deal"] = _now()
    archive.close()
    application.quit()
    return dict(zip(list(marks)[1:], _between(*marks.values()), strict=True))


def _without_it(data_dir: Path) -> _Times:
    with closing(Store(data_dir, print)) as store:
        store.open()
        steps = [_now()]
        while store.check_more():
            steps.append(_now())
        steps.append(_now())
    times = {"The background check": _between(steps[0], steps[-1])[0]}
    times["Its longest step"] = max(_between(*steps))
    start = _now()
    with redirect_stdout(io.StringIO()):
        if run_command(["stats", "--data-dir", str(data_dir)]):
            raise RuntimeError("stats failed")
    [times["streets-qt stats"]] = _between(start, _now())
    with TemporaryDirectory() as folder, closing(Store(Path(folder), print)) as store:
        shutil.copy(database_path(data_dir / _FIRST_FORMAT), folder)
        start = _now()
        store.open()
        [times["The upgrade from format 1"]] = _between(start, _now())
    return times


def _between(*moments: tuple[float, float]) -> list[tuple[float, float]]:
    return [(end[0] - start[0], end[1] - start[1]) for start, end in pairwise(moments)]


def _now() -> tuple[float, float]:
    return time.perf_counter(), time.process_time()


def _until_painted(widget: QWidget, signal: SignalInstance) -> None:
    loop = QEventLoop()
    signal.connect(loop.quit)
    loop.exec()
    widget.repaint()


if __name__ == "__main__":
    main()
