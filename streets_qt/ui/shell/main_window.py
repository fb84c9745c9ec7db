"""The main window: a frame around the table."""

from typing import Final

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from streets_qt.ui.shell.banners import Banners
from streets_qt.ui.shell.bars import ToolBar
from streets_qt.ui.shell.status_bar import StatusBar

_FIRST_SIZE: Final = QSize(1280, 800)
_LEAST_SIZE: Final = QSize(640, 480)


class MainWindow(QMainWindow):
    """Places the toolbar, the banners, the table, its panels and the status bar.

    Signals:
        activation_changed(bool): the window has become, or ceased to be, the active one.
        state_changed(): it has been minimised, maximised, made full screen or restored.
        closing(): it is about to close.
    """

    activation_changed = Signal(bool)
    state_changed = Signal()
    closing = Signal()

    def __init__(self, table: QWidget) -> None:
        super().__init__()
        self.setMinimumSize(_LEAST_SIZE)
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        self.toolbar = ToolBar(self)
        self.addToolBar(self.toolbar)
        self.banners = Banners()
        self.status_bar = StatusBar()
        self.setStatusBar(self.status_bar)
        self._beside = QHBoxLayout()
        self._beside.addWidget(table, 1)
        self.centre = QWidget()
        self._below = QVBoxLayout(self.centre)
        self._below.setContentsMargins(0, 0, 0, 0)
        self._below.setSpacing(0)
        self._below.addWidget(self.banners)
        self._below.addLayout(self._beside, 1)
        self.setCentralWidget(self.centre)
        table.setFocus()

    def add_panel(self, panel: QWidget, edge: Qt.Edge) -> None:
        layout: QBoxLayout = self._beside if edge == Qt.Edge.RightEdge else self._below
        layout.addWidget(panel)
        panel.hide()

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange:
            self.activation_changed.emit(self.isActiveWindow())
        elif event.type() == QEvent.Type.WindowStateChange:
            self.state_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.toolbar.fit(self.width())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
        super().closeEvent(event)
