"""How quickly the statistics open on a long history: `python -m tests.benchmarks.statistics`.

Each run is a fresh process, and the time is from the player's request, the dialog's imports
included, until the figures have been painted.
"""

import json
import os
import subprocess
import sys
import time
from argparse import SUPPRESS, ArgumentParser
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from PySide6.QtCore import QEventLoop, Qt, SignalInstance
from PySide6.QtWidgets import QApplication, QWidget

from streets_qt.model.archive import Archive
from streets_qt.model.settings import Settings
from streets_qt.storage.database import database_path
from streets_qt.storage.history import Order
from tests.benchmarks.made_up_history import make_history


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--measure", type=Path, help=SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        print(json.dumps(_measure(arguments.measure)))
        return
    if arguments.games < 1 or arguments.runs < 1:
        parser.error("it takes at least one game and one run")
    with TemporaryDirectory() as folder:
        make_history(Path(folder), arguments.games)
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


def _measure(data_dir: Path) -> dict[str, tuple[float, float]]:
    """The seconds waited, and the seconds of processor time, for each step."""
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
    steps = zip(list(marks)[1:], pairwise(marks.values()), strict=True)
    return {step: (end[0] - start[0], end[1] - start[1]) for step, (start, end) in steps}


def _now() -> tuple[float, float]:
    return time.perf_counter(), time.process_time()


def _until_painted(widget: QWidget, signal: SignalInstance) -> None:
    loop = QEventLoop()
    signal.connect(loop.quit)
    loop.exec()
    widget.repaint()


if __name__ == "__main__":
    main()
