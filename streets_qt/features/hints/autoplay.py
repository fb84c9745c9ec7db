"""The solver playing on while the player watches."""

from enum import Enum, auto
from typing import Final

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSlider, QWidget

from streets_qt.coach.hints import Advice
from streets_qt.engine.record import Aid
from streets_qt.features.hints.hint_search import HintSearch
from streets_qt.model.session import Session
from streets_qt.model.settings import Key
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.feature import Feature
from streets_qt.ui.main_window import MainWindow
from streets_qt.ui.table.table_box import remove_panel

PAUSES_MS: Final = (2500, 1500, 900, 450, 200, 60)
"""How long each move is shown before it is made, by speed."""

_MODIFIERS: Final = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
WATCH_SPEED: Final = Key("coach/watch-speed", 2)


class Watching(Enum):
    OFF = auto()
    PLAYING = auto()
    PAUSED = auto()


class Autoplay(Feature):
    """Takes hint after hint. A change that it didn't make hands the game back to the player.

    Its bar has the keyboard while the solver plays, and then hands it back to the table.
    """

    def __init__(self, window: MainWindow, session: Session, hints: HintSearch) -> None:
        super().__init__(window, session)
        self.state = Watching.OFF
        self._hints = hints
        self._is_moving = False
        self._owes_step = False
        self._bar: WatchBar | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move)
        self._command = self.menus.searches.add_switch(
            "watch", self.tr("Watch the &Solver Play"), self._switch, "Ctrl+Shift+W"
        )
        self._command.enable_when(lambda: self.model.is_in_play)
        self.menus.about_to_run.connect(self._give_way)
        self.table.input_seen.connect(self.stop)
        hints.advised.connect(self._consider)
        hints.withdrawn.connect(self._stop_unless_moving)

    @property
    def speed(self) -> int:
        return min(max(self.settings.get(WATCH_SPEED), 0), len(PAUSES_MS) - 1)

    def set_speed(self, speed: int) -> None:
        self.settings.set(WATCH_SPEED, speed)
        if self._timer.isActive():
            self._timer.start(min(self._timer.remainingTime(), PAUSES_MS[self.speed]))

    def pause_or_resume(self) -> None:
        if self.state is Watching.PLAYING:
            self._timer.stop()
            self._set_state(Watching.PAUSED)
        else:
            self._ask(Watching.PLAYING)

    def step(self) -> None:
        """Make one move, as soon as it is known, and pause."""
        self._set_state(Watching.PAUSED)
        if self._hints.advice:
            self._move()
        else:
            self._owes_step = True

    def stop(self) -> None:
        """Hand the game back to the player."""
        if self.state is not Watching.OFF:
            self._end()
            self._hints.withdraw()

    def _switch(self, is_on: bool) -> None:
        if is_on:
            self.panel.claim(self._hints.withdraw)
            self._ask(Watching.PLAYING)
        else:
            self.stop()

    def _give_way(self, command: QAction) -> None:
        if command is not self._command:
            self.stop()

    def _end(self) -> None:
        self._timer.stop()
        self._owes_step = False
        self._set_state(Watching.OFF)

    def _set_state(self, state: Watching) -> None:
        self.state = state
        self._command.setChecked(state is not Watching.OFF)
        if state is not Watching.OFF:
            if self._bar is None:
                self._bar = WatchBar(self)
                self.window.add_panel(self._bar, Qt.Edge.BottomEdge)
                self._bar.show()
                self._bar.setFocus()
            self._bar.show_state(state)
        elif self._bar:
            remove_panel(self._bar, self.table)
            self._bar = None

    def _stop_unless_moving(self) -> None:
        if not self._is_moving:
            self._end()

    def _ask(self, state: Watching) -> None:
        self._is_moving = True
        self._hints.withdraw()
        self._is_moving = False
        self._set_state(state)
        self._hints.ask(Aid.SOLVER_PLAY)

    def _consider(self, advice: Advice) -> None:
        if advice.hint is None:
            self._end()
        elif self._owes_step:
            self._timer.start(0)
        elif self.state is Watching.PLAYING:
            self._timer.start(PAUSES_MS[self.speed])

    def _move(self) -> None:
        self._timer.stop()
        self._owes_step, self._is_moving = False, True
        try:
            moved = self._hints.play()
        finally:
            self._is_moving = False
        if moved and self.model.is_in_play:
            self._ask(self.state)
        else:
            self._end()


class WatchBar(QWidget):
    """Pause, step and speed. A key that none of them wants takes the game over."""

    def __init__(self, autoplay: Autoplay) -> None:
        super().__init__()
        self._autoplay = autoplay
        self.setAccessibleName(self.tr("The solver is playing"))
        self._pause = QPushButton()
        self._pause.clicked.connect(autoplay.pause_or_resume)
        step = QPushButton(icon(Icon.STEP_FORWARD), self.tr("Step"))
        step.clicked.connect(autoplay.step)
        speed = QSlider(Qt.Orientation.Horizontal)
        speed.setMaximum(len(PAUSES_MS) - 1)
        speed.setPageStep(1)
        speed.setValue(autoplay.speed)
        speed.setFixedWidth(110)
        speed.valueChanged.connect(autoplay.set_speed)
        speed_label = QLabel(self.tr("Speed"))
        speed_label.setBuddy(speed)
        take_over = QPushButton(self.tr("Take Over"))
        take_over.clicked.connect(autoplay.stop)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 6, 8, 4)
        text = self.tr("Press Esc or click the table to take over.")
        row.addWidget(QLabel(text, wordWrap=True), 1)
        for control in (self._pause, step, speed_label, speed, take_over):
            row.addWidget(control)
        self.setFocusProxy(self._pause)

    def show_state(self, state: Watching) -> None:
        is_paused = state is Watching.PAUSED
        self._pause.setIcon(icon(Icon.PLAY if is_paused else Icon.PAUSE))
        self._pause.setText(self.tr("Resume") if is_paused else self.tr("Pause"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _MODIFIERS:
            self._autoplay.stop()
