"""Watching the solver play on."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSlider, QWidget

from streets_qt.features.hints.autoplay import PAUSES_MS, Autoplay, Watching
from streets_qt.ui.art.icons import Icon, icon
from streets_qt.ui.feature import AddPanel, Feature
from streets_qt.ui.menus import Menus
from streets_qt.ui.table.view import TableView

_MODIFIERS: Final = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class WatchBar(QWidget):
    """Pause, step and speed. A key that none of them wants takes the game over."""

    def __init__(self, autoplay: Autoplay) -> None:
        super().__init__()
        self._autoplay = autoplay
        self.setAccessibleName(self.tr("The solver is playing"))
        self._pause = QPushButton()
        self._pause.clicked.connect(self._pause_or_resume)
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

    def _pause_or_resume(self) -> None:
        if self._autoplay.state is Watching.PAUSED:
            self._autoplay.play()
        else:
            self._autoplay.pause()


class AutoplayFeature(Feature):
    """The bar has the keyboard while the solver plays, and then hands it back to the table."""

    def __init__(
        self,
        window: QWidget,
        menus: Menus,
        table: TableView,
        add_panel: AddPanel,
        autoplay: Autoplay,
    ) -> None:
        super().__init__(window)
        self._action = menus["watch"]
        self._table = table
        self._add_panel = add_panel
        self._autoplay = autoplay
        self._bar: WatchBar | None = None
        menus.connect_switch("watch", self._switch, False)
        menus.triggered.connect(self._give_way)
        table.input_seen.connect(autoplay.stop)
        autoplay.changed.connect(self._show)

    def refresh(self) -> None:
        self._action.setEnabled(self._autoplay.can_play)

    def _switch(self, is_on: bool) -> None:
        if is_on:
            self._autoplay.play()
        else:
            self._autoplay.stop()

    def _give_way(self, command: QAction) -> None:
        """Any other command takes over, whether it came by menu, toolbar or key."""
        if command is not self._action:
            self._autoplay.stop()

    def _show(self) -> None:
        state = self._autoplay.state
        self._action.setChecked(state is not Watching.OFF)
        if state is not Watching.OFF:
            self._open_bar().show_state(state)
        elif self._bar and not self._bar.isHidden():
            if self._bar.focusWidget() is self._window.focusWidget():
                self._table.setFocus()
            self._bar.hide()

    def _open_bar(self) -> WatchBar:
        if self._bar is None:
            self._bar = WatchBar(self._autoplay)
            self._add_panel(self._bar, Qt.Edge.BottomEdge)
        if self._bar.isHidden():
            self._bar.show()
            self._bar.setFocus()
        return self._bar
