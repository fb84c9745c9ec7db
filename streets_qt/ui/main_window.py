"""The main window: a frame around the table, which knows no feature."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import (
    QByteArray,
    QEvent,
    QEventLoop,
    QKeyCombination,
    QObject,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QMainWindow, QWidget

from streets_qt.engine.position import Position
from streets_qt.model.settings import Key, Settings
from streets_qt.ui.coach_panel import CoachPanel
from streets_qt.ui.menus import Menus, StandardKey, ToolBar
from streets_qt.ui.messages import Messages
from streets_qt.ui.plan_preview import PlanPreview
from streets_qt.ui.status_bar import StatusBar
from streets_qt.ui.table.key_places import latin_key
from streets_qt.ui.table.view import TableView
from streets_qt.ui.table_settings import chosen_look
from streets_qt.ui.widgets import side_by_side, stacked

GEOMETRY: Final = Key("window/geometry", "")
SHOW_COACH: Final = Key("coach/panel", True)
_FIRST_SIZE: Final = QSize(1280, 800)
_LEAST_SIZE: Final = QSize(640, 420)
_FIRST_FRAME_PATIENCE_MS: Final = 500
"""A window that opens minimised, or on another workspace, is never painted."""


class MainWindow(QMainWindow):
    """Places the menus, the banners, the table, its panels and the status bar, and keeps its size.

    It closes only if `may_close` agrees.

    Signals:
        activation_changed(bool): the window has become, or ceased to be, the active one.
    """

    activation_changed = Signal(bool)

    def __init__(self, settings: Settings, position: Position) -> None:
        super().__init__()
        self._settings = settings
        self.may_close: Callable[[], bool] = lambda: True
        self.centre = QWidget()
        self.table = TableView(position, chosen_look(settings))
        self.coach_panel = CoachPanel(self.table)
        self.toolbar = ToolBar(self)
        self.menus = Menus(self, self.toolbar)
        self.status_bar = StatusBar()
        self.messages = Messages(self.table, self.status_bar)
        self.plan_preview = PlanPreview(self.table, self.coach_panel)
        self._lay_out()
        self.menus.about_to_run.connect(self.plan_preview.end)
        leave = self.menus.quit.add(
            "quit", self.tr("&Quit"), self.close, "Ctrl+Q", StandardKey.Quit
        )
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        keys = (StandardKey.FullScreen, "F11")
        self.menus.screen.add_switch(
            "full-screen", self.tr("&Full Screen"), self._set_full_screen, *keys
        )
        is_on = settings.get(SHOW_COACH)
        self.menus.panels.add_switch(
            "coach", self.tr("Show the &Coach"), self._show_coach, is_on=is_on
        )
        self.coach_panel.set_wanted(is_on)
        self.setMinimumSize(_LEAST_SIZE)
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        stored = settings.get(GEOMETRY).encode("ascii", "ignore")
        self.restoreGeometry(QByteArray.fromBase64(stored))
        self._place_coach()

    def add_panel(self, panel: QWidget, edge: Qt.Edge) -> None:
        """Add a panel, hidden, to the right of the table or below it."""
        layout = self._beside if edge == Qt.Edge.RightEdge else self._below
        layout.addWidget(panel)
        panel.hide()

    def show_first_frame(self) -> None:
        """Return once the table is on the screen. Any input waits for the main event loop."""
        loop = _UntilPainted(self.table.viewport())
        self.show()
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def remember_size(self) -> None:
        self._settings.set(GEOMETRY, bytes(self.saveGeometry().toBase64().data()).decode())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange:
            self.activation_changed.emit(self.isActiveWindow())
        elif event.type() == QEvent.Type.WindowStateChange:
            self.menus["full-screen"].setChecked(self.isFullScreen())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An Esc that comes this far had nothing else to cancel."""
        if event.key() == Qt.Key.Key_Escape:
            self._set_full_screen(False)
        elif (key := latin_key(event)) != event.key():
            self.menus.press(QKeyCombination(event.modifiers(), key))
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.toolbar.fit(self.width())
        self._place_coach()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.remember_size()
        event.setAccepted(self.may_close())

    def _lay_out(self) -> None:
        self.addToolBar(self.toolbar)
        self.setStatusBar(self.status_bar)
        self.setCentralWidget(self.centre)
        self._beside = side_by_side(self.table, stretch=self.table)
        self._below = stacked(self._beside, stretch=self._beside)
        self._with_coach = stacked(self._below, self.coach_panel, stretch=self._below)
        self._with_coach.setContentsMargins(0, 0, 0, 0)
        self._with_coach.setSpacing(0)
        self.centre.setLayout(self._with_coach)
        self.table.setFocus()

    def _place_coach(self) -> None:
        self.coach_panel.fit(self.size())
        direction = QBoxLayout.Direction
        is_beside = self.coach_panel.is_beside
        self._with_coach.setDirection(direction.LeftToRight if is_beside else direction.TopToBottom)

    def _show_coach(self, is_on: bool) -> None:
        self._settings.set(SHOW_COACH, is_on)
        self.coach_panel.set_wanted(is_on)

    def _set_full_screen(self, is_on: bool) -> None:
        state, flag = self.windowState(), Qt.WindowState.WindowFullScreen
        self.setWindowState(state | flag if is_on else state & ~flag)


class _UntilPainted(QEventLoop):
    def __init__(self, widget: QWidget) -> None:
        super().__init__()
        widget.installEventFilter(self)
        QTimer.singleShot(_FIRST_FRAME_PATIENCE_MS, self, self.quit)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Paint:
            # One more round of the loop sends the frame to the screen.
            QTimer.singleShot(0, self, self.quit)
        return False
