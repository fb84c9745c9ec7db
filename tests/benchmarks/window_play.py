"""Frame times and memory over many games, measured inside the real window.

`window.py` runs this as a program on its virtual screen, and reads one line of JSON.
"""

import json
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import count, cycle, islice
from math import cos, sin
from pathlib import Path
from typing import Final

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, Qt
from PySide6.QtTest import QTest

from streets_qt.app.application import Application
from streets_qt.app.first_frame import FirstFrame
from streets_qt.app.instance import Launch
from streets_qt.app.launch import freeze_loaded_objects, start_qt
from streets_qt.engine import FORTY_THIEVES, STREETS, VARIANTS, Variant, deal
from streets_qt.engine.moves import DRAW
from streets_qt.features.hints.feature import HintsFeature
from streets_qt.model.attempt import Attempt
from streets_qt.model.error_log import ErrorLog
from streets_qt.model.settings import GRADE_WHEN_IDLE
from streets_qt.model.solver_thread import Priority, SolverClient
from streets_qt.solver import Budget, Cancel, solve
from streets_qt.ui.table.layout import Grip
from streets_qt.ui.table_settings import SPEED, Speed
from tests.benchmarks.window_launch import resident_mebibytes

_DEALS: Final = 8
_DRAG_MOVES: Final = 120
_MOUSE_EVERY: Final = 0.008
_WASTE: Final = 40
_TURNS_A_GAME: Final = 10
_GAMES_A_HINT: Final = 10


class Frames(QObject):
    """A frame's time is all that the GUI thread did since the last: input, animation, painting."""

    def __init__(self, application: Application) -> None:
        super().__init__()
        self.wall: list[float] = []
        self.cpu: list[float] = []
        self._painted = False
        self._viewport = application.window.table.viewport()

    def record(self, script: Iterator[None]) -> dict[str, list[float]]:
        """Run the event loop, with one step of `script` in each pass."""
        self._viewport.installEventFilter(self)
        wall = cpu = 0.0
        while True:
            began, began_cpu = time.perf_counter(), time.thread_time()
            if next(script, StopIteration) is StopIteration:
                break
            QCoreApplication.processEvents()
            wall, cpu = wall + time.perf_counter() - began, cpu + time.thread_time() - began_cpu
            if self._painted:
                self.wall.append(1000 * wall)
                self.cpu.append(1000 * cpu)
                self._painted, wall, cpu = False, 0, 0
            time.sleep(0.001)
        self._viewport.removeEventFilter(self)
        return {"wall": self.wall, "cpu": self.cpu}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._painted = self._painted or event.type() is QEvent.Type.Paint
        return False


def measure_frames(application: Application) -> dict[str, dict[str, list[float]]]:
    application.window.showFullScreen()
    _idle(1)
    search = SolverClient(application.session.solver, Priority.HINT, lambda: None)
    search.stream(_search_for_ever, lambda _: None, lambda: None)
    dealing = Frames(application).record(_dealing(application))
    for _ in range(_WASTE):
        application.model.play(DRAW)
    _idle(1)
    dragging = Frames(application).record(_dragging(application))
    if application.session.solver.is_idle:
        raise RuntimeError("the solver stopped before the last frame")
    search.cancel()
    return {"dealing": dealing, "dragging": dragging}


def measure_memory(application: Application, games: int) -> dict[str, float]:
    """So many short games in three variants, and then one in every variant."""
    application.settings.set(SPEED, Speed.NONE)
    # A search gives its memory back when it ends, so none may be under way at a reading.
    application.settings.set(GRADE_WHEN_IDLE, False)
    usual, numbers = cycle((STREETS, FORTY_THIEVES, VARIANTS["klondike"])), count(1)
    stages = {
        f"{games // 10} games": islice(usual, games // 10),
        f"{games} games": islice(usual, games - games // 10),
        "a further game in every variant": VARIANTS.values(),
    }
    figures = {}
    for name, variants in stages.items():
        for variant in variants:
            _play_a_while(application, variant, next(numbers))
        application.feature(HintsFeature).interrupt()
        _idle(2)
        figures[name] = resident_mebibytes(os.getpid())
    return figures


def _play_a_while(application: Application, variant: Variant, number: int) -> None:
    model = application.model
    model.deal(variant, number)
    for _ in range(_TURNS_A_GAME):
        for move in model.position.legal_moves()[:1]:
            application.session.attempted.emit(Attempt(move))
        QCoreApplication.processEvents()
    if number % _GAMES_A_HINT == 1:
        _wait_for_hint(application, "fair-hint" if number // _GAMES_A_HINT % 2 else "hint")
    model.undo()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _wait_for_hint(application: Application, command: str) -> None:
    hints = application.feature(HintsFeature).hints
    application.window.menus[command].trigger()
    while hints.is_searching:
        _idle(0.02)
    if not hints.advice:
        raise RuntimeError(f"{command} gave no advice")


def _search_for_ever(cancel: Cancel) -> Iterator[object]:
    for number in count(1):
        yield solve(deal(FORTY_THIEVES, number), Budget(seconds=10), cancel=cancel)


def _dealing(application: Application) -> Iterator[None]:
    for number in range(1, _DEALS + 1):
        application.model.deal(STREETS, number)
        while application.window.table.table_scene.animator.is_running:
            yield


def _dragging(application: Application) -> Iterator[None]:
    """Take each column's top card round the whole table, over the waste too, and put it back."""
    table, left = application.window.table, Qt.MouseButton.LeftButton
    window, layout = application.window.windowHandle(), table.table_scene.layout
    assert layout is not None
    for pile, way in zip(layout.position.column_piles, cycle((1, -1))):
        start = QPoint(*map(round, layout.grip_box(Grip(pile)).centre))
        start = table.mapTo(application.window, start)
        QTest.mousePress(window, left, pos=start)
        for step in range(_DRAG_MOVES):
            angle, due = way * step / 19, time.perf_counter() + _MOUSE_EVERY
            x, y = 0.5 + 0.42 * cos(angle), 0.55 + 0.33 * sin(angle)
            QTest.mouseMove(window, QPoint(round(x * window.width()), round(y * window.height())))
            yield
            while time.perf_counter() < due:
                yield
        QTest.mouseRelease(window, left, pos=start)


def _idle(seconds: float) -> None:
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        QCoreApplication.processEvents()
        time.sleep(0.005)


def main(what: str, games: int) -> None:
    start_qt()
    with tempfile.TemporaryDirectory() as scratch:
        application = Application(
            FirstFrame(Path(scratch), Launch()), ErrorLog(Path(scratch)), Launch()
        )
        freeze_loaded_objects()
        try:
            _idle(1)
            is_frames = what == "frames"
            figures = (
                measure_frames(application) if is_frames else measure_memory(application, games)
            )
        finally:
            application.close()
    print(json.dumps(figures))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
